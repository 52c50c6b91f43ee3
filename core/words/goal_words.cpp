#include "core/words/goal_words.hpp"

#include "core/rules/ending.hpp"
#include "core/text/name.hpp"
#include "core/words/formula_phrases.hpp"
#include "core/words/names.hpp"

namespace sandtable {
namespace {

// "Red", "an enemy of Red" or "Red with King".
Text party_phrase(const Catalog& catalog, const Crowd& crowd) {
  const Text team =
      crowd.who == Crowd::Who::kEnemies ? say("the enemies of {0}", team_name(crowd.team)) : team_name(crowd.team);
  if (!crowd.type && crowd.trait == kNoTrait) return team;
  const Text mark = crowd.type ? display_name(catalog.types[*crowd.type]) : display_name(catalog.traits[crowd.trait]);
  if (crowd.without) return crowd.type ? say("{0} but {1}", team, mark) : say("{0} without {1}", team, mark);
  return crowd.type ? say("{0} ({1})", team, mark) : say("{0} with {1}", team, mark);
}

Text presence_phrase(const Catalog& catalog, const Formula& any, bool present) {
  const Crowd& crowd = catalog.crowds[static_cast<size_t>(any.value)];
  const bool placed = crowd.where == Crowd::Where::kOnTerrain;
  const Text terrain = placed ? terrain_name(catalog, crowd.terrain) : Text();
  const Text party = party_phrase(catalog, crowd);
  if (placed)
    return present ? say("a unit of {0} is on {1}", party, terrain) : say("no unit of {0} is on {1}", party, terrain);
  return present ? say("a unit of {0} is alive", party) : say("no unit of {0} is left", party);
}

std::optional<Text> round_phrase(Op op, int32_t round) {
  switch (op) {
    case Op::kGreater:
      return say("round {0} is over", round);
    case Op::kGreaterOrEqual:
      return say("round {0} has begun", round);
    case Op::kEqual:
      return say("it is round {0}", round);
    case Op::kLess:
    case Op::kLessOrEqual:
      return say("it is round {0} at the latest", round - (op == Op::kLess ? 1 : 0));
    default:
      return std::nullopt;
  }
}

std::optional<Text> count_phrase(const Catalog& catalog, Op op, const Formula& count, int64_t number) {
  const Crowd& crowd = catalog.crowds[static_cast<size_t>(count.value)];
  const Text party = party_phrase(catalog, crowd);
  const bool placed = crowd.where == Crowd::Where::kOnTerrain;
  const Text terrain = placed ? terrain_name(catalog, crowd.terrain) : Text();
  if (op == Op::kGreater || op == Op::kGreaterOrEqual) {
    const int64_t least = number + (op == Op::kGreater ? 1 : 0);
    return placed ? say("at least {0} {0|unit|units} of {1} {0|is|are} on {2}", least, party, terrain)
                  : say("at least {0} {0|unit|units} of {1} {0|is|are} alive", least, party);
  }
  if (placed || (op != Op::kLess && op != Op::kLessOrEqual)) return std::nullopt;
  return say("at most {0} {0|unit|units} of {1} {0|is|are} left", number - (op == Op::kLess ? 1 : 0), party);
}

Text condition_phrase(const Catalog& catalog, const Formula& formula) {
  const auto part = [&](size_t which) -> const Formula& { return catalog.part(formula, which); };
  const auto side = [&](size_t which) {
    const Text phrase = condition_phrase(catalog, part(which));
    return formula.op == Op::kAnd && part(which).op == Op::kOr ? say("({0})", phrase) : phrase;
  };
  if (formula.op == Op::kAny) return presence_phrase(catalog, formula, true);
  if (formula.op == Op::kNot && part(0).op == Op::kAny) return presence_phrase(catalog, part(0), false);
  if (formula.op == Op::kAnd) return say("{0} and {1}", side(0), side(1));
  if (formula.op == Op::kOr) return say("{0} or {1}", side(0), side(1));
  std::optional<Text> phrase;
  if (formula.part_count == 2 && part(1).op == Op::kNumber) {
    if (part(0).op == Op::kRound) phrase = round_phrase(formula.op, part(1).value);
    if (part(0).op == Op::kCount) phrase = count_phrase(catalog, formula.op, part(0), part(1).value);
  }
  return phrase ? *phrase : formula_phrase(catalog, formula);
}

}  // namespace

Text goal_phrase(const Catalog& catalog, const Goal& goal) { return condition_phrase(catalog, goal.condition); }

Text describe_outcome(const Battle& battle) {
  const Tick tick = battle.tick;
  switch (battle.outcome) {
    case Outcome::kVictory:
      if (const std::optional<uint32_t> met = battle.muster.met) {
        return say("victory for {0} at tick {1}: {2}", named(battle.teams.name(battle.winner)), tick,
                   goal_phrase(*battle.catalog, battle.catalog->goals[*met]));
      }
      return say("victory for {0} at tick {1}: no other team is left", named(battle.teams.name(battle.winner)), tick);
    case Outcome::kDraw:
      return say("draw at tick {0}: nobody is left", tick);
    case Outcome::kIdle:
      return say("idle at tick {0}: nobody has anything left to do", tick);
    case Outcome::kStalemate:
      if (last_round_changed_nothing(battle)) return say("stalemate at tick {0}: the attacks change nothing", tick);
      return say("stalemate at tick {0}: no progress in {1} {1|round|rounds}", tick, battle.rules[Rule::kPatience]);
    case Outcome::kTickLimit:
      return say("tick_limit at tick {0}: the battle ran out of time", tick);
    case Outcome::kUnfinished:
      break;
  }
  return say("unfinished at tick {0}", tick);
}

}  // namespace sandtable
