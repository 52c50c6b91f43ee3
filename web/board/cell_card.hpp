#pragma once

#include <optional>

#include "web/board/camera.hpp"
#include "web/board/pointer.hpp"

namespace sandtable::web {

// Tells the terrain of the cell that is pointed at, in a corner of the board. It takes no clicks.
class CellCard {
 public:
  void draw(const Battle& battle, const Camera& camera, const BoardPointer& pointer);

 private:
  // A finger cannot hover, so the cell that it tapped is told for a while.
  std::optional<Cell> tapped_;
  double tapped_at_ = 0;
};

}  // namespace sandtable::web
