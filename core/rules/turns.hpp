#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// The team whose turn it is; kNoTeam in a skirmish, or with nobody on the board.
TeamIndex active_team(const Battle& battle);

// Runs the active team's upkeep, unless it has run.
void open_turn(Play& play);
// Finishes the tick, and opens the next team's turn.
void close_turn(Play& play);

// What happens to one unit as its turn starts and ends, in any ruleset.
void start_unit_turn(Play& play, UnitIndex unit);
void end_unit_turn(Play& play, UnitIndex unit);

// Where teams take turns, an action that leaves one team or none ends the battle at once.
void end_if_decided(Play& play, uint32_t teams_before);

}  // namespace sandtable
