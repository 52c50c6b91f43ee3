#include "core/experiments/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/experiments/axis.hpp"
#include "core/experiments/experiment.hpp"
#include "core/experiments/roster.hpp"
#include "core/experiments/terms.hpp"
#include "core/script/draft.hpp"
#include "core/script/playback.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr size_t kMostOfferedUnits = 40;
// The page waits for a survey, so it sees no more of a set-up than about the first million units.
constexpr int64_t kMostSurveyWork = 4'500'000;
constexpr int64_t kMostSurveyedCells = 250'000;
constexpr int64_t kSuggestedSteps = 20;
constexpr int64_t kSuggestedStepsOfLongBattle = 4;
constexpr uint64_t kUnitsOfLongBattle = 1000;

// 1, 2 or 5 times a power of ten.
int64_t round_step(int64_t at_least) {
  for (int64_t unit = 1;; unit *= 10) {
    for (const int64_t digit : {1, 2, 5}) {
      if (digit * unit >= at_least) return digit * unit;
    }
  }
}

// Stats that a unit lacks, such as a fighter's mana, are left out.
template <typename Read>
std::vector<Offer> stat_offers(const Catalog& catalog, std::string_view subject, Read read) {
  std::vector<Offer> offers;
  const auto offer = [&](Stat stat) {
    if (!applies_to(stat, catalog.squads) || stat == Stat::kMaxHp || stat == Stat::kMaxMana || read(stat) == 0) return;
    offers.push_back({fmt::format("{}.{}", subject, catalog.key_of(stat)), display_name(catalog, stat), read(stat),
                      least_value(stat)});
  };
  offer(Stat::kCount);
  AllStats::for_each_stat([&](Stat stat) {
    if (stat != Stat::kCount) offer(stat);
  });
  catalog.for_each_kept_stat(offer);
  return offers;
}

OfferGroup parameter_offers(const Draft& draft, const Script& script) {
  OfferGroup group{"parameters", say("Parameters"), "settings-2"};
  for (const auto& [name, value] : script.parameters) {
    const auto number = whole_number(value);
    if (number && draft.uses_parameter(name)) {
      group.offers.push_back({name, Text::verbatim('$' + name), *number, std::min<int64_t>(*number, 1)});
    }
  }
  return group;
}

OfferGroup rule_offers(const Battle& battle) {
  OfferGroup group{"rules", say("Rules"), "book-open"};
  const auto offer = [&](Rule rule) {
    const RuleInfo& info = info_of(rule);
    if (battle.rules[rule] == kOtherWord) return;
    group.offers.push_back({std::string(info.name), display_name(rule), battle.rules[rule], info.min, info.max});
  };
  offer(battle.squads() ? Rule::kPierceLimit : Rule::kCounterattack);
  offer(Rule::kDamageSpread);
  if (!battle.squads()) offer(Rule::kManaRegen);
  offer(Rule::kPatience);
  return group;
}

int64_t shared_cells(const command::Scatter& one, const command::Scatter& other) {
  const auto overlap = [](int first, int last) { return int64_t{std::max(last - first + 1, 0)}; };
  return overlap(std::max(one.first.x, other.first.x), std::min(one.last.x, other.last.x)) *
         overlap(std::max(one.first.y, other.first.y), std::min(one.last.y, other.last.y));
}

// The cells of its rectangle that other lines are not expected to need.
int64_t room_for(const command::Scatter& scatter, const Script& script, const Battle& battle) {
  int64_t room = shared_cells(scatter, scatter);
  if (battle.ground.painted() && battle.board.contains(scatter.last) && room <= kMostSurveyedCells) {
    const Travel travel = scatter.settings->travel.value_or(script.catalog->types[scatter.type].travel);
    Region{scatter.first, scatter.last}.for_each([&](Cell cell) { room -= battle.ground.bears(cell, travel) ? 0 : 1; });
  }
  for (const Statement& statement : script.statements) {
    if (const auto* other = std::get_if<command::Scatter>(&statement.command); other != nullptr && other != &scatter) {
      room -= std::min<int64_t>(other->count, shared_cells(scatter, *other));
    } else if (const auto* spawn = std::get_if<command::Spawn>(&statement.command)) {
      const auto [x, y] = spawn->at;
      room -= x >= scatter.first.x && x <= scatter.last.x && y >= scatter.first.y && y <= scatter.last.y ? 1 : 0;
    }
  }
  return std::max<int64_t>(room, scatter.count);
}

