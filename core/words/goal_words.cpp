#include "core/words/goal_words.hpp"

#include "core/rules/ending.hpp"
#include "core/text/name.hpp"
#include "core/words/formula_phrases.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

// The parts of a sentence about a crowd.
struct Mention {
  Mention(const Catalog& catalog, const Formula& term) {
    const Crowd& crowd = catalog.crowds[static_cast<size_t>(term.value)];
    team = crowd.who == Crowd::Who::kEnemies ? say("the enemy") : named(crowd.team);
    if (crowd.where == Crowd::Where::kOnTerrain)
      place = crowd.terrain == kBare ? say("on bare ground")
                                     : say("on the {0}", named(catalog.terrains[crowd.terrain].name));
    if (crowd.type && !crowd.without) type = &catalog.types[*crowd.type];
    if (crowd.type) mark = say(" other than {0}", one_of_type(catalog.types[*crowd.type]));
    if (type != nullptr) mark = say(" of the type {0}", display_name(*type));
    if (crowd.trait == kNoTrait) return;
    const Text trait = display_name(catalog.traits[crowd.trait]);
    mark = crowd.without ? say(" without {0}", trait) : say(" with {0}", trait);
  }

  Text team;
  Text place;  // empty for anywhere
  Text mark;   // that follows "unit"
  const UnitType* type = nullptr;
};

Text presence_phrase(const Catalog& catalog, const Formula& any, bool present) {
  const auto [team, place, mark, type] = Mention(catalog, any);
  if (present) {
    const Text one = type != nullptr ? one_of_type(*type) : say("a unit{0}", mark);
    return place.empty() ? say("{0} still has {1}", team, one) : say("{0} has {1} {2}", team, one, place);
  }
  const Text kind = type != nullptr ? display_name(*type) : say("unit{0}", mark);
  return place.empty() ? say("{0} has no {1} left", team, kind) : say("{0} has no {1} {2}", team, kind, place);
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
  const auto [team, place, mark, type] = Mention(catalog, count);
  const Text where = place.empty() ? mark : Text::joined({mark, Text::verbatim(" "), place}, "");
  if (op == Op::kGreater || op == Op::kGreaterOrEqual)
    return say("{0} has at least {1} {1|unit|units}{2}", team, number + (op == Op::kGreater ? 1 : 0), where);
  if (op != Op::kLess && op != Op::kLessOrEqual) return std::nullopt;
  return say("{0} has at most {1} {1|unit|units}{2}", team, number - (op == Op::kLess ? 1 : 0), where);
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
