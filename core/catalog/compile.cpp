#include "core/catalog/compile.hpp"

#include <algorithm>
#include <atomic>

#include "core/assets.hpp"
#include "core/catalog/effect_reader.hpp"
#include "core/catalog/goal_reader.hpp"
#include "core/catalog/laboratory.hpp"
#include "core/catalog/lookup.hpp"
#include "core/catalog/own_stats.hpp"
#include "core/catalog/properties.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

bool is_bare(const Ability& ability) {
  if (!ability.attack || ability.effects.size() != 1 || !ability.engaged || ability.unless != kNoTrait) return false;
  const Effect& effect = ability.effects[0];
  return ability.mana.is(0) && ability.cooldown.is(0) && ability.chance.is(100) && ability.strikes.is(1) &&
         effect.kind == EffectKind::kDamage && effect.recipients.who == Recipients::Who::kTarget &&
         effect.chance == 100 && effect.settled();
}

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

// Definitions of one family share their names, and may derive from each other. Each is built after those before it.
enum class Family : uint8_t { kKind, kStat, kPart, kTrait, kAbility, kUnit, kDesign, kTerrain };

Family family_of(DefinitionKind kind) {
  if (kind == DefinitionKind::kUnit) return Family::kUnit;
  if (kind == DefinitionKind::kDesign) return Family::kDesign;
  if (kind == DefinitionKind::kPart) return Family::kPart;
  if (kind == DefinitionKind::kStat) return Family::kStat;
  if (kind == DefinitionKind::kKind) return Family::kKind;
  if (kind == DefinitionKind::kTerrain) return Family::kTerrain;
  return kind == DefinitionKind::kAbility || kind == DefinitionKind::kSpell ? Family::kAbility : Family::kTrait;
}

void widen(Lookout& lookout, const Ability& ability) {
  if (!ability.automatic) return;
  const Formula& range = ability.range;
  const bool by_reach = range.op == Op::kStat && range.stat == Stat::kReach;
  const bool by_range = range.op == Op::kStat && range.stat == Stat::kRange;
  lookout.by_reach |= by_reach;
  lookout.by_range |= by_range;
  const bool simple =
      ability.aim == Aim::kEnemy && (range.op == Op::kNumber || ((by_reach || by_range) && range.value <= 0));
  lookout.fixed = std::max(lookout.fixed, simple ? as_range(range.value) : kEverywhere);
}

