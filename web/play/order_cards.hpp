#pragma once

#include "web/play/play_tool.hpp"

namespace sandtable::web {

// A tile for each thing that the unit can be told to do, which sets the tool's mode, and the keys that do the same.
void draw_order_cards(App& app, PlayTool& tool, UnitIndex unit);
void handle_order_keys(App& app, PlayTool& tool);
// The same things, each described in full.
void draw_abilities(const Battle& battle, UnitIndex unit);

}  // namespace sandtable::web
