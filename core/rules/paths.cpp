#include "core/rules/paths.hpp"

#include <optional>

namespace sandtable {
namespace {

constexpr size_t kPocket = 4096;

// Marks for the cells within some steps of one.
class Visited {
 public:
  Visited(const Board& board, Cell centre, int steps)
      : first_(board.nearest_cell({centre.x - as_range(steps), centre.y - as_range(steps)})),
        size_(board.nearest_cell({centre.x + as_range(steps), centre.y + as_range(steps)}) - first_ + cell_at(1, 1)),
        marks_(static_cast<size_t>(size_.x) * static_cast<size_t>(size_.y)) {}

  [[nodiscard]] bool has(Cell cell) const { return marks_[place_of(cell)]; }
  void add(Cell cell) { marks_[place_of(cell)] = true; }

 private:
  [[nodiscard]] size_t place_of(Cell cell) const {
    return static_cast<size_t>(cell.y - first_.y) * static_cast<size_t>(size_.x) +
           static_cast<size_t>(cell.x - first_.x);
  }

  Cell first_;
  Cell size_;
  std::vector<bool> marks_;
};

template <typename Visit>
void for_each_neighbour(Cell cell, bool diagonal, Visit visit) {
  for (size_t i = 0; i < kCompass.size(); i += diagonal ? 1 : 2) visit(cell + kCompass[i]);
}

// A*. A step lengthens the estimated path by 0, 1 or 2, so three stacks serve as the queue. Gives no answer if it has
// not found one within `budget` cells.
std::optional<bool> search(const Board& board, Cell from, Cell to, int steps, bool diagonal, size_t budget) {
  Visited visited(board, from, steps);
  std::array<std::vector<Cell>, 3> pending;
  int length = steps_across(to - from, diagonal);
  pending[length % 3].push_back(from);
  for (; length <= steps && !(pending[0].empty() && pending[1].empty() && pending[2].empty()); ++length) {
    for (std::vector<Cell>& stack = pending[length % 3]; !stack.empty();) {
      const Cell cell = stack.back();
      stack.pop_back();
      if (cell == to) return true;
      if (visited.has(cell)) continue;
      if (budget-- == 0) return std::nullopt;
      visited.add(cell);
      const int walked = length - steps_across(to - cell, diagonal);
      for_each_neighbour(cell, diagonal, [&](Cell next) {
        const int estimate = walked + 1 + steps_across(to - next, diagonal);
        if (estimate <= steps && (next == to || board.free(next)) && !visited.has(next))
          pending[estimate % 3].push_back(next);
      });
    }
  }
  return false;
}

}  // namespace

bool path_exists(const Board& board, Cell from, Cell to, int steps, bool diagonal) {
  if (steps_across(to - from, diagonal) > steps) return false;
  Cell at = from;
  while (at != to) {
    const Cell next = next_free_step(board, at, to, diagonal);
    if (next == at) break;
    at = next;
  }
  if (at == to) return true;
  // Looking from the goal first finds a walled-in one at once, where the other way would search the whole map.
  if (const std::optional<bool> answer = search(board, to, from, steps, diagonal, kPocket)) return *answer;
  return search(board, from, to, steps, diagonal, std::numeric_limits<size_t>::max()).value_or(false);
}

std::vector<Cell> reachable_cells(const Board& board, Cell from, int steps, bool diagonal) {
  Visited visited(board, from, steps);
  std::vector<Cell> cells{from};
  for (size_t done = 0; steps > 0 && done < cells.size(); --steps) {
    for (const size_t frontier = cells.size(); done < frontier; ++done) {
      for_each_neighbour(cells[done], diagonal, [&](Cell next) {
        if (next == from || !board.free(next) || visited.has(next)) return;
        visited.add(next);
        cells.push_back(next);
      });
    }
  }
  cells.erase(cells.begin());
  std::ranges::sort(cells, {}, reading_order);
  return cells;
}

// Only the rows in use are cleared.
Flood::Flood(const Board& board, Cell origin, int radius, bool diagonal)
    : origin_(origin),
      corner_(board.nearest_cell({origin.x - radius, origin.y - radius})),
      far_corner_(board.nearest_cell({origin.x + radius, origin.y + radius})),
      top_(origin.y),
      bottom_(origin.y),
      diagonal_(diagonal) {
  const int width = far_corner_.x - corner_.x + 1;
  reached_[0] = reached_[row_of(far_corner_.y + 1)] = 0;
  for (int y = corner_.y; y <= far_corner_.y; ++y) {
    open_[row_of(y)] = board.row(cell_at(corner_.x, y), width) ^ ((uint64_t{1} << width) - 1);
    reached_[row_of(y)] = y == origin.y ? columns(origin.x, origin.x) : 0;
  }
}

bool Flood::grow() {
  top_ = std::max<int>(top_ - 1, corner_.y);
  bottom_ = std::min<int>(bottom_ + 1, far_corner_.y);
  uint64_t above = 0;
  uint64_t added = 0;
  for (size_t row = row_of(top_); row <= row_of(bottom_); ++row) {
    const uint64_t here = reached_[row];
    const uint64_t column = above | here | reached_[row + 1];
    const uint64_t sideways = diagonal_ ? column : here;
    const uint64_t fresh = (column | sideways << 1 | sideways >> 1) & open_[row] & ~here;
    reached_[row] = here | fresh;
    added |= fresh;
    above = here;
  }
  return added != 0;
}

Cell Flood::closest_to(Cell goal) const {
  Cell closest = origin_;
  const auto offer = [&](int column, int y) {
    const Cell cell = cell_at(corner_.x + column, y);
    if (squared_length(goal - cell) < squared_length(goal - closest)) closest = cell;
  };
  const uint64_t west = columns(corner_.x, goal.x);
  for (int y = top_; y <= bottom_; ++y) {
    const uint64_t bits = reached_[row_of(y)];
    if ((bits & west) != 0) offer(63 - std::countl_zero(bits & west), y);
    if ((bits & ~west) != 0) offer(std::countr_zero(bits & ~west), y);
  }
  return closest;
}

}  // namespace sandtable
