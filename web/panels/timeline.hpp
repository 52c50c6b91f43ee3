#pragma once

#include "web/ui/rect.hpp"

namespace sandtable::web {

struct App;

// Each team's strength and deaths over the ticks. Clicking or dragging it travels in time.
void draw_timeline(App& app, const Rect& area);

}  // namespace sandtable::web
