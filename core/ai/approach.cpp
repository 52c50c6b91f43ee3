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

  // Looks a little way ahead, and as far as it can if that gains no ground or only leads up to an obstacle.
  [[nodiscard]] Cell detour(Cell from, int steps) const {
    const Detour modest = detour(from, steps, kForesight);
    const bool gains = steps_across(goal - modest.best, diagonal) + steps < steps_across(goal - from, diagonal);
    if (modest.saw_all || (gains && next_free_step(board, modest.best, goal, diagonal) != modest.best)) {
      return modest.next;
    }
    return detour(from, steps, Flood::kMaxSteps - steps).next;
  }

  struct Detour {
    Cell next;
    Cell best;
    bool saw_all;  // the goal, or every cell that can be reached
  };

  // Finds the best cell in sight, then the cell within `steps` that is fewest steps from it.
  [[nodiscard]] Detour detour(Cell from, int steps, int foresight) const {
    Flood sight(board, from, steps + foresight, diagonal);
    bool growing = true;
    for (int i = 0; i < steps && growing; ++i) growing = sight.grow();
    const Cell nearby = sight.closest_to(goal);
    if (!growing || arrived(nearby)) return {nearby, nearby, true};
    const Flood reach = sight;
    for (int i = 0; i < foresight && growing; ++i) growing = sight.grow() && !touches_goal(sight);
    const Cell best = sight.closest_to(goal);
    if (reach.contains(best)) return {best, best, !growing};
    Flood back(board, best, foresight, diagonal);
    std::optional<Cell> meeting;
    for (int i = 1; i <= foresight && !meeting && back.grow(); ++i) {
      reach.for_each_near(best, i, [&](Cell cell) {
        const bool nearer = !meeting || squared_length(goal - cell) < squared_length(goal - *meeting);
        if (nearer && back.contains(cell)) meeting = cell;
      });
    }
    return {meeting.value_or(nearby), best, !growing};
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
