#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// How the battle would end if it were judged now, between two ticks; kUnfinished if it would go on.
Outcome verdict(const Battle& battle);

// Ends the battle if it has a verdict, and tells whether it is over.
bool judge(Battle& battle);

// Counts the tick as finished and clears the board of its dead.
void finish_tick(Battle& battle);

// A unit has stepped to within `distance` of its nearest enemy: progress, if it has not been so close before.
void note_approach(Play& play, UnitIndex unit, int distance);

// The outcome and its reason, in words.
Text describe_outcome(const Battle& battle);

}  // namespace sandtable
