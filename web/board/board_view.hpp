#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "web/board/animation.hpp"
#include "web/board/tool.hpp"
#include "web/board/unit_painter.hpp"

namespace sandtable::web {

// The board: draws the battle, pans and zooms, and turns the mouse, fingers and keys into a pointer for a tool.
class BoardView {
 public:
  void draw(App& app, const Rect& area, BoardTool& tool);

  // What is under a point of the screen, as of the last frame: for dropping something dragged from a panel.
  [[nodiscard]] Spot spot_at(const Battle& battle, ImVec2 pixel) const;
  // Brings a cell into view, and the keyboard's cursor to it.
  void point_at(Cell cell);
  // For another battle.
  void reset();
  // Downloads the next frame's board, without the controls that lie over it.
  void save_picture(std::string name) { picture_name_ = std::move(name); }
  void drop_graphics() { painter_.drop_graphics(); }

  Camera& camera() { return camera_; }
  Animation& animation() { return animation_; }

 private:
  enum class Drag : std::uint8_t { kNone, kUndecided, kPan, kTool, kPinch };

  BoardPointer read_pointer(App& app, BoardTool& tool);
  void follow_press(App& app, BoardTool& tool, bool held, BoardPointer& pointer);
  void read_keys(const Battle& battle, BoardPointer& pointer);
  void move_cursor(const Battle& battle);
  [[nodiscard]] Spot cursor_spot(const Battle& battle) const;
  void draw_zoom_buttons();

  Camera camera_;
  Animation animation_;
  UnitPainter painter_;
  Drag drag_ = Drag::kNone;
  Spot origin_;
  Cell cursor_;
  size_t cursor_seat_ = 0;  // among the squads in the cursor's cell
  bool cursor_shown_ = false;
  std::string picture_name_;
};

}  // namespace sandtable::web
