#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>

#include "web/board/animation.hpp"
#include "web/board/cell_card.hpp"
#include "web/board/goal_bar.hpp"
#include "web/board/pointer.hpp"
#include "web/board/unit_painter.hpp"

namespace sandtable::web {

Rect cell_on_screen(const Camera& camera, Cell cell);

// The view of the board: it pans and zooms, paints the units, and turns the mouse, fingers and keys into a pointer.
class BoardView {
 public:
  // Asked as a drag begins. One that is not taken pans the board.
  using TakesDrag = std::function<bool(const Spot& origin)>;

  // The steps of a frame, which web/panels/board_panel.cpp puts together.
  BoardPointer read_pointer(const Battle& battle, const TakesDrag& takes_drag);
  void draw_units(const Battle& battle, uint64_t revision, std::span<const UnitIndex> selected);
  void draw_cursor(Cell cell) const;
  void draw_zoom_buttons();
  // Empty unless this frame is to be saved.
  std::string take_picture_name() { return std::exchange(picture_name_, {}); }

  // What is under a point of the screen, as of the last frame: for dropping something dragged from a panel.
  [[nodiscard]] Spot spot_at(const Battle& battle, ImVec2 pixel) const;
  // Brings a cell into view, and the keyboard's cursor to it.
  void point_at(Cell cell);
  // For another battle.
  void reset();
  // Downloads the next frame's board, without the controls that lie over it.
  void save_picture(std::string name) { picture_name_ = std::move(name); }
  void drop_graphics();

  Camera& camera() { return camera_; }
  Animation& animation() { return animation_; }
  GoalBar& goal_bar() { return goal_bar_; }
  CellCard& cell_card() { return cell_card_; }

 private:
  enum class Drag : std::uint8_t { kNone, kUndecided, kPan, kTool, kPinch };

  void follow_press(const TakesDrag& takes_drag, bool held, BoardPointer& pointer);
  void read_keys(const Battle& battle, BoardPointer& pointer);
  void move_cursor(const Battle& battle);
  [[nodiscard]] Spot cursor_spot(const Battle& battle) const;

  Camera camera_;
  Animation animation_;
  UnitPainter painter_;
  GoalBar goal_bar_;
  CellCard cell_card_;
  Drag drag_ = Drag::kNone;
  Spot origin_;
  Cell cursor_;
  size_t cursor_seat_ = 0;  // among the squads in the cursor's cell
  bool cursor_shown_ = false;
  std::string picture_name_;
};

}  // namespace sandtable::web
