#pragma once

#include "web/board/camera.hpp"
#include "web/board/pointer.hpp"

namespace sandtable::web {

struct App;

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
