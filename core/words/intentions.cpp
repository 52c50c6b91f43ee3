#include "core/words/intentions.hpp"

#include <algorithm>

#include "core/ai/autoplay.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/skirmish.hpp"
#include "core/rules/traits.hpp"
#include "core/rules/turns.hpp"
#include "core/words/glossary.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

bool is_plain_attack(const Battle& battle, UnitIndex unit, const Action& action) {
  if (battle.squads()) return true;
  return battle.catalog->abilities[action.ability].attack && action.target != kNobody &&
         attack_action(battle, unit, action.target).ability == action.ability;
}

Text action_clause(const Battle& battle, UnitIndex unit, const Action& action) {
  const auto target = [&] { return unit_name(battle, action.target); };
  if (battle.squads()) return say("attack {0}", target());
  const Ability& ability = battle.catalog->abilities[action.ability];
  if (ability.attack && action.target != kNobody && ability.mana.is(0)) {
    return ability.attack->melee ? say("attack {0}", target()) : say("shoot {0}", target());
  }
  Text verb = ability.spell ? say("cast {0}", display_name(ability)) : say("use {0}", display_name(ability));
  if (ability.aim == Aim::kSelf || action.target == unit) return verb;
  return ability.aims_at_unit() ? say("{0} on {1}", verb, target())
                                : say("{0} at {1}", verb, cell_name(as_point(action.cell)));
}

Text plan_clause(const Battle& battle, UnitIndex unit, const Plan& plan) {
  Text first;
  if (plan.move) first = say("move to {0}", cell_name(as_point(*plan.move)));
  if (plan.face) first = say("turn {0}", direction_name(*plan.face));
  if (!plan.action) return first.empty() ? say("stay where it is") : first;
  const Text action = action_clause(battle, unit, *plan.action);
  return first.empty() ? action : say("{0}, then {1}", first, action);
}

Text reason_for_pick(Pick pick) {
  switch (pick) {
    case Pick::kWeakest:
      return say("it has the least HP of those in range");
    case Pick::kWounded:
      return say("it is the most wounded in range");
    default:
      return say("it is the nearest in range");
  }
}

Text act_intent(const Battle& battle, UnitIndex unit, const Intent& intent) {
  const Ability& ability = battle.catalog->abilities[intent.action.ability];
  if (ability.aim != Aim::kSelf && ability.pick == Pick::kRandom && !intent.locked) {
    return say("Will use {0} on a random target in range.", display_name(ability));
  }
  const Text action = action_clause(battle, unit, intent.action);
  if (!ability.aims_at_unit()) return say("Will {0}.", action);
  return say("Will {0}: {1}.", action,
             intent.locked ? say("it keeps to its last target") : reason_for_pick(ability.pick));
}

Text skirmish_intent(const Battle& battle, UnitIndex unit) {
  Dice dice = Dice::expected();
  const Intent intent = intent_of(battle, unit, dice);
  const Unit& self = battle.units[unit];
  const Text step = cell_name(as_point(intent.step));
  const uint32_t ticks_left = intent.ticks - std::min(intent.ticks, battle.cold.get(unit, Columns::kToil));
  if (ticks_left > 1 && (intent.kind == Intent::Kind::kMarch || intent.kind == Intent::Kind::kAdvance))
    return say("Will come to {0} in {1} {1|tick|ticks}.", step, ticks_left);
  switch (intent.kind) {
    case Intent::Kind::kAct:
      return act_intent(battle, unit, intent);
    case Intent::Kind::kMarch:
      if (intent.step == self.cell) return say("Will end its march: it is already there.");
      return say("Will step to {0} on its march to {1}: it has no target in range.", step,
                 cell_name(as_point(self.goal)));
    case Intent::Kind::kAdvance:
      return say("Will step to {0}, toward the nearest enemy, {1}.", step, unit_name(battle, intent.quarry));
    case Intent::Kind::kBlocked:
      return say("Will wait: its way through {0} is blocked.", step);
    case Intent::Kind::kNoWay:
      return self.marching ? say("Will give up its march: no way leads to {0}.", cell_name(as_point(self.goal)))
                           : say("Will wait: no way leads to an enemy.");
    case Intent::Kind::kWait:
      break;
  }
  return pace_of(battle, unit) == 0 ? say("Will wait: it has no target in range, and cannot move.")
                                    : say("Will wait: it has no target in range, and no order to move.");
}

Text controller_intent(const Battle& battle, UnitIndex unit) {
  const Unit& self = battle.units[unit];
  const Controller who = battle.teams.controller(self.team);
  Work work;
  const Text plan = plan_clause(battle, unit, plan_turn(battle, unit, who, work));
  if (self.marching) return say("Will {0}: it is marching to {1}.", plan, cell_name(as_point(self.goal)));
  return say("Will {0}. {1}: {2}", plan, display_name(who), describe(who));
}

