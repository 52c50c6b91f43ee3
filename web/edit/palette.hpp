#pragma once

#include "web/edit/workbench.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web::edit {

// The tools, the teams, and everything that can be put on the board.
void draw_palette(App& app, Workbench& bench, const Rect& area);

}  // namespace sandtable::web::edit
