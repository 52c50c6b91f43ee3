#pragma once

#include <memory>

#include "core/space/reach.hpp"

namespace sandtable {

// The ways across a painted ground to one cell, as if nobody stood on it. They are worked out once, and shared by all
// units and all copies of the battle.

// What a way counts for a cell: its cost, and more if it hurts. 0 where it is closed.
inline uint32_t burden_of(const Going& going, Travel travel) {
  constexpr uint32_t kBurdenOfHurt = 12;
  const uint32_t cost = going.cost(travel);
  return cost != 0 && going.hurts_on(travel) ? cost + kBurdenOfHurt : cost;
}

bool connected(const Battle& battle, Travel travel, Cell from, Cell to);

// A goal that stays is worth a chart of the whole map, unless there are too many units for one each.
enum class Quest : uint8_t { kFixed, kFleeting };

// A chart whose costs fall from `from` toward the goal, as far as a cost of 0: the goal, or the start of the next leg.
// Null if no way leads there. It lasts until the next call.
const Reach* leg_toward(const Battle& battle, Travel travel, Cell from, Cell goal, Quest quest = Quest::kFixed);

}  // namespace sandtable
