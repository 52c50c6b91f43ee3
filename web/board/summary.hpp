#pragma once

#include <string>

#include "core/public/battle.hpp"

namespace sandtable::web {

// For a screen reader: "Vampire 4, Blue, at (8, 6), 61 HP".
std::string unit_summary(const Battle& battle, UnitIndex unit);

}  // namespace sandtable::web
