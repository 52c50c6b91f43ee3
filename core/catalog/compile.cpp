#include "core/catalog/compile.hpp"

#include <algorithm>

#include "core/assets.hpp"
#include "core/catalog/laboratory.hpp"
#include "core/catalog/properties.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

constexpr size_t kLongestChain = 32;
// A base is read again for each definition that derives from it, so a short scenario could ask for endless reading.
constexpr size_t kMostBytesRead = size_t{16} << 20;
// Each failure looks through every name for a suggestion.
constexpr int kMostFailures = 2 * limits::kDiagnostics;
constexpr size_t kNoSource = static_cast<size_t>(-1);
constexpr uint32_t kUnpriced = 0xffffffff;
constexpr uint32_t kUsualCost = 100;
constexpr uint32_t kUsualCount = 10;
constexpr std::string_view kUsualIcon = "person";

// Definitions of one family share their names, and may derive from each other.
enum class Family : uint8_t { kPart, kTrait, kAbility, kUnit, kDesign };

Family family_of(DefinitionKind kind) {
  if (kind == DefinitionKind::kUnit) return Family::kUnit;
  if (kind == DefinitionKind::kDesign) return Family::kDesign;
  if (kind == DefinitionKind::kPart) return Family::kPart;
  return kind == DefinitionKind::kAbility || kind == DefinitionKind::kSpell ? Family::kAbility : Family::kTrait;
}

void widen(Lookout& lookout, const Ability& ability) {
  if (!ability.automatic) return;
  const Distance range = ability.range;
  lookout.by_reach |= range.stat == Stat::kReach;
  lookout.by_range |= range.stat == Stat::kRange;
  const bool simple = ability.aim == Aim::kEnemy && range.stat != Stat::kSpeed && (!range.stat || range.plus <= 0);
  lookout.fixed = std::max(lookout.fixed, simple ? range.plus : kEverywhere);
}

// A DEFINE line, read as far as its first key.
struct Source {
  std::string_view text;
  Reader reader;
  DefinitionKind kind = DefinitionKind::kUnit;
  std::string name;
  std::string base;
  size_t replaces = kNoSource;
  uint16_t index = 0;  // in its table
};

class Compiler {
 public:
  explicit Compiler(std::vector<Diagnostic>& diagnostics) : diagnostics_(diagnostics) {}

  void declare(std::string_view text, uint32_t number, const Parameters& parameters) {
    guarded([&] {
      Source source{text, Reader(text, number, parameters)};
      if (source.reader.done()) return;
      read_heading(source);
      const auto [latest, fresh] = latest_.try_emplace({family_of(source.kind), source.name}, sources_.size());
      if (!fresh) source.replaces = std::exchange(latest->second, sources_.size());
      with_table(source, [&](auto& table) { enter(table, source); });
      sources_.push_back(std::move(source));
    });
  }

  Catalog build() {
    for (const Family family : {Family::kPart, Family::kTrait, Family::kAbility, Family::kUnit, Family::kDesign}) {
      for (const Source& source : sources_) {
        const bool given_up = failures_ > kMostFailures && source.reader.line_number() != 0;
        if (family_of(source.kind) == family && !given_up) guarded([&] { build(source); });
      }
    }
    for (const Trait& trait : catalog_.traits.items) check_auras(trait);
    return std::move(catalog_);
  }

 private:
  void read_heading(Source& source) const {
    Reader& reader = source.reader;
    reader.require("define");
    if (sources_.size() >= limits::kDefinitions) {
      reader.fail(say("a scenario has at most {0} definitions", limits::kDefinitions));
    }
    source.kind = reader.choice<DefinitionKind>([] { return say("kind of definition"); }, kDefinitionKindNames);
    source.name = reader.name([] { return say("name"); });
    if (source.name.find_first_of("-.0123456789") == 0 || source.name == "none" || source.name == "also") {
      reader.fail(say("a definition's name starts with a letter, and is not \"none\" or \"also\""));
    }
    if (reader.accept("from")) source.base = reader.word([] { return say("name"); });
  }

  template <typename Use>
  void with_table(const Source& source, Use use) {
    const Family family = family_of(source.kind);
    if (family == Family::kPart) use(catalog_.parts);
    if (family == Family::kTrait) use(catalog_.traits);
    if (family == Family::kAbility) use(catalog_.abilities);
    if (family == Family::kUnit || family == Family::kDesign) use(catalog_.types);
  }

