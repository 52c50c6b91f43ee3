#include "web/board/board_view.hpp"

#include "web/board/landscape.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {

Rect cell_on_screen(const Camera& camera, Cell cell) {
  return {camera.to_screen(corner_of(cell)), camera.to_screen(corner_of(cell) + ImVec2(1, 1))};
}

void BoardView::reset() {
  camera_.fit();
  animation_.clear();
  painter_.forget_battle();
  cursor_ = {};
  cursor_shown_ = false;
  goal_bar_ = {};
  cell_card_ = {};
}

void BoardView::drop_graphics() {
  painter_.drop_graphics();
  drop_landscapes();
}

void BoardView::draw_zoom_buttons() {
  if (ui::is_compact() && camera_.is_fitted()) return;
  const ImVec2 corner = camera_.viewport().Max - ImVec2(6, 6);
  const float count = ui::is_compact() ? 1 : 3;
  const float side = ui::touchable(28);
  Rect rest(corner - ImVec2(side, side * count), corner);
  if (!camera_.viewport().Contains(rest)) return;
  const ui::Panel panel("board.zoom", rest, ui::kFloating);
  draw::box(rest, faded(color::kPanel, 0.85F));
  const auto button = [&](std::string_view id, std::string_view icon, std::string tip) {
    return ui::button(id, cut_bottom(rest, side), {.icon = icon, .tip = std::move(tip), .look = ui::Look::kQuiet});
  };
  if (button("board.fit", "maximize", tr("Show the whole board (0)"))) camera_.fit();
  if (ui::is_compact()) return;
  if (button("board.farther", "minus", tr("Zoom out (−)"))) camera_.zoom(1 / 1.5F, camera_.viewport().GetCenter());
  if (button("board.nearer", "plus", tr("Zoom in (+)"))) camera_.zoom(1.5F, camera_.viewport().GetCenter());
}

void BoardView::draw_units(const Battle& battle, uint64_t revision, std::span<const UnitIndex> selected) {
  painter_.draw(battle, revision, camera_, animation_, selected);
  animation_.draw_flourishes(camera_);
}

void BoardView::draw_cursor(Cell cell) const {
  const Rect place = cell_on_screen(camera_, cell);
  draw::list().AddRect(place.Min, place.Max, faded(color::kWhite, cursor_shown_ ? 1 : 0.25F), 3, 0,
                       cursor_shown_ ? 2 : 1);
}

}  // namespace sandtable::web
