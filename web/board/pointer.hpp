#pragma once

#include <optional>

#include "core/public/battle.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web {

// A spot on the board, and what is there.
struct Spot {
  ImVec2 place;
  std::optional<Cell> cell;  // none off the map
  UnitIndex unit = kNobody;
};

// The mouse, a finger or the keyboard's cursor, in this frame.
struct BoardPointer {
  Spot at;               // has no cell while the pointer is elsewhere
  Spot origin;           // where the press began
  bool clicked = false;  // a press and release in one place, a tap, or Enter
  bool right_clicked = false;
  bool dragging = false;  // these two only for a drag that the tool has taken
  bool dropped = false;
  bool by_touch = false;
  bool by_keyboard = false;
};

}  // namespace sandtable::web
