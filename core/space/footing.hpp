#pragma once

#include "core/space/reach.hpp"

namespace sandtable {

// Whether a unit's moves depend on more than which cells are taken.
inline bool minds_the_ground(const Battle& battle, const Unit& unit) {
  return battle.influence.rough && (battle.ground.painted() || unit.travel != Travel::kWalk);
}

// How the ground, and the units on it, let one unit move.
class Footing {
 public:
  Footing(const Battle& battle, const Unit& unit)
      : battle_(battle),
        travel_(unit.travel),
        passes_units_(battle.shares_cells() || unit.travel == Travel::kFly),
        gait_(gait_of(battle, unit.team)) {}

  [[nodiscard]] Gait gait() const { return gait_; }

  // Of entering a cell of the map; 0 if it cannot.
  [[nodiscard]] uint32_t toll(Cell cell) const {
    return passes_units_ || !battle_.board.taken(cell) ? battle_.ground.cost(cell, travel_) : 0;
  }
  [[nodiscard]] bool may_stop_on(Cell cell) const { return battle_.shares_cells() || !battle_.board.taken(cell); }
  [[nodiscard]] bool hurts(Cell cell) const { return battle_.ground.going(cell).hurts_on(travel_); }

  // Whether the straight way is as good as bare and empty ground, so that none is better.
  [[nodiscard]] bool plain_between(Cell from, Cell to) const {
    while (from != to) {
      from = from + gait_.toward(to - from);
      if (toll(from) != 1 || hurts(from)) return false;
    }
    return true;
  }

  // The cells that a move passes or ends on, looking no farther than `horizon`.
  [[nodiscard]] Reach reach(Cell from, int pace, int horizon = kEverywhere) const;

  // Those that it may end on, but for any whose route enters a cell that hurts.
  template <typename Visit>
  void for_each_safe_stop(Cell from, int pace, int horizon, Visit visit) const {
    const Reach any = reach(from, pace, horizon);
    const std::optional<Reach> safe = safe_reach(from, pace, horizon);
    any.for_each_cell([&](Cell cell) {
      if (may_stop_on(cell) && (!safe || safe->cost_to(cell) == any.cost_to(cell))) visit(cell);
    });
  }

  // The cheapest that a move can afford, with both its ends; empty if there is none. Of equally cheap ones it is that
  // which hurts least, and then the straightest.
  [[nodiscard]] std::vector<Cell> route(Cell from, Cell to, int pace) const;
  [[nodiscard]] bool has_route(Cell from, Cell to, int pace) const;

 private:
  // Nothing where no cell can hurt it.
  [[nodiscard]] std::optional<Reach> safe_reach(Cell from, int pace, int horizon) const;
  [[nodiscard]] std::vector<Cell> any_cheapest(Cell from, Cell to, int pace) const;

  const Battle& battle_;
  Travel travel_;
  bool passes_units_;
  Gait gait_;
};

}  // namespace sandtable
