#pragma once

#include <array>

#include "core/space/gait.hpp"

namespace sandtable {

// A short Reach for the controllers, which need thousands a turn: a bit for each cell, spreading a row at a time.
class Flood {
 public:
  static constexpr int kMaxSteps = 27;

  // It starts as `origin` alone, and may grow `radius` times.
  Flood(const Board& board, Cell origin, int radius, Gait gait);

  // The cells that a move over any ground may end on unhurt, and its origin.
  Flood(const Battle& battle, const Unit& unit, Cell origin, int pace, int radius);

  // One more step; false if that reaches nothing new.
  bool grow();

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.y >= top_ && cell.y <= bottom_ && (reached_[row_of(cell.y)] & columns(cell.x, cell.x)) != 0;
  }

  // Row by row, those in the square round a cell.
  template <typename Visit>
  void for_each_near(Cell centre, int radius, Visit visit) const {
    const uint64_t wanted = columns(centre.x - radius, centre.x + radius);
    const int last = std::min(bottom_, centre.y + radius);
    for (int y = std::max(top_, centre.y - radius); y <= last; ++y) {
      for (uint64_t bits = reached_[row_of(y)] & wanted; bits != 0; bits &= bits - 1) {
        visit(cell_at(corner_.x + std::countr_zero(bits), y));
      }
    }
  }

  // The same for the edge of that square.
  template <typename Visit>
  void for_each_at(Cell centre, int radius, Visit visit) const {
    const uint64_t whole = columns(centre.x - radius, centre.x + radius);
    const uint64_t ends = whole & ~columns(centre.x - radius + 1, centre.x + radius - 1);
    const int last = std::min(bottom_, centre.y + radius);
    for (int y = std::max(top_, centre.y - radius); y <= last; ++y) {
      const uint64_t wanted = std::abs(y - centre.y) == radius ? whole : ends;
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
  Gait gait_;
  Rows open_;
  Rows reached_;
};

}  // namespace sandtable
