#include "core/experiments/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/experiments/axis.hpp"
#include "core/experiments/draft.hpp"
#include "core/experiments/experiment.hpp"
#include "core/script/playback.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {
namespace {

constexpr size_t kMostOfferedUnits = 40;
// The page waits for a survey, so it sees no more of a set-up than about the first million units.
constexpr int64_t kMostSurveyWork = 4'500'000;

// Stats that a unit lacks, such as a fighter's mana, are left out.
template <typename Read>
std::vector<Offer> stat_offers(std::string_view subject, bool squad, Read read) {
  std::vector<Offer> offers;
  const auto offer = [&](Stat stat) {
    if (!applies_to(stat, squad) || stat == Stat::kMaxHp || stat == Stat::kMaxMana || read(stat) == 0) return;
    offers.push_back({fmt::format("{}.{}", subject, name_of(stat)), display_name(stat), read(stat), least_value(stat)});
  };
  offer(Stat::kCount);
  AllStats::for_each_stat([&](Stat stat) {
    if (stat != Stat::kCount) offer(stat);
  });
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
    group.offers.push_back({std::string(info.name), display_name(rule), battle.rules[rule], info.min, info.max});
  };
  offer(battle.squads() ? Rule::kPierceLimit : Rule::kCounterattack);
  offer(Rule::kDamageSpread);
  if (!battle.squads()) offer(Rule::kManaRegen);
  offer(Rule::kPatience);
  return group;
}

OfferGroup scatter_offers(const Script& script) {
  OfferGroup group{"scatter", say("Crowd sizes"), "users"};
  for (const Statement& statement : script.statements) {
    const auto* scatter = std::get_if<command::Scatter>(&statement.command);
    if (scatter == nullptr) continue;
    const std::string team = scatter->settings ? scatter->settings->team.value_or("") : "";
    const std::string& type = script.catalog->types[scatter->type].name;
    const int64_t cells =
        int64_t{std::abs(scatter->last.x - scatter->first.x) + 1} * (std::abs(scatter->last.y - scatter->first.y) + 1);
    group.offers.push_back(
        {fmt::format("scatter.{}", group.offers.size() + 1),
         team.empty() ? display_name(type) : Text::joined({display_name(type), team_name(team)}, ", "), scatter->count,
         1, cells});
  }
  return group;
}

void add_unit_offers(const Battle& battle, std::vector<OfferGroup>& groups) {
  std::set<TypeIndex> types;
  std::vector<OfferGroup> units;
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    types.insert(unit.type);
    if (units.size() == kMostOfferedUnits) return;
    const UnitType& type = battle.catalog->types[unit.type];
    const std::string id = std::to_string(unit.id);
    units.push_back({id, Text::joined({unit_name(battle, index), team_name(battle, unit.team)}, ", "), type.icon,
                     stat_offers(id, battle.squads(), [&](Stat stat) { return battle.base_stat(index, stat); })});
  });
  // A squad is first of all its count; an individual is first of all its type.
  if (battle.squads()) groups.insert(groups.end(), units.begin(), units.end());
  for (const TypeIndex index : types) {
    const UnitType& type = battle.catalog->types[index];
    groups.push_back({type.name, say("{0}, the type", display_name(type)), type.icon,
                      stat_offers(type.name, type.squad(), [&](Stat stat) { return type.stats[stat]; })});
  }
  if (!battle.squads()) groups.insert(groups.end(), units.begin(), units.end());
}

}  // namespace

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
  Subject subject{
      script.ruleset, battle.rules[Rule::kDamageSpread], {parameter_offers(draft, script), scatter_offers(script)}};
  add_unit_offers(battle, subject.groups);
  subject.groups.push_back(rule_offers(battle));
  std::erase_if(subject.groups, [](const OfferGroup& group) { return group.offers.empty(); });
  for (TeamIndex team = 0; team < std::min(battle.teams.size(), kMostTeams); ++team)
    subject.teams.push_back(battle.teams.name(team));
  for (const UnitType& type : script.catalog->types.items) {
    if (type.squad() == battle.squads()) subject.types.push_back(static_cast<const Definition&>(type));
  }
  return subject;
}

}  // namespace sandtable::experiments
