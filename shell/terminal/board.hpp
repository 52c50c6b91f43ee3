#pragma once

#include <string>

#include "core/public/battle.hpp"
#include "shell/terminal/output.hpp"
#include "shell/terminal/overview.hpp"

namespace sandtable::terminal {

// The map with its ground and units, a legend, the goals and a list of the units. What does not fit is cut to where the
// units are, or drawn from afar.
std::string draw_board(const Battle& battle, Screen screen);
// The same, for one who keeps an overview of the battle up to date.
std::string draw_board(const Battle& battle, Screen screen, Overview& overview);

}  // namespace sandtable::terminal
