#pragma once

#include "web/app/tab.hpp"

namespace sandtable::web {

struct App;

// Who wins from the moment shown, and what each unit is left with.
Pane odds_pane(App& app, Pane::Place place, float width);

}  // namespace sandtable::web