  template <typename Item>
  void enter(Table<Item>& table, Source& source) {
    const bool fresh = source.replaces == kNoSource;
    source.index = fresh ? static_cast<uint16_t>(table.items.size()) : sources_[source.replaces].index;
    if (fresh) table.items.emplace_back();
    table.items[source.index].kind = source.kind;
    table.items[source.index].name = source.name;
    table.by_name[source.name] = source.index;
  }

  // A definition that derives from its own name builds on the one that it replaces.
  [[nodiscard]] const Source& base_of(const Source& source) const {
    if (source.base == source.name && source.replaces != kNoSource) return sources_[source.replaces];
    const Family family = family_of(source.kind);
    if (const auto found = latest_.find({family, source.base}); found != latest_.end()) return sources_[found->second];
    std::vector<std::string_view> known;
    for (const auto& [key, index] : latest_) {
      if (key.first == family) known.push_back(key.second);
    }
    source.reader.fail_unknown(say("base"), known);
  }

  // From the definition itself to its most distant base.
  [[nodiscard]] std::vector<const Source*> chain_of(const Source& source) const {
    std::vector<const Source*> chain{&source};
    while (!chain.back()->base.empty()) {
      const Source& base = base_of(*chain.back());
      const bool cycle = std::ranges::find(chain, &base) != chain.end();
      chain.push_back(&base);
      if (cycle) {
        std::vector<Text> names;
        names.reserve(chain.size());
        for (const Source* link : chain) names.push_back(Text::verbatim(link->name));
        source.reader.fail(
            say("these definitions derive from each other in a circle: {0}", Text::joined(names, " → ")));
      }
      if (chain.size() > kLongestChain) source.reader.fail(say("derivation goes at most {0} deep", kLongestChain));
    }
    return chain;
  }

  template <typename Draft>
  Draft read(const Source& source, Draft draft) {
    draft.kind = source.kind;
    draft.name = source.name;
    draft.line = source.reader.line_number();
    const std::vector<const Source*> chain = chain_of(source);
    for (size_t i = chain.size(); i-- > 0;) {
      Reader reader = chain[i]->reader;
      bytes_read_ += draft.line == 0 ? 0 : chain[i]->text.size();
      if (draft.line != 0 && bytes_read_ > kMostBytesRead) {
        failures_ = kMostFailures;
        source.reader.fail(
            say("the definitions, each counted with its bases, are over the limit of {0} MiB", kMostBytesRead >> 20));
      }
      draft.kind = chain[i]->kind;
      read_properties(reader, catalog_, draft);
      reader.require_end();
      if (chain[i]->name == source.name) draft.sources.emplace_back(chain[i]->text);
    }
    return draft;
  }

  // Later sources of a name come later here too, so the last one stays.
  void build(const Source& source) {
    switch (family_of(source.kind)) {
      case Family::kPart:
        catalog_.parts.items[source.index] = read(source, Part{{.icon = "crossed-swords"}});
        break;
      case Family::kTrait:
        catalog_.traits.items[source.index] = finished(read(source, Trait{{.icon = "magic-swirl"}}));
        break;
      case Family::kAbility:
        catalog_.abilities.items[source.index] = finished(source, read(source, Ability{{.icon = "magic-swirl"}}));
        break;
      case Family::kUnit:
        catalog_.types.items[source.index] = finished_unit(read(source, plain_unit()));
        break;
      case Family::kDesign:
        catalog_.types.items[source.index] = finished_design(source, read(source, TypeDraft{{{.cost = kUnpriced}}}));
        break;
    }
  }

  static Trait finished(Trait trait) {
    if (trait.kind != DefinitionKind::kStatus) trait.turns = 0;
    if (trait.turns != 0) trait.hooks.add(Hook::kTimer);
    return trait;
  }

  static Ability finished(const Source& source, Ability ability) {
    if (ability.effects.empty()) {
      source.reader.fail(
          say("{0} does nothing; add a colon and an effect, such as \": damage target by 10\"", ability.name));
    }
    if (ability.kind == DefinitionKind::kSpell) {
      ability.attack.reset();
      if (!ability.spell) ability.spell = Spell{"battle"};
    } else {
      ability.spell.reset();
    }
    if (ability.attack && ability.aim != Aim::kEnemy) source.reader.fail(say("an attack takes target=enemy"));
    ability.hostile = ability.attack || (ability.spell && ability.spell->school == "battle");
    return ability;
  }

