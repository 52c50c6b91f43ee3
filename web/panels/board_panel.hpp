#pragma once

#include "web/app/tool.hpp"

namespace sandtable::web {

// The open battle on the board, with the pointer handed to a tab's tool.
void draw_board_panel(App& app, const Rect& whole, BoardTool& tool);

}  // namespace sandtable::web
