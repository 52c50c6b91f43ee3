#pragma once

#include <string>

#include "core/public/battle.hpp"
#include "shell/terminal/output.hpp"

namespace sandtable::terminal {

// The map with its ground and units, a legend, the goals and a list of the units. What does not fit is cut to where the
// units are, or drawn from afar.
std::string draw_board(const Battle& battle, Screen screen);

}  // namespace sandtable::terminal
