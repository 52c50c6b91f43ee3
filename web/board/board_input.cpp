#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/public/words.hpp"
#include "web/board/board_view.hpp"
#include "web/board/summary.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/input.hpp"
#include "web/ui/language.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr std::array<std::pair<ImGuiKey, Direction>, 4> kArrows{{{ImGuiKey_UpArrow, Direction::kN},
                                                                 {ImGuiKey_RightArrow, Direction::kE},
                                                                 {ImGuiKey_DownArrow, Direction::kS},
                                                                 {ImGuiKey_LeftArrow, Direction::kW}}};

void announce_spot(const Battle& battle, const Spot& spot) {
  const std::string cell = translated(cell_name(as_point(*spot.cell)));
  std::string words = spot.unit == kNobody ? tr("{0}, empty", cell) : unit_summary(battle, spot.unit);
  if (const TerrainIndex terrain = battle.ground.at(*spot.cell); terrain != kBare) {
    const Catalog& catalog = *battle.catalog;
    words += ". " + translated(terrain_name(catalog, terrain)) + ". " +
             translated(describe(catalog, catalog.terrains[terrain]));
  }
  browser::announce(words);
}

}  // namespace

Spot BoardView::spot_at(const Battle& battle, ImVec2 pixel) const {
  Spot spot{.place = camera_.to_board(pixel)};
  if (!camera_.viewport().Contains(pixel) || !camera_.visible_cells().Contains(spot.place)) return spot;
  const Cell cell = cell_at(static_cast<int>(spot.place.x), static_cast<int>(spot.place.y));
  if (!battle.board.contains(cell)) return spot;
  spot.cell = cell;
  std::vector<Seat> seats;
  seats_in(battle, cell, seats);
  const auto nearest =
      std::ranges::min_element(seats, {}, [&](const Seat& seat) { return ImLengthSqr(seat.place - spot.place); });
  if (nearest != seats.end()) spot.unit = nearest->unit;
  return spot;
}

void BoardView::follow_press(const TakesDrag& takes_drag, bool held, BoardPointer& pointer) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActivated()) {
    drag_ = Drag::kUndecided;
    origin_ = pointer.at;
  }
  const ImGuiMouseButton button = ImGui::GetCurrentContext()->ActiveIdMouseButton;
  if (drag_ == Drag::kUndecided && held && ImGui::IsMouseDragPastThreshold(button, pointer.by_touch ? 10 : 5)) {
    drag_ = button == ImGuiMouseButton_Left && takes_drag(origin_) ? Drag::kTool : Drag::kPan;
  }
  if (drag_ == Drag::kPan && ImGui::IsMousePosValid()) {
    camera_.pan(io.MousePos - camera_.to_screen(origin_.place));
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
  pointer.origin = origin_;
  pointer.dragging = drag_ == Drag::kTool && held;
  if (held) return;
  pointer.dropped = drag_ == Drag::kTool;
  pointer.clicked = drag_ == Drag::kUndecided && io.MouseReleased[ImGuiMouseButton_Left];
  pointer.right_clicked = drag_ == Drag::kUndecided && io.MouseReleased[ImGuiMouseButton_Right];
  drag_ = Drag::kNone;
}

BoardPointer BoardView::read_pointer(const Battle& battle, const TakesDrag& takes_drag) {
  const ImGuiIO& io = ImGui::GetIO();
  const ImGuiID id = ui::id_of("board.surface");
  bool hovered = false;
  bool held = false;
  ImGui::ItemAdd(camera_.viewport(), id, nullptr, ImGuiItemFlags_NoNav);
  ImGui::ButtonBehavior(camera_.viewport(), id, &hovered, &held, ImGuiButtonFlags_MouseButtonMask_);

  if (const std::optional<input::Pinch> pinch = input::take_pinch()) {
    drag_ = Drag::kPinch;
    if (camera_.viewport().Contains(pinch->centre)) {
      camera_.pan(pinch->shift);
      camera_.zoom(pinch->scale, pinch->centre);
    }
    return {.by_touch = true};
  }
  if (hovered) {
    camera_.zoom(std::pow(1.2F, io.MouseWheel), io.MousePos);
    camera_.pan({io.MouseWheelH * 60, 0});
  }
  BoardPointer pointer{.by_touch = input::by_touch()};
  if (hovered || drag_ != Drag::kNone) pointer.at = spot_at(battle, io.MousePos);
  if (hovered && (ImLengthSqr(io.MouseDelta) > 0 || held)) cursor_shown_ = false;
  follow_press(takes_drag, held, pointer);
  if (pointer.clicked && pointer.at.cell) cursor_ = *pointer.at.cell;
  if (drag_ == Drag::kPan) pointer.at = {};
  if (!ui::keyboard_is_on_widget()) read_keys(battle, pointer);
  return pointer;
}

Spot BoardView::cursor_spot(const Battle& battle) const {
  std::vector<Seat> seats;
  seats_in(battle, cursor_, seats);
  const Seat seat = seats.empty() ? Seat{.place = centre_of(cursor_)} : seats[cursor_seat_ % seats.size()];
  return {.place = seat.place, .cell = cursor_, .unit = seat.unit};
}

void BoardView::move_cursor(const Battle& battle) {
  bool moved = false;
  for (const auto& [key, direction] : kArrows) {
    const int stride = ui::hotkey(key, true) ? 1 : (ui::hotkey(ImGuiMod_Shift | key, true) ? 10 : 0);
    const Cell step = offset_of(direction);
    cursor_ = battle.board.nearest_cell({.x = cursor_.x + (step.x * stride), .y = cursor_.y + (step.y * stride)});
    moved = moved || stride != 0;
  }
  const bool next_seat = ui::hotkey(ImGuiKey_C);
  if (!moved && !next_seat) return;
  cursor_seat_ = next_seat ? cursor_seat_ + 1 : 0;
  cursor_shown_ = true;
  camera_.reveal(centre_of(cursor_));
  announce_spot(battle, cursor_spot(battle));
}

void BoardView::read_keys(const Battle& battle, BoardPointer& pointer) {
  const ImVec2 middle = cursor_shown_ ? camera_.to_screen(centre_of(cursor_)) : camera_.viewport().GetCenter();
  if (ui::hotkey_character('+') || ui::hotkey_character('=')) camera_.zoom(1.5F, middle);
  if (ui::hotkey_character('-')) camera_.zoom(1 / 1.5F, middle);
  if (ui::hotkey_character('0')) camera_.fit();
  move_cursor(battle);
  const bool entered = ui::hotkey(ImGuiKey_Enter) || ui::hotkey(ImGuiKey_KeypadEnter);
  cursor_shown_ = cursor_shown_ || entered;
  if (!cursor_shown_) return;
  const Spot spot = cursor_spot(battle);
  pointer = {.at = spot, .origin = spot, .clicked = entered, .by_keyboard = true};
}

void BoardView::point_at(Cell cell) {
  cursor_ = cell;
  cursor_seat_ = 0;
  camera_.reveal(centre_of(cell));
}

}  // namespace sandtable::web
