#include "web/board/camera.hpp"

#include <algorithm>
#include <cmath>

#include "web/platform/window.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

constexpr float kLargestCell = 160;
constexpr float kLargestFittedCell = 96;

}  // namespace

// The rulers take the top and the left, and on a desktop the zoom buttons take the right.
Rect Camera::room() const {
  return {viewport_.Min + ImVec2(26, 24), viewport_.Max - ImVec2(ui::is_compact() ? 6 : 38, 10)};
}

float Camera::fitting_cell() const {
  const ImVec2 cell = room().GetSize() / board_size_;
  const float size = std::clamp(std::min(cell.x, cell.y), 0.01F, kLargestFittedCell);
  return size > 16 ? std::floor(size) : size;
}

void Camera::frame(const Rect& viewport, ImVec2 board_size) {
  origin_ += viewport.GetCenter() - viewport_.GetCenter();
  viewport_ = viewport;
  board_size_ = ImMax(board_size, {1, 1});
  if (fitted_) {
    cell_ = fitting_cell();
    origin_ = ImFloor(room().GetCenter() - (board_size_ * cell_ / 2));
  }
  keep_in_sight();
}

void Camera::keep_in_sight() {
  origin_ = ImClamp(origin_, viewport_.GetCenter() - (board_size_ * cell_) - ImVec2(16, 16),
                    viewport_.GetCenter() + ImVec2(16, 16));
}

void Camera::pan(ImVec2 pixels) {
  if (pixels.x == 0 && pixels.y == 0) return;
  fitted_ = false;
  origin_ += pixels;
  keep_in_sight();
}

void Camera::zoom(float factor, ImVec2 about) {
  if (factor == 1) return;
  const ImVec2 anchor = to_board(about);
  cell_ = std::clamp(cell_ * factor, fitting_cell() / 2, kLargestCell);
  fitted_ = false;
  zoomed_at_ = ImGui::GetTime();
  origin_ = about - (anchor * cell_);
  keep_in_sight();
}

float Camera::painted_cell() {
  constexpr double kPause = 0.15;  // seconds
  constexpr float kLeastStretch = 0.8F;
  constexpr float kMostStretch = 2.5F;
  if (fitted_ || ImGui::GetTime() - zoomed_at_ >= kPause) return painted_ = cell_;
  window::request_frame(kPause);
  if (cell_ < painted_ * kLeastStretch) painted_ = cell_ / 2;
  if (cell_ > painted_ * kMostStretch) painted_ = cell_ * kLeastStretch;
  return painted_;
}

void Camera::close_in(ImVec2 place, float cell_size) {
  cell_ = cell_size;
  fitted_ = false;
  const ImVec2 slack = room().GetSize() - (board_size_ * cell_);
  const ImVec2 centred = room().Min + (slack / 2);
  origin_ = ImFloor(
      ImClamp(room().GetCenter() - (place * cell_), ImMin(room().Min + slack, centred), ImMax(room().Min, centred)));
}

void Camera::reveal(ImVec2 place) {
  if (fitted_) return;
  const Rect inside = inset(viewport_, std::min(cell_ + 24, std::min(viewport_.GetWidth(), viewport_.GetHeight()) / 2));
  pan(ImClamp(to_screen(place), inside.Min, inside.Max) - to_screen(place));
}

Rect Camera::visible_cells() const {
  return {ImClamp(ImFloor(to_board(viewport_.Min)), {0, 0}, board_size_),
          ImClamp(ImFloor(to_board(viewport_.Max)) + ImVec2(1, 1), {0, 0}, board_size_)};
}

}  // namespace sandtable::web
