#pragma once

#include "core/rules/states.hpp"

namespace sandtable {

// The team whose turn it is; kNoTeam in a skirmish, or with nobody on the board.
TeamIndex active_team(const Battle& battle);

// Runs the active team's upkeep, unless it has run.
void open_turn(Play& play);
// Finishes the tick, and opens the next team's turn.
void close_turn(Play& play);

// Whether opening the active team's turn has yet to happen, and could change something.
bool upkeep_pending(const Battle& battle);

void run_upkeep(Play& play, UnitIndex unit);

// What happens to one unit as its turn starts and ends, in any ruleset.
inline void start_unit_turn(Play& play, UnitIndex unit) {
  const Battle& battle = play.battle;
  if (battle.units[unit].hooks.any() || battle.influence.of_auras.any() || battle.rules[Rule::kManaRegen] != 0) {
    run_upkeep(play, unit);
  }
}

inline void end_unit_turn(Play& play, UnitIndex index) {
  Battle& battle = play.battle;
  Unit& unit = battle.units[index];
  if (battle.now() - battle.activity.upheaval <= battle.ticks_in_a_round()) unit.closest = Unit::kNeverClose;
  if (unit.hooks.has(Hook::kTimer) && unit.alive()) States(play, index).drop_expired();
}

// Where teams take turns, an action that leaves one team or none ends the battle at once.
void end_if_decided(Play& play, uint32_t teams_before);

}  // namespace sandtable
