#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// Whether `human` teams pass, as under WAIT, or `greedy` stands in for them, as under FINISH.
enum class Humans : uint8_t { kPass, kReplaced };

// Plays one unit's turn as that controller would.
using Commander = void (*)(Play& play, UnitIndex unit, Controller who, Work& work);

// Plays on through the tick until the work runs out, and tells whether the tick is finished.
bool run_tick(Play& play, Work& work, Humans humans, Commander commander);

// A tick that run_tick() has left half played. Nothing else may change the battle until it is finished.
inline bool mid_tick(const Battle& battle) { return battle.turn.length != 0; }

}  // namespace sandtable
