#pragma once

#include "web/ui/rect.hpp"

// The bar under the board: play and step, the timeline, whose turn it is, and the one obvious button.
namespace sandtable::web {

struct App;

float transport_height(float width);
void draw_transport(App& app, const Rect& area);

}  // namespace sandtable::web
