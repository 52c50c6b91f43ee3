#pragma once

#include <optional>

#include "core/model/battle.hpp"
#include "web/board/camera.hpp"

namespace sandtable::web {

struct App;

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

// What the board does with the pointer while a tab is open. Panning and zooming are the board's own.
class BoardTool {
 public:
  BoardTool() = default;
  BoardTool(const BoardTool&) = delete;
  BoardTool& operator=(const BoardTool&) = delete;
  virtual ~BoardTool() = default;

  // Asked as a drag begins. One that the tool does not take pans the board.
  virtual bool takes_drag(App& /*app*/, const Spot& /*origin*/) { return false; }
  virtual void handle(App& app, const BoardPointer& pointer) = 0;
  // Under and over the tokens. Widgets can go in the second.
  virtual void draw_below(App& /*app*/, const Camera& /*camera*/) {}
  virtual void draw_above(App& /*app*/, const Camera& /*camera*/) {}
};

}  // namespace sandtable::web
