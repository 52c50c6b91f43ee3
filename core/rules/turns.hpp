#pragma once

#include "core/rules/ending.hpp"
#include "core/rules/goals.hpp"
#include "core/rules/states.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {

// The team whose turn it is; kNoTeam in a skirmish, or with nobody on the board.
TeamIndex active_team(const Battle& battle);

void open_next_turn(Play& play);
// Runs the active team's upkeep, unless it has run.
inline void open_turn(Play& play) {
  const Battle& battle = play.battle;
  battle.settle_bearings();
  if (!battle.turn.open || battle.teams.living(battle.turn.team) == 0) open_next_turn(play);
}
// Finishes the tick, and opens the next team's turn.
void close_turn(Play& play);

// Whether opening the active team's turn has yet to happen, and could change something.
bool upkeep_pending(const Battle& battle);

void run_upkeep(Play& play, UnitIndex unit);

// What happens to one unit as its turn starts and ends, in any ruleset.
inline void start_unit_turn(Play& play, UnitIndex unit) {
  const Battle& battle = play.battle;
  if (!traitless(battle, unit) || battle.rules[Rule::kManaRegen] != 0) {
    run_upkeep(play, unit);
  }
}

// For a round after a death or an edit, any step toward an enemy counts as closing in.
inline void forget_approach(const Battle& battle, Unit& unit) {
  if (battle.now() - battle.activity.upheaval <= battle.ticks_in_a_round()) unit.closest = Unit::kNeverClose;
}

inline void end_unit_turn(Play& play, UnitIndex index) {
  Battle& battle = play.battle;
  Unit& unit = battle.units[index];
  forget_approach(battle, unit);
  if (unit.hooks.has(Hook::kTimer) && unit.alive()) States(play, index).drop_expired();
}

inline bool ends_as_a_round_starts(Battle& battle) {
  return meets_a_goal(battle, Occasion::kNewRound) && judge(battle);
}

void end_decided_turn(Play& play);
// Where teams take turns, an action that decides the battle ends it at once.
inline void end_turn_if_decided(Play& play, uint32_t teams_before) {
  if (meets_a_goal(play.battle) || decided_since(play.battle, teams_before)) end_decided_turn(play);
}

}  // namespace sandtable
