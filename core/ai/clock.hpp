#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// Whether `human` teams pass, as under WAIT, or `greedy` stands in for them, as under FINISH.
enum class Humans : uint8_t { kPass, kReplaced };

// Plays on through the tick until the work runs out, and tells whether the tick is finished.
bool run_tick(Play& play, Work& work, Humans humans);

// A tick that run_tick() has left half played. Nothing else may change the battle until it is finished.
inline bool mid_tick(const Battle& battle) { return battle.turn.length != 0; }

// FINISH, in one go.
void play_to_end(Play& play);

}  // namespace sandtable
