#pragma once

#include "web/ui/rect.hpp"

namespace sandtable::web {

struct App;

void draw_top_bar(App& app, const Rect& area);

}  // namespace sandtable::web
