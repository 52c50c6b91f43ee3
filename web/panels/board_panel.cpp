#include "web/panels/board_panel.hpp"

#include <set>

#include "web/app/app.hpp"
#include "web/board/ground.hpp"
#include "web/platform/probe.hpp"
#include "web/platform/window.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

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

void draw_board_panel(App& app, const Rect& whole, BoardTool& tool) {
  BoardView& view = app.board;
  Rect area = whole;
  view.goal_bar().draw(app.battle(), app.session.battle_revision(), area);
  Camera& camera = view.camera();
  const ui::Panel panel("board", area, {.background = color::kBackground, .padding = {0, 0}, .scrolls = false});
  const auto frame_board = [&] {
    const Board& board = app.battle().board;
    camera.frame(area, {static_cast<float>(board.width()), static_cast<float>(board.height())});
    return board.exists();
  };
  BoardPointer pointer;
  if (frame_board()) {
    pointer = view.read_pointer(app.battle(), [&](const Spot& origin) { return tool.takes_drag(app, origin); });
    tool.handle(app, pointer);
  }
  if (!frame_board()) {
    draw::paragraph(with_height(inset(area, 24), 40),
                    tr("There is no map yet. Pick an example, or type CREATE_MAP 16 12 in the console."),
                    {.color = color::kMuted, .align = Align::kCentre});
    return;
  }
  probe::note_widget("board.origin", cell_on_screen(camera, {}));

  const std::string picture_name = view.take_picture_name();
  const bool for_picture = !picture_name.empty();
  draw_ground(app.battle(), camera, for_picture ? camera.cell_size() : view.camera().painted_cell());
  draw_graves(app, camera);
  if (!for_picture) tool.draw_below(app, camera);
  draw_march_orders(app, camera);
  view.draw_units(app.battle(), app.session.battle_revision(), app.selection.units());
  if (pointer.at.cell && !for_picture) view.draw_cursor(*pointer.at.cell);
  draw_rulers(camera, pointer.at.cell ? centre_of(*pointer.at.cell) : ImVec2(-1, -1));
  if (for_picture) {
    Rect shown = inset(camera.board_on_screen(), -26);
    shown.ClipWithFull(area);
    window::save_picture(picture_name, shown);
    return;
  }
  view.draw_zoom_buttons();

  tool.draw_above(app, camera);
  view.cell_card().draw(app.battle(), camera, pointer);
}

}  // namespace sandtable::web
