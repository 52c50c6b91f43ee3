#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// How the battle would end if it were judged now, between two ticks; kUnfinished if it would go on.
Outcome verdict(const Battle& battle);

// Whether what has happened since so many teams stood has decided the battle.
inline bool decided_since(const Battle& battle, uint32_t teams_before) {
  return battle.teams.standing() < teams_before && battle.teams.standing() <= 1;
}

// Ends the battle if it has a verdict, and tells whether it is over.
bool judge(Battle& battle);

// Counts the tick as finished and clears the board of its dead.
void finish_tick(Battle& battle);

// A unit has stepped to within `distance` of its nearest enemy: progress, if it has not been so close before.
void note_approach(Play& play, UnitIndex unit, int distance);

// A unit on a long way round has so many steps left: progress, if it has not had so few before.
void note_detour(Play& play, UnitIndex unit, uint32_t steps_left);

inline int64_t rounds_without_progress(const Battle& battle) {
  return (int64_t{battle.now()} - battle.activity.progress) / battle.ticks_in_a_round();
}

// Whether the tick under way will end a round that has changed nothing, unless it does.
inline bool quiet_so_far(const Battle& battle) {
  return battle.now() - battle.activity.change >= battle.ticks_in_a_round();
}

inline constexpr int64_t kRoundsOfAJam = 2;

// Whether progress has stopped for some rounds since the last death or edit, so that friends may be in the way.
inline bool jammed(const Battle& battle) { return battle.lull.jam > battle.activity.upheaval; }

bool last_round_changed_nothing(const Battle& battle);

}  // namespace sandtable
