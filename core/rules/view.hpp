#pragma once

#include <functional>

#include "core/model/battle.hpp"

namespace sandtable {

// Visits at least each living unit within so many steps that no terrain hides from the cell, and some more than once.
// It gives up, and returns false, once it has looked at `patience` cells.
bool for_each_in_view(const Battle& battle, Cell from, int steps, int64_t patience,
                      const std::function<bool(UnitIndex)>& visit);

}  // namespace sandtable
