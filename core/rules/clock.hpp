#pragma once

#include <functional>

#include "core/rules/play.hpp"

namespace sandtable {

// Whether `human` teams pass, as under WAIT, or `greedy` stands in for them, as under FINISH.
enum class Humans : uint8_t { kPass, kReplaced };

// Plays one unit's turn as that controller would. It is called again for as long as it leaves an agenda under way.
using Commander = void (*)(Play& play, UnitIndex unit, Controller who, Work& work);

// Plays on through the tick until the work runs out, and tells whether the tick is finished.
bool run_tick(Play& play, Work& work, Humans humans, Commander commander);

// The same for a turn that `who` has played before, in so many steps. It gives up when step(index) returns false.
bool replay_turn(Play& play, Work& work, Controller who, uint32_t steps, const std::function<bool(uint32_t)>& step);

// A tick that run_tick() has left half played. Nothing else may change the battle until it is finished.
inline bool mid_tick(const Battle& battle) { return battle.turn.length != 0; }

}  // namespace sandtable
