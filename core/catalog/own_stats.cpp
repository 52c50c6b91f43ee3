#include "core/catalog/own_stats.hpp"

#include "core/catalog/formula_reader.hpp"
#include "core/catalog/stat_keys.hpp"

namespace sandtable {
namespace {

// What stands beside the stats in a command, a definition or the JSON.
constexpr std::array<std::string_view, 21> kOtherKeys{
    "team", "order", "mount", "form", "facing", "x",     "y",        "type",      "dead",   "from",   "can",
    "has",  "parts", "cost",  "icon", "id",     "march", "statuses", "cooldowns", "travel", "terrain"};

// Walks a formula through the stats that it reads, and stops at the limit, so a stat that doubles another costs little.
class Unfolding {
 public:
  Unfolding(const Catalog& catalog, uint16_t start) : catalog_(catalog) { enter(start); }

  std::optional<Text> flaw;
  uint8_t dependences = 0;
  int terms = 0;

 private:
  void enter(uint16_t index) {
    const bool circle = std::ranges::count(path_, index) != 0;
    path_.push_back(index);
    if (circle) {
      std::vector<Text> names;
      names.reserve(path_.size());
      for (const uint16_t link : path_) names.push_back(Text::verbatim(catalog_.stats[link].name));
      flaw = say("these stats are worked out from each other in a circle: {0}", Text::joined(names, " → "));
    }
    if (catalog_.stats[index].derived()) walk(catalog_.stats[index].formula);
    path_.pop_back();
  }

  void walk(const Formula& formula) {
    if (!flaw && ++terms > limits::kFormulaTerms) {
      flaw = say("a formula has at most {0} terms, with those of the stats that it reads", limits::kFormulaTerms);
    }
    if (flaw) return;
    dependences |= formula.dependences;
    if (formula.op == Op::kStat && is_own(formula.stat)) enter(own_index(formula.stat));
    for (size_t which = 0; which < formula.part_count; ++which) walk(catalog_.part(formula, which));
  }

  const Catalog& catalog_;
  std::vector<uint16_t> path_;
};

}  // namespace

std::optional<Text> check_stat_name(const Catalog& catalog, std::string_view name) {
  if (catalog.stats.find(name)) return std::nullopt;
  if (std::ranges::count(stat_keys(catalog, catalog.squads), name) != 0 || (catalog.squads && name == "defence")) {
    return say("{0} is a built-in stat already", name);
  }
  if (std::ranges::count(kOtherKeys, name) != 0) return say("{0} is a key of units already; choose another name", name);
  if (is_formula_word(name)) return say("{0} means something else in a formula; choose another name", name);
  if (catalog.stats.items.size() == limits::kOwnStats)
    return say("a scenario has at most {0} stats of its own", limits::kOwnStats);
  return std::nullopt;
}

std::optional<Text> check_kind_name(const Catalog& catalog, std::string_view name) {
  if (catalog.kinds.find(name)) return std::nullopt;
  if (std::ranges::count(kDamageKindNames, name) != 0) return say("{0} is a built-in kind of damage already", name);
  if (is_formula_word(name) || name == "with")
    return say("{0} means something else in a formula; choose another name", name);
  if (catalog.kinds.items.size() == limits::kOwnStats)
    return say("a scenario has at most {0} kinds of damage of its own", limits::kOwnStats);
  return std::nullopt;
}

std::optional<Text> settle_stat(Catalog& catalog, uint16_t index) {
  const Unfolding unfolding(catalog, index);
  OwnStat& stat = catalog.stats.items[index];
  if (unfolding.flaw) {
    stat.formula = add_term(catalog, constant(0));
    return unfolding.flaw;
  }
  stat.formula.dependences = unfolding.dependences;
  stat.terms = unfolding.terms;
  return std::nullopt;
}

}  // namespace sandtable
