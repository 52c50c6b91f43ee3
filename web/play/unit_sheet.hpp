#pragma once

#include "core/model/battle.hpp"

// The parts of the inspector that only describe a unit. Each takes the next rows of the current panel.
namespace sandtable::web {

void draw_portrait(const Battle& battle, UnitIndex unit);
void draw_stats(const Battle& battle, UnitIndex unit);
// Traits, form, mount, statuses, and whom it watches.
void draw_traits(const Battle& battle, UnitIndex unit);

}  // namespace sandtable::web
