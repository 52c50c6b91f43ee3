#pragma once

#include "web/edit/workbench.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web::edit {

// The battle's title, size, controllers and rules.
void draw_rules_form(App& app, const Rect& area);

}  // namespace sandtable::web::edit
