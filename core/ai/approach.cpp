#include "core/ai/approach.hpp"

#include "core/rules/traits.hpp"
#include "core/space/flood.hpp"

namespace sandtable {
namespace {

constexpr int kLongestLeg = 12;
constexpr int kForesight = 9;

struct Journey {
  const Board& board;
  Cell goal;
  int margin;
  Gait gait;

  [[nodiscard]] bool arrived(Cell cell) const { return king_steps(goal - cell) <= margin; }

  // Where `steps` lead, if the straight way is open for those and some more.
  [[nodiscard]] std::optional<Cell> straight(Cell from, int steps) const {
    return gait.diagonal ? straight(from, steps, {true, gait.bearing}) : straight(from, steps, {false, gait.bearing});
  }

  // Each gait has a copy of its own, which the compiler folds.
  [[gnu::always_inline, nodiscard]] std::optional<Cell> straight(Cell from, int steps, Gait folded) const {
    Cell end = from;
    for (int walked = 0; walked < steps + kForesight && !arrived(from); ++walked) {
      const Cell next = folded.next_free_step(board, from, goal);
      if (next == from) return std::nullopt;
      from = next;
      if (walked < steps) end = from;
    }
    return end;
  }

  // Looks a little way ahead, and as far as it can if that gains no ground or only leads up to an obstacle.
  [[nodiscard]] Cell round_about(Cell from, int steps) const {
    const Glimpse modest = round_about(from, steps, kForesight);
    const bool gains = gait.steps(goal - modest.best) + steps < gait.steps(goal - from);
    if (modest.saw_all || (gains && gait.next_free_step(board, modest.best, goal) != modest.best)) {
      return modest.next;
    }
    return round_about(from, steps, Flood::kMaxSteps - steps).next;
  }

  struct Glimpse {
    Cell next;
    Cell best;
    bool saw_all;  // the goal, or every cell that can be reached
  };

  // Finds the best cell in sight, then the cell within `steps` that is fewest steps from it.
  [[nodiscard]] Glimpse round_about(Cell from, int steps, int foresight) const {
    Flood sight(board, from, steps + foresight, gait);
    bool growing = true;
    for (int i = 0; i < steps && growing; ++i) growing = sight.grow();
    const Cell nearby = sight.closest_to(goal);
    if (!growing || arrived(nearby)) return {nearby, nearby, true};
    const Flood reach = sight;
    for (int i = 0; i < foresight && growing; ++i) growing = sight.grow() && !touches_goal(sight);
    const Cell best = sight.closest_to(goal);
    if (reach.contains(best)) return {best, best, !growing};
    Flood back(board, best, foresight, gait);
    std::optional<Cell> meeting;
    for (int i = 1; i <= foresight && !meeting && back.grow(); ++i) {
      reach.for_each_near(best, i, [&](Cell cell) {
        if (back.contains(cell) && (!meeting || nearer(gait.bearing, goal, cell, *meeting))) meeting = cell;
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
  const Journey journey{battle.board, goal, margin, gait_of(battle, battle.units[unit].team)};
  Cell at = battle.units[unit].cell;
  int pace = std::min(pace_of(battle, unit), 2 * kEverywhere);
  if (battle.squads()) {
    for (; pace > 0 && !journey.arrived(at); --pace) at = at + journey.gait.toward(goal - at);
    return at;
  }
  for (; pace > 0 && !journey.arrived(at); pace -= kLongestLeg) {
    const int steps = std::min(pace, kLongestLeg);
    const std::optional<Cell> ahead = journey.straight(at, steps);
    const Cell next = ahead ? *ahead : journey.round_about(at, steps);
    if (next == at) break;
    at = next;
  }
  return at;
}

}  // namespace sandtable