// The built-in lines that a scenario's definitions break, by their text.
struct Breakage {
  std::string name;
  Text reason;
};
using Breakages = std::map<std::string_view, Breakage>;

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
  Compiler(Ruleset ruleset, std::vector<Diagnostic>& diagnostics, Breakages& broken)
      : diagnostics_(diagnostics), broken_(broken) {
    static std::atomic<uint64_t> compiled = 0;
    catalog_.serial = ++compiled;
    catalog_.squads = ruleset == Ruleset::kSquads;
    catalog_.terrains.items.push_back({{DefinitionKind::kTerrain, "none"}, {}, kNoTrait, Scenery::kPlain, kBareLetter});
    catalog_.terrains.by_name["none"] = kBare;
    for (const auto& [text, breakage] : broken) catalog_.retired[breakage.name] = breakage.reason;
  }

  void declare(std::string_view text, uint32_t number, const Parameters& parameters) {
    if (number == 0 && broken_.contains(text)) return;
    guarded(nullptr, [&] {
      Source source{text, Reader(text, number, parameters)};
      if (source.reader.done()) return;
      if (source.reader.accept("goal")) {
        goals_.push_back(std::move(source.reader));
        return;
      }
      read_heading(source);
      const auto [latest, fresh] = latest_.try_emplace({family_of(source.kind), source.name}, sources_.size());
      if (!fresh) source.replaces = std::exchange(latest->second, sources_.size());
      with_table(source, [&](auto& table) { enter(table, source); });
      sources_.push_back(std::move(source));
    });
  }

  Catalog build() {
    using enum Family;
    for (const Family family : {kKind, kStat, kPart, kTrait, kAbility, kUnit, kDesign, kTerrain}) {
      for (const Source& source : sources_) {
        const bool given_up = failures_ > kMostFailures && source.reader.line_number() != 0;
        if (family_of(source.kind) == family && !given_up) guarded(&source, [&] { build(source); });
      }
      if (family == kStat) check_each(kStat, &Compiler::settle);
    }
    check_each(kTrait, &Compiler::check_trait);
    check_each(kUnit, &Compiler::check_type);
    check_each(kDesign, &Compiler::check_type);
    check_each(kTerrain, &Compiler::check_terrain);
    add_engine_abilities();
    catalog_.first_goal_crowd = catalog_.crowds.size();
    for (Reader& goal : goals_) {
      if (failures_ <= kMostFailures) guarded(nullptr, [&] { read_goal(goal, catalog_); });
    }
    return std::move(catalog_);
  }

 private:
  void read_heading(Source& source) {
    Reader& reader = source.reader;
    reader.require("define");
    if (reader.line_number() != 0 && ++own_definitions_ > limits::kDefinitions) {
      reader.fail(say("a scenario has at most {0} definitions", limits::kDefinitions));
    }
    source.kind = reader.choice<DefinitionKind>([] { return say("kind of definition"); }, kDefinitionKindNames);
    source.name = reader.name([] { return say("name"); });
    if (source.name.find_first_of("-.0123456789") == 0 || source.name == "none" || source.name == "also") {
      reader.fail(say("a definition's name starts with a letter, and is not \"none\" or \"also\""));
    }
    std::optional<Text> flaw;
    if (source.kind == DefinitionKind::kStat) flaw = check_stat_name(catalog_, source.name);
    if (source.kind == DefinitionKind::kKind) flaw = check_kind_name(catalog_, source.name);
    if (source.kind == DefinitionKind::kTerrain && !catalog_.terrains.find(source.name) &&
        catalog_.terrains.items.size() > limits::kTerrains) {
      flaw = say("a scenario has at most {0} terrains, with the built-in ones", limits::kTerrains);
    }
    if (flaw) reader.fail(*flaw);
    if (reader.accept("from")) source.base = reader.word([] { return say("name"); });
  }

  template <typename Use>
  void with_table(const Source& source, Use use) {
    const Family family = family_of(source.kind);
    if (family == Family::kKind) use(catalog_.kinds);
    if (family == Family::kTerrain) use(catalog_.terrains);
    if (family == Family::kStat) use(catalog_.stats);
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
    fail_if_retired(source.reader, catalog_, source.base);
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
      case Family::kKind:
        catalog_.kinds.items[source.index] = read(source, OwnKind{});
        break;
      case Family::kStat:
        catalog_.stats.items[source.index] = read(source, OwnStat{});
        break;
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
        catalog_.types.items[source.index] = finished_type(read(source, plain_unit()));
        break;
      case Family::kDesign:
        catalog_.types.items[source.index] = finished_design(source, read(source, TypeDraft{{{.cost = kUnpriced}}}));
        break;
      case Family::kTerrain:
        catalog_.terrains.items[source.index] = finished(source, read(source, TerrainDraft{}));
        break;
    }
  }

  Trait finished(Trait trait) {
    if (trait.kind != DefinitionKind::kStatus) {
      trait.turns = 0;
      trait.credits_giver = false;
    }
    if (trait.kind == DefinitionKind::kTrait) trait.travel.reset();
    if (trait.credits_giver) catalog_.features.add(Feature::kCredit);
    if (trait.turns != 0) trait.hooks.add(Hook::kTimer);
    return trait;
  }

  Ability finished(const Source& source, Ability ability) {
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
    if (ability.first) catalog_.features.add(Feature::kFirstStrike);
    if (!ability.strikes.is(1) || ability.chance.op != Op::kNumber) catalog_.features.add(Feature::kFormulas);
    ability.conditional = std::ranges::all_of(
        ability.effects, [](const Effect& effect) { return effect.kind == EffectKind::kLet || !effect.when.empty(); });
    ability.bare = is_bare(ability);
    if (!ability.cooldown.is(0)) {
      Trait cooling{ability};
      cooling.hooks.add(Hook::kTimer);
      ability.cooling = add_unnamed(std::move(cooling));
    }
    return ability;
  }

  Terrain finished(const Source& source, TerrainDraft terrain) {
    settle_terrain(catalog_, terrain, static_cast<TerrainIndex>(source.index));
    if (terrain.clauses.hooks.any()) {
      static_cast<Definition&>(terrain.clauses) = terrain;
      if (terrain.icon.empty()) terrain.clauses.icon = "magic-swirl";
      terrain.trait = add_unnamed(std::move(terrain.clauses));
    }
    return std::move(static_cast<Terrain&>(terrain));
  }

  TraitIndex add_unnamed(Trait trait) {
    catalog_.traits.items.push_back(std::move(trait));
    return static_cast<TraitIndex>(catalog_.traits.items.size() - 1);
  }

  // The blows that no definition spells out.
  void add_engine_abilities() {
    const Parameters none;
    Reader reader("damage target by strength", 0, none);
    catalog_.counter_blow = read_effects(reader, catalog_, {});
    constexpr std::array<std::string_view, 3> kIcons{"crossed-swords", "thrown-spear", "pocket-bow"};
    catalog_.first_weapon = static_cast<AbilityIndex>(catalog_.abilities.items.size());
    for (const Weapon weapon : {Weapon::kMelee, Weapon::kThrow, Weapon::kShoot}) {
      Ability ability{
          {DefinitionKind::kDesign, std::string(name_of(weapon)), std::string(kIcons[std::to_underlying(weapon)])},
          Attack{.melee = weapon == Weapon::kMelee}};
      ability.hostile = true;
      ability.effects.push_back({.kind = EffectKind::kStrike, .weapon = weapon});
      catalog_.abilities.items.push_back(std::move(ability));
    }
  }

  [[nodiscard]] TypeDraft plain_unit() const {
    TypeDraft unit{{{.icon = std::string(kUsualIcon), .cost = kUsualCost}}};
    unit.stats[Stat::kHp] = unit.stats[Stat::kMaxHp] = 100;
    unit.stats[Stat::kStrength] = 10;
    unit.stats[Stat::kReach] = 1;
    unit.stats[Stat::kSpeed] = 3;
    catalog_.for_each_kept_stat([&](Stat stat) { unit.stats[stat] = catalog_[stat].initial; });
    unit.abilities.push_back(catalog_.abilities.find("melee").value_or(0));
    return unit;
  }

  UnitType finished_type(TypeDraft type) {
    if (type.own_clauses.hooks.any()) {
      static_cast<Definition&>(type.own_clauses) = type;
      type.traits.push_back(add_unnamed(std::move(type.own_clauses)));
    }
    for (const TraitIndex trait : type.traits) type.hooks.add(catalog_.traits[trait].hooks);
    type.log_name = capitalised(type.name);
    for (const AbilityIndex ability : type.abilities) widen(type.lookout, catalog_.abilities[ability]);
    return std::move(static_cast<UnitType&>(type));
  }

  UnitType finished_design(const Source& source, TypeDraft design) {
    const auto assembly = assemble(catalog_.parts, design.parts);
    if (!assembly) source.reader.fail(assembly.error());
    design.stats = assembly->stats;
    design.travel = design.stated_travel.value_or(assembly->travel);
    design.stats[Stat::kCount] = kUsualCount;
    catalog_.for_each_kept_stat([&](Stat stat) {
      int64_t total = catalog_[stat].initial;
      for (const uint16_t part : design.parts) total += catalog_.parts[part].stats[stat];
      design.stats[stat] = static_cast<uint32_t>(std::min(total, limits::kTypedNumber));
    });
    for (const StatValue& given : design.overrides) design.stats[given.stat] = given.value;
    design.states_cost = design.cost != kUnpriced;
    if (!design.states_cost) design.cost = assembly->cost;
    int64_t stake = 0;
    for (const uint16_t part : design.parts) stake += catalog_.parts[part].stake;
    design.stake = static_cast<uint32_t>(std::min(stake, limits::kTypedNumber));
    if (design.icon.empty()) design.icon = assembly->icon;
    return finished_type(std::move(design));
  }

  // For the last source of each name.
  void check_each(Family family, void (Compiler::*check)(const Source&)) {
    for (const Source& source : sources_) {
      if (family_of(source.kind) != family || &sources_[latest_.at({family, source.name})] != &source) continue;
      guarded(&source, [&] { (this->*check)(source); });
    }
  }

  void settle(const Source& source) {
    if (const std::optional<Text> flaw = settle_stat(catalog_, source.index)) source.reader.fail(*flaw);
  }

  void check_trait(const Source& source) { check_auras(source, catalog_.traits[source.index]); }

  void check_type(const Source& source) {
    for (const TraitIndex trait : catalog_.types[source.index].traits) {
      if (!catalog_.traits[trait].nameable()) check_auras(source, catalog_.traits[trait]);
    }
  }

  void check_terrain(const Source& source) {
    if (const TraitIndex trait = catalog_.terrains[source.index].trait; trait != kNoTrait)
      check_auras(source, catalog_.traits[trait]);
  }

  // An aura is worked out afresh whenever it is asked about, so it cannot carry anything that has to be kept in step.
  void check_auras(const Source& source, const Trait& trait) const {
    for (const Aura& aura : trait.auras) {
      const Trait& status = catalog_.traits[aura.status];
      const bool resizes = std::ranges::any_of(status.stats, [](const StatModifier& modifier) {
        return modifier.stat == Stat::kMaxHp || modifier.stat == Stat::kMaxMana;
      });
      if (!resizes && status.auras.empty()) continue;
      source.reader.fail(
          say("an aura cannot give {0}, which changes max_hp or max_mana or has an aura of its own", status.name));
    }
  }

  template <typename Step>
  void guarded(const Source* source, Step step) {
    try {
      step();
    } catch (Malformed& malformed) {
      if (source != nullptr && source->reader.line_number() == 0) {
        broken_.try_emplace(source->text, Breakage{source->name, std::move(malformed.diagnostic.message)});
        return;
      }
      ++failures_;
      if (source != nullptr && malformed.diagnostic.line == 0) {
        malformed.diagnostic = source->reader.blame(
            Diagnostic::Severity::kError, say("the built-in {0} does not work with this scenario's definitions: {1}",
                                              source->base, malformed.diagnostic.message));
      }
      report(std::move(malformed.diagnostic));
    }
  }

  // A faulty base is met again under each definition that derives from it.
  void report(Diagnostic diagnostic) {
    const bool known = std::ranges::find(diagnostics_, diagnostic.line, &Diagnostic::line) != diagnostics_.end();
    if (!known && diagnostics_.size() <= limits::kDiagnostics) diagnostics_.push_back(std::move(diagnostic));
  }

  std::vector<Diagnostic>& diagnostics_;
  Breakages& broken_;
  std::vector<Source> sources_;
  std::vector<Reader> goals_;
  std::map<std::pair<Family, std::string>, size_t> latest_;
  Catalog catalog_;
  size_t bytes_read_ = 0;
  int own_definitions_ = 0;
  int failures_ = 0;
};

}  // namespace

std::shared_ptr<const Catalog> compile_catalog(std::span<const DefineLine> lines, Ruleset ruleset,
                                               std::vector<Diagnostic>& diagnostics) {
  const Parameters none;
  const size_t reported = diagnostics.size();
  // Leaving out a built-in may break others, which refer to it.
  for (Breakages broken;;) {
    const size_t left_out = broken.size();
    Compiler compiler(ruleset, diagnostics, broken);
    for (const Asset& asset : assets()) {
      if (!asset.path.starts_with("catalog/")) continue;
      for_each_line(asset.text, [&](std::string_view line, uint32_t /*number*/) {
        compiler.declare(line, 0, none);
        return true;
      });
    }
    for (const DefineLine& line : lines) compiler.declare(line.text, line.number, *line.parameters);
    Catalog catalog = compiler.build();
    if (broken.size() == left_out || diagnostics.size() != reported)
      return std::make_shared<const Catalog>(std::move(catalog));
  }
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
