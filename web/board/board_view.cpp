#include "web/board/board_view.hpp"

#include <set>

#include "web/app/app.hpp"
#include "web/board/ground.hpp"
#include "web/platform/probe.hpp"
#include "web/platform/window.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

Rect cell_on_screen(const Camera& camera, Cell cell) {
  return {camera.to_screen(corner_of(cell)), camera.to_screen(corner_of(cell) + ImVec2(1, 1))};
}

void draw_graves(const App& app, const Camera& camera) {
  constexpr size_t kMostUnits = 500;
  const Battle& battle = app.battle();
  if (battle.units.size() > kMostUnits || camera.cell_size() < 24) return;
  const TeamLooks looks(battle);
  std::set<int> marked;
  for (UnitIndex index = 0; index < battle.units.size(); ++index) {
    const Unit& unit = battle.units[index];
    if (app.session.tally().of(index).died == 0 || !battle.board.free(unit.cell)) continue;
    if (!marked.insert(reading_order(unit.cell)).second) continue;
    draw::icon("skull", camera.to_screen(centre_of(unit.cell)), camera.cell_size() < 44 ? 12 : 18,
               faded(looks[unit.team].bright, 0.4F));
  }
}

void draw_march_orders(const App& app, const Camera& camera) {
  constexpr size_t kMostShown = 50;
  const Battle& battle = app.battle();
  const auto selected = app.selection.units();
  for (const UnitIndex index : selected.first(std::min(selected.size(), kMostShown))) {
    const Unit& unit = battle.units[index];
    if (!unit.alive() || !unit.marching) continue;
    const Color color = team_look(battle, unit.team).bright;
    const ImVec2 goal = camera.to_screen(centre_of(unit.goal));
    draw::dashed_line(camera.to_screen(centre_of(unit.cell)), goal, faded(color, 0.7F));
    draw::icon("flag", goal + ImVec2(6, -7), 18, color);
  }
}

}  // namespace

void BoardView::reset() {
  camera_.fit();
  animation_.clear();
  painter_.forget_battle();
  cursor_ = {};
  cursor_shown_ = false;
}

void BoardView::draw_zoom_buttons() {
  if (ui::is_compact() && camera_.is_fitted()) return;
  const ImVec2 corner = camera_.viewport().Max - ImVec2(6, 6);
  const float count = ui::is_compact() ? 1 : 3;
  Rect rest(corner - ImVec2(28, 28 * count), corner);
  if (!rest.Overlaps(camera_.viewport())) return;
  const ui::Panel panel("board.zoom", rest, {.background = color::kNone, .padding = {0, 0}, .scrolls = false});
  draw::box(rest, faded(color::kPanel, 0.85F));
  const auto button = [&](std::string_view id, std::string_view icon, std::string tip) {
    return ui::button(id, cut_bottom(rest, 28), {.icon = icon, .tip = std::move(tip), .look = ui::Look::kQuiet});
  };
  if (button("board.fit", "maximize", tr("Show the whole board (0)"))) camera_.fit();
  if (ui::is_compact()) return;
  if (button("board.farther", "minus", tr("Zoom out (−)"))) camera_.zoom(1 / 1.5F, camera_.viewport().GetCenter());
  if (button("board.nearer", "plus", tr("Zoom in (+)"))) camera_.zoom(1.5F, camera_.viewport().GetCenter());
}

void BoardView::draw(App& app, const Rect& area, BoardTool& tool) {
  const ui::Panel panel("board", area, {.background = color::kBackground, .padding = {0, 0}, .scrolls = false});
  const auto frame_board = [&] {
    const Board& board = app.battle().board;
    camera_.frame(area, {static_cast<float>(board.width()), static_cast<float>(board.height())});
    return board.exists();
  };
  BoardPointer pointer;
  if (frame_board()) {
    pointer = read_pointer(app, tool);
    tool.handle(app, pointer);
  }
  if (!frame_board()) {
    draw::paragraph(with_height(inset(area, 24), 40),
                    tr("There is no map yet. Pick an example, or type CREATE_MAP 16 12 in the console."),
                    {.color = color::kMuted, .align = Align::kCentre});
    return;
  }
  probe::note_widget("board.origin", cell_on_screen(camera_, {}));

  const bool for_picture = !picture_name_.empty();
  draw_ground(camera_);
  draw_graves(app, camera_);
  if (!for_picture) tool.draw_below(app, camera_);
  draw_march_orders(app, camera_);
  painter_.draw(app.battle(), app.session.battle_revision(), camera_, animation_, app.selection.units());
  animation_.draw_flourishes(camera_);
  if (pointer.at.cell && !for_picture) {
    const Rect cell = cell_on_screen(camera_, *pointer.at.cell);
    draw::list().AddRect(cell.Min, cell.Max, faded(color::kWhite, cursor_shown_ ? 1 : 0.25F), 3, 0,
                         cursor_shown_ ? 2 : 1);
  }
  draw_rulers(camera_, pointer.at.cell ? centre_of(*pointer.at.cell) : ImVec2(-1, -1));
  if (for_picture) {
    Rect shown = inset(camera_.board_on_screen(), -26);
    shown.ClipWithFull(area);
    window::save_picture(std::exchange(picture_name_, {}), shown);
    return;
  }
  draw_zoom_buttons();

  tool.draw_above(app, camera_);
}

}  // namespace sandtable::web
