#include "core/space/flood.hpp"

#include "core/space/footing.hpp"

namespace sandtable {

// Only the rows in use are cleared.
Flood::Flood(const Board& board, Cell origin, int radius, Gait gait)
    : origin_(origin),
      corner_(board.nearest_cell({origin.x - radius, origin.y - radius})),
      far_corner_(board.nearest_cell({origin.x + radius, origin.y + radius})),
      top_(origin.y),
      bottom_(origin.y),
      gait_(gait) {
  const int width = far_corner_.x - corner_.x + 1;
  const uint64_t all = (uint64_t{1} << width) - 1;
  size_t row = 0;
  reached_[0] = 0;
  board.for_each_row(corner_, width, far_corner_.y - corner_.y + 1, [&](uint64_t taken) {
    open_[++row] = taken ^ all;
    reached_[row] = 0;
  });
  reached_[row + 1] = 0;
  reached_[row_of(origin.y)] = uint64_t{1} << (origin.x - corner_.x);
}

Flood::Flood(const Battle& battle, const Unit& unit, Cell origin, int pace, int radius)
    : Flood(battle.board, origin, radius, gait_of(battle, unit.team)) {
  if (radius == 0) return;
  top_ = corner_.y;
  bottom_ = far_corner_.y;
  Footing(battle, unit).for_each_safe_stop(origin, pace, radius, [&](Cell cell) {
    reached_[row_of(cell.y)] |= columns(cell.x, cell.x);
  });
}

bool Flood::grow() {
  top_ = std::max<int>(top_ - 1, corner_.y);
  bottom_ = std::min<int>(bottom_ + 1, far_corner_.y);
  uint64_t above = 0;
  uint64_t added = 0;
  for (size_t row = row_of(top_); row <= row_of(bottom_); ++row) {
    const uint64_t here = reached_[row];
    const uint64_t column = above | here | reached_[row + 1];
    const uint64_t sideways = gait_.diagonal ? column : here;
    const uint64_t fresh = (column | sideways << 1 | sideways >> 1) & open_[row] & ~here;
    reached_[row] = here | fresh;
    added |= fresh;
    above = here;
  }
  return added != 0;
}

Cell Flood::closest_to(Cell goal) const {
  Cell closest = origin_;
  int least = squared_length(goal - origin_);
  const auto offer = [&](int column, int y) {
    const Cell cell = cell_at(corner_.x + column, y);
    const int measure = squared_length(goal - cell);
    if (measure > least) return;
    if (measure == least && (closest == origin_ || gait_.bearing.order(cell) > gait_.bearing.order(closest))) return;
    closest = cell;
    least = measure;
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
