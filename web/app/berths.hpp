#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/public/battle.hpp"

// Finding ground for a new unit, and saying why there is none.
namespace sandtable::web {

// The nearest free cell that this way of travel can enter, apart from those that are spoken for.
std::optional<Cell> berth_near(const Battle& battle, Cell wanted, Travel travel, std::span<const Cell> spoken_for = {});
std::string no_berth(Travel travel);
// Of a cell that it cannot enter.
std::string why_barred(const Battle& battle, Cell cell, Travel travel);

}  // namespace sandtable::web
