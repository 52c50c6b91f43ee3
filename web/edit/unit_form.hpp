#pragma once

#include "web/edit/workbench.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web::edit {

// The selected units' team, mount, facing, orders and stats.
void draw_unit_form(App& app, Workbench& bench, const Rect& area);

}  // namespace sandtable::web::edit
