#include "core/rules/nearby.hpp"

namespace sandtable {
namespace {

constexpr size_t kFewUnits = 32;

}  // namespace

UnitIndex nearest_enemy(const Battle& battle, Cell from, TeamIndex team, int range) {
  const auto measure = [metric = battle.rules.metric()](Cell offset) {
    return static_cast<uint64_t>(remoteness(metric, offset)) << 32 | static_cast<uint64_t>(squared_length(offset));
  };
  const uint64_t nothing = static_cast<uint64_t>(remoteness_of_range(battle.rules.metric(), range)) << 32 | 0xffffffff;
  uint64_t least = nothing;
  Cell nearest;
  const auto offer = [&](Cell cell) {
    const uint64_t measured = measure(cell - from);
    if (measured > least || (measured == least && reading_order(cell) > reading_order(nearest))) return;
    least = measured;
    nearest = cell;
  };
  if (battle.present.size() <= kFewUnits) {
    battle.for_each_living([&](UnitIndex unit) {
      if (battle.units[unit].team != team) offer(battle.units[unit].cell);
    });
  } else {
    battle.enemy_index().search(battle.board, from, team, least, measure, [&](Cell cell) {
      if (battle.rivals(cell, team).count != 0) offer(cell);
    });
  }
  return least == nothing ? kNobody : battle.rivals(nearest, team).weakest;
}

bool enemy_adjacent(const Battle& battle, Cell cell, TeamIndex team) {
  bool found = false;
  for_each_within(battle, cell, {1, 1}, [&](UnitIndex unit) { found |= battle.units[unit].team != team; });
  return found;
}

}  // namespace sandtable