  [[nodiscard]] TypeDraft plain_unit() const {
    TypeDraft unit{{{.icon = std::string(kUsualIcon), .cost = kUsualCost}}};
    unit.stats[Stat::kHp] = unit.stats[Stat::kMaxHp] = 100;
    unit.stats[Stat::kStrength] = 10;
    unit.stats[Stat::kReach] = 1;
    unit.stats[Stat::kSpeed] = 3;
    unit.abilities.push_back(catalog_.abilities.find("melee").value_or(0));
    return unit;
  }

  UnitType finished_unit(TypeDraft unit) {
    if (unit.own_clauses.hooks.any()) {
      static_cast<Definition&>(unit.own_clauses) = unit;
      unit.traits.push_back(static_cast<TraitIndex>(catalog_.traits.items.size()));
      catalog_.traits.items.push_back(std::move(unit.own_clauses));
    }
    for (const TraitIndex trait : unit.traits) unit.hooks.add(catalog_.traits[trait].hooks);
    unit.log_name = capitalised(unit.name);
    for (const AbilityIndex ability : unit.abilities) widen(unit.lookout, catalog_.abilities[ability]);
    return std::move(static_cast<UnitType&>(unit));
  }

  [[nodiscard]] UnitType finished_design(const Source& source, TypeDraft design) const {
    const auto assembly = assemble(catalog_.parts, design.parts);
    if (!assembly) source.reader.fail(assembly.error());
    design.stats = assembly->stats;
    design.stats[Stat::kCount] = kUsualCount;
    for (const StatValue& given : design.overrides) design.stats[given.stat] = given.value;
    if (design.cost == kUnpriced) design.cost = assembly->cost;
    if (design.icon.empty()) design.icon = assembly->icon;
    design.log_name = capitalised(design.name);
    return std::move(static_cast<UnitType&>(design));
  }

  // An aura is worked out afresh whenever it is asked about, so it cannot carry anything that has to be kept in step.
  void check_auras(const Trait& trait) {
    for (const Aura& aura : trait.auras) {
      const Trait& status = catalog_.traits[aura.status];
      const bool resizes = std::ranges::any_of(status.stats, [](const StatModifier& modifier) {
        return modifier.stat == Stat::kMaxHp || modifier.stat == Stat::kMaxMana;
      });
      if (!resizes && status.auras.empty()) continue;
      report({.line = trait.line,
              .message = say("an aura cannot give {0}, which changes max_hp or max_mana or has an aura of its own",
                             status.name)});
    }
  }

  template <typename Step>
  void guarded(Step step) {
    try {
      step();
    } catch (Malformed& malformed) {
      ++failures_;
      report(std::move(malformed.diagnostic));
    }
  }

  // A faulty base is met again under each definition that derives from it.
  void report(Diagnostic diagnostic) {
    if (diagnostic.line == 0) {
      diagnostic = {.message = say("a built-in definition no longer works: {0}", diagnostic.message)};
    }
    const bool known = std::ranges::find(diagnostics_, diagnostic.line, &Diagnostic::line) != diagnostics_.end();
    if (!known && diagnostics_.size() <= limits::kDiagnostics) diagnostics_.push_back(std::move(diagnostic));
  }

  std::vector<Diagnostic>& diagnostics_;
  std::vector<Source> sources_;
  std::map<std::pair<Family, std::string>, size_t> latest_;
  Catalog catalog_;
  size_t bytes_read_ = 0;
  int failures_ = 0;
};

}  // namespace

std::shared_ptr<const Catalog> compile_catalog(std::span<const DefineLine> lines,
                                               std::vector<Diagnostic>& diagnostics) {
  const Parameters none;
  Compiler compiler(diagnostics);
  for (const Asset& asset : assets()) {
    if (!asset.path.starts_with("catalog/")) continue;
    for_each_line(asset.text, [&](std::string_view line, uint32_t /*number*/) {
      compiler.declare(line, 0, none);
      return true;
    });
  }
  for (const DefineLine& line : lines) compiler.declare(line.text, line.number, *line.parameters);
  return std::make_shared<const Catalog>(compiler.build());
}

std::vector<std::string_view> shipped_icons() {
  std::vector<std::string_view> icons;
  for_each_line(std::ranges::find(assets(), "icons.txt", &Asset::path)->text, [&](std::string_view line, uint32_t) {
    if (!line.empty() && !line.starts_with('#')) icons.push_back(line);
    return true;
  });
  return icons;
}

}  // namespace sandtable