// Where teams take turns, why the next tick will not play the unit; empty if it will.
Text reason_to_stand_by(const Battle& battle, UnitIndex unit) {
  const Unit& self = battle.units[unit];
  const Controller who = battle.teams.controller(self.team);
  if (self.team != active_team(battle)) {
    return Text::joined({say("Waits for the turn of {0}.", team_name(battle, self.team)),
                         who == Controller::kHuman ? Text() : describe(who)},
                        who == Controller::kHuman ? "" : " ");
  }
  if (self.acted) return say("Is done for this turn.");
  if (self.moved) return say("Has moved, and may still act if told to.");
  return who == Controller::kHuman && !self.marching ? say("Waits for orders: it may move, then act.") : Text();
}

Text helplessness(const Battle& battle, UnitIndex unit) {
  const TraitIndex trait = trait_with(battle, unit, Quirk::kCannotAct);
  if (trait == kNoTrait || pace_of(battle, unit) != 0) return {};
  return say("Can do nothing while it has {0}.", display_name(battle.catalog->traits[trait]));
}

// How many units of the next tick come before this one.
size_t place_in_tick(const Battle& battle, UnitIndex unit) {
  const std::vector<UnitIndex>& order = battle.turn_based() ? battle.rosters[battle.units[unit].team] : battle.present;
  const auto place = static_cast<size_t>(std::ranges::find(order, unit) - order.begin());
  return !battle.turn_based() && battle.rules.on(Rule::kTurnOrder) ? order.size() - 1 - place : place;
}

// Plays the next tick up to the moment at which the unit chooses. False if that takes more than a blink.
bool play_up_to(Battle& battle, UnitIndex unit) {
  Play play(battle);
  Work patience(3'000'000);
  if (battle.turn_based()) open_turn(play);
  const Tick tick = battle.tick;
  const size_t place = place_in_tick(battle, unit);
  while (battle.tick == tick && !battle.over() && battle.turn.cursor < place) {
    if (patience.exhausted()) return false;
    Work one_unit(1);
    run_tick(play, one_unit, Humans::kPass);
    patience.spend(1 - one_unit.left());
  }
  if (!battle.turn_based() && battle.units[unit].on_board) {
    play.begin_action();
    start_unit_turn(play, unit);
  }
  return true;
}

std::string action_line(const Battle& battle, UnitIndex unit, const Action& action) {
  const auto id = [&](UnitIndex index) { return std::to_string(battle.units[index].id); };
  if (is_plain_attack(battle, unit, action)) return "ATTACK " + id(unit) + " " + id(action.target);
  const Ability& ability = battle.catalog->abilities[action.ability];
  std::string line = "USE " + id(unit) + " " + ability.name;
  if (ability.aim == Aim::kSelf) return line;
  if (ability.aims_at_unit()) return line + " " + id(action.target);
  return line + " " + std::to_string(action.cell.x) + " " + std::to_string(action.cell.y);
}

}  // namespace

Text explain_intent(const Battle& battle, UnitIndex unit) {
  if (!battle.units[unit].alive()) return say("Has fallen.");
  if (battle.over()) return say("The battle is over.");
  if (Text reason = battle.turn_based() ? reason_to_stand_by(battle, unit) : Text(); !reason.empty()) {
    const Text helpless = helplessness(battle, unit);
    return helpless.empty() ? reason : helpless;
  }
  // Its plan for one unit is known only once it has thought about them all.
  if (const Controller who = battle.teams.controller(battle.units[unit].team);
      battle.turn_based() && who == Controller::kStrategist && !battle.units[unit].marching) {
    return say("Will play its part in the team's plan. {0}: {1}", display_name(who), describe(who));
  }
  Battle ahead = battle;
  if (!play_up_to(ahead, unit)) return say("What it does depends on the many who act before it.");
  if (!ahead.units[unit].on_board) return say("Will fall before its turn comes.");
  if (ahead.over()) return say("The battle will be over before its turn comes.");
  if (Text helpless = helplessness(ahead, unit); !helpless.empty()) return helpless;
  return ahead.turn_based() ? controller_intent(ahead, unit) : skirmish_intent(ahead, unit);
}

Text describe_plan(const Battle& battle, UnitIndex unit, const Plan& plan) {
  return as_sentences({plan_clause(battle, unit, plan)});
}

std::vector<std::string> plan_lines(const Battle& battle, UnitIndex unit, const Plan& plan) {
  const std::string id = std::to_string(battle.units[unit].id);
  std::vector<std::string> lines;
  if (plan.move)
    lines.push_back("MOVE " + id + " " + std::to_string(plan.move->x) + " " + std::to_string(plan.move->y));
  if (plan.face) lines.push_back("FACE " + id + " " + std::string(name_of(*plan.face)));
  if (!plan.action) return lines;
  if (!plan.move || battle.squads()) {
    lines.push_back(action_line(battle, unit, *plan.action));
    return lines;
  }
  // Which attack ATTACK means depends on where the unit stands by then.
  Battle moved = battle;
  relocate(moved, unit, *plan.move);
  lines.push_back(action_line(moved, unit, *plan.action));
  return lines;
}

}  // namespace sandtable
