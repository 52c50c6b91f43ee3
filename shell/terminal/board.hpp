#pragma once

#include <string>

#include "core/public/battle.hpp"
#include "shell/terminal/output.hpp"

namespace sandtable::terminal {

// The map with its units, and a list of them. What does not fit is cut to where the units are, or drawn from afar.
std::string draw_board(const Battle& battle, Screen screen);

}  // namespace sandtable::terminal