OfferGroup scatter_offers(const Script& script, const Battle& battle) {
  OfferGroup group{"scatter", say("Crowd sizes"), "users"};
  for (const Statement& statement : script.statements) {
    const auto* scatter = std::get_if<command::Scatter>(&statement.command);
    if (scatter == nullptr || group.offers.size() == kMostOfferedUnits) continue;
    const std::string team = scatter->settings ? scatter->settings->team.value_or("") : "";
    const std::string& type = script.catalog->types[scatter->type].name;
    group.offers.push_back(
        {fmt::format("scatter.{}", group.offers.size() + 1),
         team.empty() ? display_name(type) : Text::joined({display_name(type), team_name(team)}, ", "), scatter->count,
         1, room_for(*scatter, script, battle)});
  }
  return group;
}

// For each type that is placed, the stats that every line which places it sets, so that the type's own do not count.
std::map<TypeIndex, std::set<Stat>> overridden_stats(const Script& script) {
  std::map<TypeIndex, std::set<Stat>> overridden;
  for (const Statement& statement : script.statements) {
    const std::optional<Placement> placed = placement_of(statement.command);
    if (!placed) continue;
    std::set<Stat> given{Stat::kHp, Stat::kStrength, Stat::kAgility, Stat::kRange};  // by a classic spawn
    if (placed->settings != nullptr) {
      given.clear();
      for (const auto& [stat, value] : placed->settings->stats) {
        given.insert(stat == Stat::kMaxHp ? Stat::kHp : (stat == Stat::kMaxMana ? Stat::kMana : stat));
      }
    }
    std::set<Stat>& always = overridden.try_emplace(placed->type, given).first->second;
    std::erase_if(always, [&](Stat stat) { return !given.contains(stat); });
  }
  return overridden;
}

void add_unit_offers(const Script& script, const Battle& battle, std::vector<OfferGroup>& groups) {
  std::vector<OfferGroup> units;
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    const UnitType& type = battle.catalog->types[unit.type];
    if (units.size() == kMostOfferedUnits) return;
    const std::string id = std::to_string(unit.id);
    units.push_back({id, Text::joined({unit_name(battle, index), team_name(battle, unit.team)}, ", "), type.icon,
                     stat_offers(*battle.catalog, id, [&](Stat stat) { return battle.base_stat(index, stat); })});
  });
  // A squad is first of all its count; an individual is first of all its type.
  if (battle.squads()) groups.insert(groups.end(), units.begin(), units.end());
  for (const auto& [index, overridden] : overridden_stats(script)) {
    const UnitType& type = battle.catalog->types[index];
    const auto inherited = [&type, &own = overridden](Stat stat) { return own.contains(stat) ? 0 : type.stats[stat]; };
    groups.push_back({type.name, say("{0}, the type", display_name(type)), type.icon,
                      stat_offers(*battle.catalog, type.name, inherited)});
  }
  if (!battle.squads()) groups.insert(groups.end(), units.begin(), units.end());
}

}  // namespace

std::string Range::text() const {
  return fmt::format("{}={}..{}", name, from, to) + (step == 1 ? "" : fmt::format(":{}", step));
}

Range Subject::range_around(const Offer& offer) const {
  const int64_t to = std::min(offer.value == 0 ? 50 : std::max<int64_t>(offer.value * 2, 5), offer.most);
  const int64_t step = round_step(to / (units < kUnitsOfLongBattle ? kSuggestedSteps : kSuggestedStepsOfLongBattle));
  return {offer.name, std::min(std::max(offer.least, offer.value == 0 ? 0 : step), to), to, step};
}

Subject survey(std::string_view scenario) {
  Draft draft(scenario);
  draft.drop_moves();
  draft.drop_checks_and_finish();
  const Script script = parse(draft.text());
  if (!script.valid()) return {};
  Playback setup(script);
  Work work(kMostSurveyWork);
  setup.advance(script, nullptr, work);
  const Battle& battle = setup.battle();
  Subject subject{script.ruleset,
                  battle.rules[Rule::kDamageSpread],
                  {parameter_offers(draft, script), scatter_offers(script, battle)}};
  add_unit_offers(script, battle, subject.groups);
  subject.groups.push_back(rule_offers(battle));
  std::erase_if(subject.groups, [](const OfferGroup& group) { return group.offers.empty(); });
  for (TeamIndex team = 0; team < std::min(battle.teams.size(), kMostTeams); ++team)
    subject.teams.push_back(battle.teams.name(team));
  subject.spent.resize(subject.teams.size());
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    const uint64_t cost = battle.catalog->types[unit.type].cost;
    if (unit.team < kMostTeams) subject.spent[unit.team] += cost * (battle.squads() ? unit.hp() : 1);
  });
  for (const UnitType& type : script.catalog->types.items) {
    if (type.squad() == battle.squads()) subject.types.push_back(static_cast<const Definition&>(type));
  }
  subject.units = script.units_placed;
  subject.sets_turn_order = std::ranges::any_of(draft.lines(), sets_turn_order);
  return subject;
}

}  // namespace sandtable::experiments
