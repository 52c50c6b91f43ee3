#pragma once

#include "core/model/battle.hpp"

namespace sandtable {

// Where one move takes a unit on its way to within `margin` cells of the goal; its own cell if it cannot get nearer.
// An individual goes round whatever it can see a little beyond that move. A squad goes straight.
Cell approach(const Battle& battle, UnitIndex unit, Cell goal, int margin);

}  // namespace sandtable
