#pragma once

#include <optional>

#include "core/model/battle.hpp"

namespace sandtable {

// The first cell that hides one cell's centre from another's. A line is blocked by a cell whose inside it passes, and
// not by a corner that it touches, nor by its two ends.
std::optional<Cell> screen_between(const Ground& ground, Cell from, Cell to);

inline bool flies(const Battle& battle, UnitIndex unit) {
  return unit != kNobody && battle.units[unit].travel == Travel::kFly;
}

// The same for a unit at `from` and its target, if it has one, at `to`. A flyer sees and is seen over everything.
inline std::optional<Cell> screen_between(const Battle& battle, UnitIndex viewer, Cell from, UnitIndex target,
                                          Cell to) {
  if (!battle.ground.hides() || flies(battle, viewer) || flies(battle, target)) return std::nullopt;
  return screen_between(battle.ground, from, to);
}

}  // namespace sandtable
