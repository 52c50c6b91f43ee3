#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/public/battle.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web::edit {

// The cells that a drag has passed over, each once.
class Trail {
 public:
  Trail() = default;
  explicit Trail(ImVec2 start) : end_(start) {}

  // A quick hand jumps over cells between two frames.
  void extend(const Board& board, ImVec2 to) {
    const ImVec2 size(static_cast<float>(board.width()), static_cast<float>(board.height()));
    to = ImClamp(to, {-1, -1}, size + ImVec2(1, 1));
    const int steps = 1 + static_cast<int>(std::max(std::abs(to.x - end_.x), std::abs(to.y - end_.y)));
    for (int step = 0; step <= steps; ++step) {
      const ImVec2 place = ImFloor(ImLerp(end_, to, static_cast<float>(step) / static_cast<float>(steps)));
      const Cell cell = cell_at(static_cast<int>(place.x), static_cast<int>(place.y));
      if (board.contains(cell) && !std::ranges::contains(cells_, cell)) cells_.push_back(cell);
    }
    end_ = to;
  }

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

 private:
  std::vector<Cell> cells_;
  ImVec2 end_;
};

}  // namespace sandtable::web::edit
