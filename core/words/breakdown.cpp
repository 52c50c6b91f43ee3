#include "core/words/breakdown.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/battle.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

using Step = Factor::Kind;

Text times_frequency(const Strike& strike) {
  switch (strike.weapon) {
    case Weapon::kMelee:
      return say("{0} {0|blow|blows}", strike.frequency);
    case Weapon::kThrow:
      return say("{0} {0|throw|throws}", strike.frequency);
    case Weapon::kShoot:
      return say("{0} {0|shot|shots}", strike.frequency);
  }
  std::unreachable();
}

Text defence_figure(const Strike& strike) {
  switch (strike.side) {
    case Side::kFront:
      return say("{0} front defence", strike.defence);
    case Side::kFlank:
      return say("{0} flank defence", strike.defence);
    case Side::kRear:
      return say("{0} rear defence", strike.defence);
  }
  std::unreachable();
}

Text strike_toll(const Strike& strike) {
  const Text defence = defence_figure(strike);
  if (!strike.pierces) return say("lethality {0} cannot pierce {1}, so nobody dies", strike.lethality, defence);
  const Wide damage = strike.damage();
  if (strike.killed == 0) return say("{0} ÷ {1} is under a half, so nobody dies", fmt::to_string(damage), defence);
  const Wide exact = Wide{strike.killed} * strike.defence;
  if (damage == exact) return say("{0} ÷ {1} = {2} dead", fmt::to_string(damage), defence, stressed(strike.killed));
  const bool to_spare = damage > exact && 2 * (damage - exact) >= strike.defence;
  return to_spare ? say("{0} ÷ {1} is more than the {2} there: all dead", fmt::to_string(damage), defence,
                        stressed(strike.killed))
                  : say("{0} ÷ {1} ≈ {2} dead", fmt::to_string(damage), defence, stressed(strike.killed));
}

Text with_factor(const Catalog& catalog, const Text& sum, const Factor& factor) {
  const Text trait = factor.trait == kNoTrait ? Text() : display_name(catalog.traits[factor.trait]);
  switch (factor.kind) {
    case Step::kFixed:
      return say("base {0}", factor.value);
    case Step::kOwnStat:
      return Text::joined({stat_name(factor.stat), as_text(factor.value)}, " ");
    case Step::kTargetStat:
      return say("target's {0} {1}", stat_name(factor.stat), factor.value);
    case Step::kDealt:
      return say("{0} dealt", factor.value);
    case Step::kShare:
    case Step::kCounter:
      return factor.value == 100 ? sum : say("{1}% of {0}", sum, factor.value);
    case Step::kPercent:
      return comma_list({sum, Text::joined({times(factor.value), trait}, " ")});
    case Step::kSpread:
      return comma_list({sum, say("{0} rolled", times(factor.value))});
    case Step::kFlat:
      return comma_list({sum, Text::joined({with_sign(factor.value), trait}, " ")});
    case Step::kDodgeChance:
    case Step::kChance:
      return sum;
  }
  std::unreachable();
}

Text sum_and_odds(const Catalog& catalog, std::span<const Factor> factors) {
  // Flat changes are added after the percentages, whichever trait comes first.
  std::vector<Factor> in_order(factors.begin(), factors.end());
  std::ranges::stable_partition(in_order, [](const Factor& factor) { return factor.kind != Step::kFlat; });
  std::vector<Text> parts(1);
  for (const Factor& factor : in_order) {
    parts.front() = with_factor(catalog, parts.front(), factor);
    if (factor.kind == Step::kChance) parts.push_back(say("{0}% chance", factor.value));
    if (factor.kind == Step::kDodgeChance) parts.push_back(say("{0}% to dodge", factor.value));
  }
  return comma_list(std::move(parts));
}

std::string source_icon(const Catalog& catalog, const Event& event) {
  if (event.origin == Origin::kCounterattack) return "reply";
  return event.origin == Origin::kTrigger ? catalog.traits[event.source].icon : catalog.abilities[event.source].icon;
}

ExplainedStep bare_step(const Battle& battle, const Record& record) {
  const Catalog& catalog = *battle.catalog;
  const Event& event = record.event;
  const auto from_source = [&](Text detail) {
    return ExplainedStep{record, source_name(catalog, event), std::move(detail), source_icon(catalog, event)};
  };
  const std::string& actor_icon = catalog.types[record.actor.type].icon;
  switch (event.kind) {
    case EventKind::kDamaged:
    case EventKind::kHealed:
    case EventKind::kRecharged:
      return from_source({});
    case EventKind::kDodged:
      return from_source(say("dodged"));
    case EventKind::kFailed:
      return from_source(say("failed"));
    case EventKind::kUnaffected:
      return from_source(say("no spell affects the target"));
    case EventKind::kTypeChanged:
      return from_source(say("becomes {0}", one_of_type(catalog.types[static_cast<TypeIndex>(event.after)])));
    case EventKind::kStateGained:
    case EventKind::kStateLost: {
      const Trait& state = catalog.traits[static_cast<TraitIndex>(event.amount)];
      return {record, display_name(state), event.kind == EventKind::kStateLost ? say("ends") : describe(catalog, state),
              state.icon};
    }
    case EventKind::kTeamChanged:
      return {record, say("Converted"), say("joins {0}", team_name(battle, event.after)), actor_icon};
    case EventKind::kWatched:
      return {record, say("Watched"), say("by {0}", unit_name(catalog, record.actor)), actor_icon};
    case EventKind::kSpawned:
      if (event.target == kNobody) return {};
      return {record, say("Summoned"), say("{0} at {1}", unit_name(catalog, record.actor), cell_name(event.to)),
              actor_icon};
    case EventKind::kSquadStruck:
      return {record, event.strike.answer ? say("Answer") : display_name(event.strike.weapon), explain(event.strike),
              actor_icon};
    default:
      return {};
  }
}

}  // namespace

Text explain(const Strike& strike) {
  const Text lethality = strike.percent == 100 ? as_text(strike.lethality)
                                               : say("{0} × {1}% rolled", strike.lethality, int{strike.percent});
  return say("{0} × {1} × {2} = {3} damage; {4}", strike.count, times_frequency(strike), lethality,
             fmt::to_string(strike.damage()), strike_toll(strike));
}

ExplainedStep explain(const Battle& battle, const Record& record, std::span<const Factor> factors) {
  ExplainedStep step = bare_step(battle, record);
  if (record.event.kind != EventKind::kSquadStruck)
    step.detail = comma_list({step.detail, sum_and_odds(*battle.catalog, factors)});
  return step;
}

std::vector<ExplainedStep> breakdown(const Battle& battle, std::span<const Record> records) {
  std::vector<ExplainedStep> steps;
  std::vector<Factor> factors;
  for (const Record& record : records) {
    if (record.event.kind == EventKind::kFactor) {
      factors.push_back(record.event.factor);
    } else if (ExplainedStep step = explain(battle, record, factors); !step.title.empty()) {
      steps.push_back(std::move(step));
      factors.clear();
    }
  }
  return steps;
}

}  // namespace sandtable
