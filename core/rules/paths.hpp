#pragma once

#include <array>
#include <vector>

#include "core/model/board.hpp"

namespace sandtable {

// One step toward an offset: by the sign of each axis, or along the longer one where there are no diagonal steps.
inline Cell step_toward(Cell offset, bool diagonal) {
  if (diagonal) return cell_at(sign(offset.x), sign(offset.y));
  return std::abs(offset.x) >= std::abs(offset.y) ? cell_at(sign(offset.x), 0) : cell_at(0, sign(offset.y));
}

inline int steps_across(Cell offset, bool diagonal) { return diagonal ? king_steps(offset) : rook_steps(offset); }

// A step onto a free cell that is a step nearer the goal; `from` itself if there is none.
inline Cell next_free_step(const Board& board, Cell from, Cell goal, bool diagonal) {
  const Cell offset = goal - from;
  const Cell first = step_toward(offset, diagonal);
  if (!board.taken(from + first)) return from + first;
  const Cell second = diagonal ? step_toward(offset, false) : step_toward(offset, true) - first;
  const bool nearer = steps_across(offset - second, diagonal) < steps_across(offset, diagonal);
  return nearer && !board.taken(from + second) ? from + second : from;
}

inline bool boxed_in(const Board& board, Cell cell, bool diagonal) {
  for (size_t i = 0; i < kCompass.size(); i += diagonal ? 1 : 2) {
    if (board.free(cell + kCompass[i])) return false;
  }
  return true;
}

// Whether a free cell can be reached in so many steps over free cells.
bool path_exists(const Board& board, Cell from, Cell to, int steps, bool diagonal);

// Every free cell that can, row by row.
std::vector<Cell> reachable_cells(const Board& board, Cell from, int steps, bool diagonal);

// The cells that can be reached from one, as a bit each, spreading a whole row at a time.
class Flood {
 public:
  static constexpr int kMaxSteps = 27;

  // It starts as `origin` alone, and may grow `radius` times.
  Flood(const Board& board, Cell origin, int radius, bool diagonal);

  // One more step; false if that reaches nothing new.
  bool grow();

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.y >= top_ && cell.y <= bottom_ && (reached_[row_of(cell.y)] & columns(cell.x, cell.x)) != 0;
  }

  // Row by row, those in the square round a cell.
  template <typename Visit>
  void for_each_near(Cell centre, int radius, Visit visit) const {
    const uint64_t wanted = columns(centre.x - radius, centre.x + radius);
    for (int y = std::max(top_, centre.y - radius); y <= std::min(bottom_, centre.y + radius); ++y) {
      for (uint64_t bits = reached_[row_of(y)] & wanted; bits != 0; bits &= bits - 1) {
        visit(cell_at(corner_.x + std::countr_zero(bits), y));
      }
    }
  }

  // In a straight line; the origin wins a tie.
  [[nodiscard]] Cell closest_to(Cell goal) const;

 private:
  // There is an empty row above the first and below the last.
  using Rows = std::array<uint64_t, 2 * kMaxSteps + 3>;

  [[nodiscard]] size_t row_of(int y) const { return static_cast<size_t>(y - corner_.y) + 1; }
  [[nodiscard]] uint64_t columns(int first_x, int last_x) const {
    const auto below = [&](int x) { return (uint64_t{1} << std::clamp(x - corner_.x, 0, 63)) - 1; };
    return below(last_x + 1) & ~below(first_x);
  }

  Cell origin_;
  Cell corner_;
  Cell far_corner_;
  int top_;  // the rows reached so far
  int bottom_;
  bool diagonal_;
  Rows open_;
  Rows reached_;
};

}  // namespace sandtable
