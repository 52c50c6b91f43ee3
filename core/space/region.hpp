#pragma once

#include <vector>

#include "core/model/board.hpp"
#include "core/space/distance.hpp"

namespace sandtable {

// A rectangle of the map, corners included.
struct Region {
  Cell first;
  Cell last;

  // All that is within so many steps of a cell.
  static Region round(const Board& board, Cell centre, int steps) { return Region{centre, centre}.grown(board, steps); }

  [[nodiscard]] Region grown(const Board& board, int steps) const {
    const int more = as_range(steps);
    return {board.nearest_cell({first.x - more, first.y - more}), board.nearest_cell({last.x + more, last.y + more})};
  }

  void take_in(Cell cell) {
    first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
    last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
  }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= first.x && cell.y >= first.y && cell.x <= last.x && cell.y <= last.y;
  }
  [[nodiscard]] size_t area() const { return place_of(last) + 1; }
  [[nodiscard]] size_t place_of(Cell cell) const {
    return static_cast<size_t>(cell.y - first.y) * static_cast<size_t>(last.x - first.x + 1) +
           static_cast<size_t>(cell.x - first.x);
  }

  // Row by row.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(cell_at(x, y));
    }
  }
};

// The cells of the map that lie in a ring round one, row by row.
inline std::vector<Cell> cells_in(const Board& board, Metric metric, Cell centre, Ring ring) {
  std::vector<Cell> cells;
  Region::round(board, centre, ring.max).for_each([&](Cell cell) {
    if (ring.holds(metric, cell - centre)) cells.push_back(cell);
  });
  return cells;
}

}  // namespace sandtable
