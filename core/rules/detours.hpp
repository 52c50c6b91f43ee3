#pragma once

#include <optional>

#include "core/rules/play.hpp"

namespace sandtable {

// A move along the shortest way of any length, for an individual that heading straight for its goal would get nowhere.
// Format 1 has none.
struct Detour {
  Cell to;  // its own cell while it waits for friends to clear the way
  uint32_t steps_left = 0;
};

// To the nearest place from which it can wound somebody, if it cannot wound `nearest`, or a wall stands between them.
// `blocked` tells that a look close by has found no way on.
std::optional<Detour> detour_to_enemy(const Battle& battle, UnitIndex unit, UnitIndex nearest, bool blocked = false);

// For good. Whoever is only held up for a while, or cannot be hurt, counts as a wall once the battle has jammed.
inline bool stays_put(const Battle& battle, const Unit& unit) {
  return (!battle.turn_based() && !unit.marching && !unit.advancing) || unit.stats[Stat::kSpeed] == 0;
}

// These two bound what charts cost in a tick.
bool is_full(const Atlas& atlas);
Tick rounds_to_keep(const Reach& chart);

// To the goal of its march.
std::optional<Detour> detour_to_goal(const Battle& battle, UnitIndex unit);

}  // namespace sandtable
