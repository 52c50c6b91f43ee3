#include "core/ai/approach.hpp"

#include "core/rules/paths.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {
namespace {

constexpr int kLongestLeg = 12;
constexpr int kForesight = 9;

struct Journey {
  const Board& board;
  Cell goal;
  int margin;
  bool diagonal;

  [[nodiscard]] bool arrived(Cell cell) const { return king_steps(goal - cell) <= margin; }

  // Where `steps` lead, if the straight way is open for those and some more.
  [[nodiscard]] std::optional<Cell> straight(Cell from, int steps) const {
    Cell end = from;
    for (int walked = 0; walked < steps + kForesight && !arrived(from); ++walked) {
      const Cell next = next_free_step(board, from, goal, diagonal);
      if (next == from) return std::nullopt;
      from = next;
      if (walked < steps) end = from;
    }
    return end;
  }

  // Finds the best cell in sight, then the cell within `steps` that is fewest steps from it.
  [[nodiscard]] Cell detour(Cell from, int steps) const {
    Flood sight(board, from, steps + kForesight, diagonal);
    bool growing = true;
    for (int i = 0; i < steps && growing; ++i) growing = sight.grow();
    const Cell nearby = sight.closest_to(goal);
    if (!growing || arrived(nearby)) return nearby;
    const Flood reach = sight;
    for (int i = 0; i < kForesight && growing && !touches_goal(sight); ++i) growing = sight.grow();
    const Cell best = sight.closest_to(goal);
    if (reach.contains(best)) return best;
    Flood back(board, best, kForesight, diagonal);
    std::optional<Cell> meeting;
    for (int i = 1; i <= kForesight && !meeting && back.grow(); ++i) {
      reach.for_each_near(best, i, [&](Cell cell) {
        if (back.contains(cell) && (!meeting || squared_length(goal - cell) < squared_length(goal - *meeting)))
          meeting = cell;
      });
    }
    return meeting.value_or(nearby);
  }

  [[nodiscard]] bool touches_goal(const Flood& flood) const {
    bool found = false;
    flood.for_each_near(goal, margin, [&](Cell /*cell*/) { found = true; });
    return found;
  }
};

}  // namespace

Cell approach(const Battle& battle, UnitIndex unit, Cell goal, int margin) {
  const Journey journey{battle.board, goal, margin, battle.rules.diagonal_steps()};
  Cell at = battle.units[unit].cell;
  int pace = std::min(pace_of(battle, unit), 2 * kEverywhere);
  if (battle.squads()) {
    for (; pace > 0 && !journey.arrived(at); --pace) at = at + step_toward(goal - at, journey.diagonal);
    return at;
  }
  for (; pace > 0 && !journey.arrived(at); pace -= kLongestLeg) {
    const int steps = std::min(pace, kLongestLeg);
    const std::optional<Cell> ahead = journey.straight(at, steps);
    const Cell next = ahead ? *ahead : journey.detour(at, steps);
    if (next == at) break;
    at = next;
  }
  return at;
}

}  // namespace sandtable
