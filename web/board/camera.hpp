#pragma once

#include "web/ui/rect.hpp"

namespace sandtable::web {

// Maps the board to the screen. On the board, cell (x, y) covers x..x+1 and y..y+1.
class Camera {
 public:
  // Call once a frame. The whole board stays in view until the user moves the camera.
  void frame(const Rect& viewport, ImVec2 board_size);
  void fit() { fitted_ = true; }
  void pan(ImVec2 pixels);
  void zoom(float factor, ImVec2 about);
  // Zooms to this size of cell, with `place` as near the middle as leaves no more empty room than it must.
  void close_in(ImVec2 place, float cell_size);
  // Pans as little as brings `place` into view.
  void reveal(ImVec2 place);

  // The size of cell to paint the ground at. Painting is dear, so while a zoom lasts what is painted is stretched.
  // Call it once a frame, after the input.
  float painted_cell();

  [[nodiscard]] ImVec2 to_screen(ImVec2 place) const { return origin_ + (place * cell_); }
  [[nodiscard]] ImVec2 to_board(ImVec2 pixel) const { return (pixel - origin_) / cell_; }
  [[nodiscard]] float cell_size() const { return cell_; }
  [[nodiscard]] const Rect& viewport() const { return viewport_; }
  [[nodiscard]] Rect board_on_screen() const { return {origin_, to_screen(board_size_)}; }
  // The whole cells that are at least partly in view.
  [[nodiscard]] Rect visible_cells() const;
  [[nodiscard]] bool is_fitted() const { return fitted_; }

 private:
  [[nodiscard]] Rect room() const;
  [[nodiscard]] float fitting_cell() const;
  void keep_in_sight();

  Rect viewport_;
  ImVec2 board_size_{1, 1};
  ImVec2 origin_;
  float cell_ = 1;
  float painted_ = 1;
  double zoomed_at_ = -1;
  bool fitted_ = true;
};

}  // namespace sandtable::web
