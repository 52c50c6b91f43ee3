#include "core/catalog/compile.hpp"

#include <algorithm>
#include <atomic>

#include "core/assets.hpp"
#include "core/catalog/finishing.hpp"
#include "core/catalog/goal_reader.hpp"
#include "core/catalog/own_stats.hpp"
#include "core/catalog/properties.hpp"
#include "core/catalog/sources.hpp"

namespace sandtable {
namespace {

// A base is read again for each definition that derives from it, so a short scenario could ask for endless reading.
constexpr size_t kMostBytesRead = size_t{16} << 20;
// Each failure looks through every name for a suggestion.
constexpr int kMostFailures = 2 * limits::kDiagnostics;

// The built-in lines that a scenario's definitions break, by their text.
struct Breakage {
  std::string name;
  Text reason;
};
using Breakages = std::map<std::string_view, Breakage>;

class Compiler {
  using Source = DefinitionSource;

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
      Source& added = sources_.add(std::move(source));
      with_table(added, [&](auto& table) { enter(table, added); });
    });
  }

  Catalog build() {
    using enum Family;
    for (const Family family : {kKind, kStat, kPart, kTrait, kAbility, kUnit, kDesign, kTerrain}) {
      for (const Source& source : sources_.all()) {
        const bool given_up = failures_ > kMostFailures && source.reader.line_number() != 0;
        if (family_of(source.kind) == family && !given_up) guarded(&source, [&] { build(source); });
      }
      if (family == kStat) check_each(kStat, &Compiler::settle);
    }
    check_each(kTrait, &Compiler::check_trait);
    check_each(kUnit, &Compiler::check_type);
    check_each(kDesign, &Compiler::check_type);
    check_each(kTerrain, &Compiler::check_terrain);
    add_engine_abilities(catalog_);
    note_quirks(catalog_);
    catalog_.first_goal_crowd = catalog_.crowds.size();
    for (Reader& goal : goals_) {
      if (failures_ <= kMostFailures) guarded(nullptr, [&] { read_goal(goal, catalog_); });
    }
    mark_what_auras_lend(catalog_);
    return std::move(catalog_);
  }

 private:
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
    const bool fresh = source.replaces == Source::kNone;
    source.index = fresh ? static_cast<uint16_t>(table.items.size()) : sources_.all()[source.replaces].index;
    if (fresh) table.items.emplace_back();
    table.items[source.index].kind = source.kind;
    table.items[source.index].name = source.name;
    table.by_name[source.name] = source.index;
  }

  template <typename Draft>
  Draft read(const Source& source, Draft draft) {
    draft.kind = source.kind;
    draft.name = source.name;
    draft.line = source.reader.line_number();
    const std::vector<const Source*> chain = sources_.chain_of(source);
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

  Part read_part(const Source& source) { return read(source, Part{{.icon = "crossed-swords"}}); }

  // Nothing that a scenario defines can change these, and a sweep may compile a catalog for each row.
  static bool is_stock_part(const Source& source) {
    return source.kind == DefinitionKind::kPart && source.reader.line_number() == 0 && source.base.empty();
  }

  const Part& stock_part(const std::string& name) {
    static const std::map<std::string, Part> stock = [this] {
      std::map<std::string, Part> parts;
      for (const Source& source : sources_.all()) {
        if (is_stock_part(source)) parts[source.name] = read_part(source);
      }
      return parts;
    }();
    return stock.at(name);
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
        catalog_.parts.items[source.index] = is_stock_part(source) ? stock_part(source.name) : read_part(source);
        break;
      case Family::kTrait:
        catalog_.traits.items[source.index] = finished(catalog_, read(source, Trait{{.icon = "magic-swirl"}}));
        break;
      case Family::kAbility:
        catalog_.abilities.items[source.index] =
            finished(catalog_, source.reader, read(source, Ability{{.icon = "magic-swirl"}}));
        break;
      case Family::kUnit:
        catalog_.types.items[source.index] = finished_type(catalog_, read(source, plain_unit(catalog_)));
        break;
      case Family::kDesign:
        catalog_.types.items[source.index] = finished_design(catalog_, source.reader, read(source, plain_design()));
        break;
      case Family::kTerrain:
        catalog_.terrains.items[source.index] =
            finished(catalog_, static_cast<TerrainIndex>(source.index), read(source, TerrainDraft{}));
        break;
    }
  }

  // For the last source of each name.
  void check_each(Family family, void (Compiler::*check)(const Source&)) {
    for (const Source& source : sources_.all()) {
      if (source.replaced || family_of(source.kind) != family) continue;
      guarded(&source, [&] { (this->*check)(source); });
    }
  }

  void settle(const Source& source) {
    if (const std::optional<Text> flaw = settle_stat(catalog_, source.index)) source.reader.fail(*flaw);
  }

  void check_trait(const Source& source) { check_auras(catalog_, source.reader, catalog_.traits[source.index]); }

  void check_type(const Source& source) {
    for (const TraitIndex trait : catalog_.types[source.index].traits) {
      if (!catalog_.traits[trait].nameable()) check_auras(catalog_, source.reader, catalog_.traits[trait]);
    }
  }

  void check_terrain(const Source& source) {
    if (const TraitIndex trait = catalog_.terrains[source.index].trait; trait != kNoTrait)
      check_auras(catalog_, source.reader, catalog_.traits[trait]);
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
  std::vector<Reader> goals_;
  Catalog catalog_;
  DefinitionSources sources_{catalog_};
  size_t bytes_read_ = 0;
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
      return std::make_shared<Catalog>(std::move(catalog));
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
