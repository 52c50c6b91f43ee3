#pragma once

#include "web/ui/rect.hpp"

// The bar under the board: play and step, the timeline, whose turn it is, and the one obvious button.
namespace sandtable::web {

struct App;

float transport_height(float width);
void draw_transport(App& app, const Rect& area);

void toggle_play(App& app);
void step_back(App& app);
// To the last recorded move, or from there to the end of the battle.
void go_to_end(App& app);

}  // namespace sandtable::web
