#include "core/words/breakdown.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/battle.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/formula_phrases.hpp"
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

Wide divided_damage(const Strike& strike) { return strike.spreads_the_dead ? strike.whole_damage() : strike.damage(); }

Text strike_toll(const Strike& strike) {
  const Text defence = defence_figure(strike);
  if (!strike.pierces) return say("lethality {0} cannot pierce {1}, so nobody dies", strike.lethality, defence);
  const Wide damage = divided_damage(strike);
  if (strike.spreads_the_dead && strike.percent != 100) {
    return say("{0} ÷ {1} × {2}% rolled ≈ {3} dead", fmt::to_string(damage), defence, int{strike.percent},
               stressed(strike.killed));
  }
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
    case Step::kCounter:
      return factor.value == 100 ? sum : say("{1}% of {0}", sum, factor.value);
    case Step::kPercent:
      return comma_list({sum, Text::joined({times(factor.value), trait}, " ")});
    case Step::kSpread:
    case Step::kFinalSpread:
      return comma_list({sum, say("{0} rolled", times(factor.value))});
    case Step::kFlat:
      return comma_list({sum, Text::joined({with_sign(factor.value), trait}, " ")});
    default:
      return sum;
  }
}

// The lets and the conditions, and then the sum with its odds.
Text sum_and_odds(const Catalog& catalog, std::span<const Factor> factors) {
  std::vector<Text> lines;
  std::vector<Text> parts(1);
  size_t first_term = 0;
  for (size_t at = 0; at < factors.size(); ++at) {
    const Step kind = factors[at].kind;
    if (kind != Step::kAmount && kind != Step::kLet && kind != Step::kCondition) continue;
    const Text worked = worked_phrase(catalog, factors[at], factors.subspan(first_term, at - first_term));
    (kind == Step::kAmount ? parts.front() : lines.emplace_back()) =
        kind == Step::kCondition ? say("needs {0}", worked) : worked;
    first_term = at + 1;
  }
  // Flat changes are added after the percentages, whichever trait comes first.
  std::vector<Factor> in_order(factors.begin(), factors.end());
  std::ranges::stable_partition(
      in_order, [](const Factor& factor) { return factor.kind != Step::kFlat && factor.kind != Step::kFinalSpread; });
  for (const Factor& factor : in_order) {
    parts.front() = with_factor(catalog, parts.front(), factor);
    if (factor.kind == Step::kChance) parts.push_back(say("{0}% chance", factor.value));
    if (factor.kind == Step::kDodgeChance) parts.push_back(say("{0}% to dodge", factor.value));
  }
  if (Text sum = comma_list(std::move(parts)); !sum.empty()) lines.push_back(std::move(sum));
  return lines.empty() ? Text() : Text::joined(std::move(lines), "; ");
}

std::string source_icon(const Catalog& catalog, const Event& event) {
  if (event.origin == Origin::kCounterattack) return "reply";
  return event.origin == Origin::kTrigger ? catalog.traits[event.source].icon : catalog.abilities[event.source].icon;
}

// A row is about the record's target.
Record landing_on_actor(Record record) {
  std::swap(record.actor, record.target);
  std::swap(record.event.actor, record.event.target);
  return record;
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
    case EventKind::kStatSet:
      return from_source(
          say("{0} from {1} to {2}", stat_name(catalog, static_cast<Stat>(event.amount)), event.before, event.after));
    case EventKind::kMoved:
      if (event.target == kNobody) return {};
      return {landing_on_actor(record), say("Pushed"), say("to {0}", cell_name(event.to)), actor_icon};
    case EventKind::kBumped:
      return {landing_on_actor(record), say("Bump"), say("into {0}", unit_name(catalog, record.target)), actor_icon};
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
  if (strike.changed != Strike::kUnchanged) {
    return say("{0} × {1} × {2} = {3}, changed to {4} damage; {5}", strike.count, times_frequency(strike),
               strike.lethality, fmt::to_string(strike.bare_damage()), fmt::to_string(divided_damage(strike)),
               strike_toll(strike));
  }
  const Text lethality = strike.percent == 100 || strike.spreads_the_dead
                             ? as_text(strike.lethality)
                             : say("{0} × {1}% rolled", strike.lethality, int{strike.percent});
  return say("{0} × {1} × {2} = {3} damage; {4}", strike.count, times_frequency(strike), lethality,
             fmt::to_string(divided_damage(strike)), strike_toll(strike));
}

ExplainedStep explain(const Battle& battle, const Record& record, std::span<const Factor> factors) {
  ExplainedStep step = bare_step(battle, record);
  const Text sum = sum_and_odds(*battle.catalog, factors);
  if (!sum.empty()) step.detail = step.detail.empty() ? sum : Text::joined({step.detail, sum}, ", ");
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
