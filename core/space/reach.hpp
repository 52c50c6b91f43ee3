#pragma once

#include <vector>

#include "core/space/gait.hpp"
#include "core/space/region.hpp"

namespace sandtable {

// How many steps each cell of a region is from the nearest of some others, over open cells, and by which route.
class Reach {
 public:
  static constexpr uint32_t kNoWay = std::numeric_limits<uint32_t>::max();

  // The origins need not be open.
  template <typename Open>
  Reach(Region region, std::vector<Cell> origins, uint32_t most_steps, Gait gait, Open open)
      : region_(region), gait_(gait), steps_(region.area(), kNoWay) {
    for (const Cell origin : origins) steps_[region_.place_of(origin)] = 0;
    std::vector<Cell> frontier;
    for (uint32_t step = 1; step <= most_steps && !origins.empty(); ++step) {
      for (const Cell cell : origins) {
        gait.for_each_neighbour(cell, [&](Cell next) {
          if (!region_.contains(next) || steps_[region_.place_of(next)] != kNoWay || !open(next)) return;
          steps_[region_.place_of(next)] = step;
          frontier.push_back(next);
        });
      }
      origins.swap(frontier);
      frontier.clear();
    }
  }

  // A unit's move: from one cell, over free ones.
  Reach(const Board& board, Cell from, int steps, Gait gait)
      : Reach(Region::round(board, from, steps), {from}, static_cast<uint32_t>(steps), gait,
              [&](Cell cell) { return !board.taken(cell); }) {}

  [[nodiscard]] uint32_t steps_to(Cell cell) const {
    return region_.contains(cell) ? steps_[region_.place_of(cell)] : kNoWay;
  }

  [[nodiscard]] size_t area() const { return steps_.size(); }

  // All that are reached but the origins, row by row.
  [[nodiscard]] std::vector<Cell> cells() const;

  // From an origin to the cell, both included, as straight as may be. Empty if there is none.
  [[nodiscard]] std::vector<Cell> route_to(Cell cell) const;

 private:
  Region region_;
  Gait gait_;
  std::vector<uint32_t> steps_;
};

// What a Reach of so many steps gives as its route. Widening the search spares a short move a search of the whole map.
template <typename Open>
std::vector<Cell> route_between(const Board& board, Cell from, Cell to, int most_steps, Gait gait, Open open) {
  for (int64_t wanted = gait.steps(to - from) + 1;; wanted *= 2) {
    const auto steps = static_cast<int>(std::min<int64_t>(wanted, most_steps));
    const Reach reach(Region::round(board, from, steps), {from}, static_cast<uint32_t>(steps), gait, open);
    if (reach.steps_to(to) != Reach::kNoWay || steps == most_steps) return reach.route_to(to);
  }
}

// A squad's way, which goes round nothing: toward `goal`, as far as `end`. Both ends are included.
inline std::vector<Cell> straight_route(Cell from, Cell goal, Cell end, Gait gait) {
  std::vector<Cell> route{from};
  while (route.back() != end) route.push_back(route.back() + gait.toward(goal - route.back()));
  return route;
}

// Whether a Reach would have this free cell, at far less cost on a large map.
bool path_exists(const Board& board, Cell from, Cell to, int steps, Gait gait);

}  // namespace sandtable
