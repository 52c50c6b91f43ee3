#pragma once

#include <span>

#include "core/model/geometry.hpp"

namespace sandtable {

// The way up that a team holds the map: one of its eight turns and mirror images. Between equal choices a unit takes
// the cell that comes first, row by row, on its own team's map, so a mirrored battle is played as the mirror image.
class Bearing {
 public:
  struct Clue {
    int64_t x = 0;
    int64_t y = 0;
  };

  // North is up.
  constexpr Bearing() = default;

  // The first clue points as nearly to the right as it can, and down. Later ones settle what it leaves open.
  explicit Bearing(std::span<const Clue> clues) {
    for (size_t i = clues.size(); i-- > 0;) {
      const auto [x, y] = clues[i];
      if (x != 0) east_ = x < 0 ? -1 : 1;
      if (y != 0) south_ = y < 0 ? -1 : 1;
      if (std::abs(x) != std::abs(y)) sideways_ = std::abs(y) > std::abs(x);
    }
  }

  // Whether its rows run north and south.
  [[nodiscard]] bool sideways() const { return sideways_; }

  // These two take an offset to the team's map, and back.
  [[nodiscard]] Cell as_seen(Cell offset) const { return swapped(flipped(offset)); }
  [[nodiscard]] Cell on_map(Cell seen) const { return flipped(swapped(seen)); }

  // The eight neighbours' offsets, clockwise from the top.
  [[nodiscard]] std::array<Cell, 8> compass() const {
    std::array<Cell, 8> steps;
    std::ranges::transform(kCompass, steps.begin(), [&](Cell step) { return on_map(step); });
    return steps;
  }

  [[nodiscard]] int order(Cell cell) const { return reading_order(as_seen(cell)); }

 private:
  [[nodiscard]] Cell flipped(Cell offset) const { return cell_at(offset.x * east_, offset.y * south_); }
  [[nodiscard]] Cell swapped(Cell offset) const { return sideways_ ? Cell{offset.y, offset.x} : offset; }

  signed char east_ : 2 = 1;
  signed char south_ : 2 = 1;
  bool sideways_ : 1 = false;
};

}  // namespace sandtable
