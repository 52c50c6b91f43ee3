#pragma once

#include "core/rules/clock.hpp"

namespace sandtable {

// The clock, with each team played by its controller.
bool run_tick(Play& play, Work& work, Humans humans);

// FINISH, in one go.
void play_to_end(Play& play);

}  // namespace sandtable
