#include "web/edit/palette.hpp"

#include <algorithm>
#include <array>

#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {
namespace {

constexpr float kTileGap = 6;

// Lays tiles out in rows of the current panel.
class Grid {
 public:
  Grid(float least_width, float height)
      : columns_(std::max<size_t>(static_cast<size_t>((ui::row_width() + kTileGap) / (least_width + kTileGap)), 1)),
        height_(height) {}

  Rect next() {
    if (taken_ % columns_ == 0) row_ = ui::row(height_, kTileGap);
    return column(row_, taken_++ % columns_, columns_, kTileGap);
  }

 private:
  size_t columns_;
  float height_;
  size_t taken_ = 0;
  Rect row_;
};

std::string advice(const Battle& battle, const Workbench& bench) {
  switch (bench.brush.mode) {
    case Mode::kSelect:
      return tr("Drag a unit to move it, or a box to select several.");
    case Mode::kMarch:
      return tr("Drag from a unit to its goal. Drag the flag back to cancel.");
    case Mode::kErase:
      return tr("Press a unit, or sweep over several, to delete them.");
    case Mode::kMount:
      return tr("Press a unit to mount or dismount it.");
    case Mode::kPlace:
      break;
  }
  if (battle.teams.standing() == 1) return tr("Now pick another team, and place its units.");
  return tr("Press a cell to place a unit, or drag to paint many.");
}

void draw_tools(Brush& brush, const Rect& rect, bool labelled) {
  const std::array<ui::Choice, 4> tools{{{"select", tr("Select"), "mouse-pointer-2", "V"},
                                         {"place", tr("Place"), "brush", "P"},
                                         {"march", tr("March"), "flag", "M"},
                                         {"erase", tr("Erase"), "eraser", "E"}}};
  for (size_t i = 0; i < tools.size(); ++i) {
    const ui::Choice& tool = tools.at(i);
    const bool chosen = brush.mode == static_cast<Mode>(i);
    Rect rest = column(rect, i, tools.size(), 4);
    if (ui::list_row("edit.tool." + tool.id, rest, chosen, color::kRaised)) brush.mode = static_cast<Mode>(i);
    ui::tooltip(tool.label + " (" + tool.detail + ")");
    const Color ink = chosen ? color::kAccent : color::kMuted;
    if (labelled) {
      rest = inset(rest, 1, 5);
      draw::text(cut_bottom(rest, 15), tool.label, {.font = font::kTiny, .color = ink, .align = Align::kCentre});
    }
    draw::icon(tool.icon, rest.GetCenter(), 18, ink);
  }
}

void draw_teams(const Battle& battle, Brush& brush) {
  const std::vector<TeamOption> teams = team_options(battle);
  if (!std::ranges::contains(teams, brush.team, &TeamOption::name)) brush.team = teams.front().name;
  float widest = 0;
  for (const TeamOption& team : teams) widest = std::max(widest, draw::text_width(translated(team_name(team.name))));
  Grid grid(std::min(widest + 32, 110.0F), ui::control_height());
  for (const TeamOption& team : teams) {
    const Rect tile = grid.next();
    const bool chosen = brush.team == team.name;
    const std::string name = translated(team_name(team.name));
    if (ui::list_row("edit.team." + team.name, tile, chosen, color::kRaised)) {
      brush.team = team.name;
      brush.mode = Mode::kPlace;
    }
    ui::name_for_screen_readers(name);
    Rect rest = inset(tile, 2, 0);
    draw::shape(team.look.shape, cut_left(rest, 24).GetCenter() + ImVec2(1, 0), 5, team.look.bright);
    draw::text(rest, name, {.color = chosen ? color::kText : color::kMuted});
  }
}

struct Handling {
  bool picked = false;
  std::optional<Spot> dropped;
};

// It can be picked, or dragged to the board.
template <typename Item>
Handling draw_tile(App& app, const Rect& tile, const Item& item, bool chosen, const TeamLook& look) {
  const ui::Press press = ui::list_row("edit.palette." + item.name, tile, chosen, color::kRaised);
  const std::string name = translated(display_name(item));
  Handling handling{.picked = press.clicked};
  if (ImGui::IsItemDeactivated() && !press.clicked && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
    handling.dropped = app.board.spot_at(app.battle(), ImGui::GetMousePos());
  }
  if (press.hovered || press.focused) ui::tooltip(name + ". " + translated(describe(*app.battle().catalog, item)));

  Rect rest = inset(tile, 0, 4);
  const Color ink = chosen || press.hovered ? color::kText : color::kMuted;
  Font label = font::kTiny;
  if (draw::text_width(name, label) > rest.GetWidth()) --label.size;
  draw::text(cut_bottom(rest, 15), name, {.font = label, .color = ink, .align = Align::kCentre});
  draw::icon(item.icon, rest.GetCenter(), 30, chosen ? look.bright : ink);
  if (press.held && !tile.Contains(ImGui::GetMousePos()) && ImGui::IsMousePosValid()) {
    const draw::OnTop on_top;
    draw::token(item.icon, look, ImGui::GetMousePos(), 20);
  }
  return handling;
}

void draw_tiles(App& app, Workbench& bench) {
  // An edit replaces the battle and its catalog.
  const std::shared_ptr<const Catalog> catalog = app.battle().catalog;
  const std::vector<const Trait*> mounts = mounts_of(app.battle());
  const UnitType* current = &bench.brush_type(app.battle());
  Brush& brush = bench.brush;
  const TeamLook look = look_of_team(app.battle(), brush.team);
  // Designs have longer names than units.
  const float least_width = app.battle().squads() ? 104 : (ui::is_compact() ? 66 : 72);
  Grid grid(least_width, ui::is_compact() ? 56 : 62);
  for (const UnitType* type : placeable_types(app.battle())) {
    const bool chosen = brush.mode == Mode::kPlace && type == current;
    const auto [picked, dropped] = draw_tile(app, grid.next(), *type, chosen, look);
    if (picked) brush = {.type = type->name, .team = brush.team};
    if (dropped && dropped->cell) bench.place(app, *type, std::array{*dropped->cell});
  }
  for (const Trait* mount : mounts) {
    const bool chosen = brush.mode == Mode::kMount && brush.mount == mount->name;
    const auto [picked, dropped] = draw_tile(app, grid.next(), *mount, chosen, look);
    if (picked) brush = {.mode = Mode::kMount, .type = brush.type, .mount = mount->name, .team = brush.team};
    if (dropped && dropped->unit != kNobody) toggle_mount(app, dropped->unit, mount->name);
  }
}

void draw_new_button(App& app, Workbench& bench, const Rect& rect, const std::string& label) {
  const ui::Look look = app.battle().board.exists() ? ui::Look::kRaised : ui::Look::kPrimary;
  if (ui::button("edit.new", rect,
                 {.label = label, .icon = "plus", .tip = label.empty() ? tr("New battle") : "", .look = look}))
    bench.new_battle.open(app.battle());
}

void draw_fight_button(App& app, const Rect& rect) {
  const bool ready = app.battle().teams.standing() > 1;
  const ui::Button fight{.label = tr("Fight"), .icon = "swords", .look = ui::Look::kPrimary, .enabled = ready};
  if (!ui::button("edit.fight", rect, fight)) return;
  app.selection.clear();
  app.show_tab("play");
  app.pacer.play(app);
}

void draw_for_phone(App& app, Workbench& bench, const Rect& area) {
  const ui::Panel panel("palette", area, {.padding = {12, 8}});
  Rect rest = ui::row(40, kTileGap);
  const bool roomy = rest.GetWidth() > 356;
  draw_new_button(app, bench, cut_left(rest, roomy ? 84 : kFingertip, 4), roomy ? tr("New") : "");
  draw_fight_button(app, cut_right(rest, std::clamp(rest.GetWidth() - (4 * (kFingertip + 4)), kFingertip, 84.0F), 4));
  draw_tools(bench.brush, rest, false);
  if (!require_setup(app)) return;
  draw_teams(app.battle(), bench.brush);
  ui::paragraph(advice(app.battle(), bench), {.font = font::kSmall, .color = color::kMuted}, kTileGap);
  draw_tiles(app, bench);
}

}  // namespace

void draw_palette(App& app, Workbench& bench, const Rect& area) {
  if (ui::is_compact()) {
    draw_for_phone(app, bench, area);
    return;
  }
  Rect rest = area;
  const Rect footer = cut_bottom(rest, 112, 1);
  {
    const ui::Panel panel("palette", rest);
    draw_new_button(app, bench, ui::row(kControlHeight, 12), tr("New battle"));
    if (require_setup(app)) {
      draw_tools(bench.brush, ui::row(48, 12), true);
      ui::caption(tr("Team"));
      draw_teams(app.battle(), bench.brush);
      ui::space(kTileGap);
      ui::caption(tr("Palette"), tr("pick or drag"));
      draw_tiles(app, bench);
    }
  }
  const ui::Panel panel("palette.footer", footer, {.padding = {kPadding, 12}, .scrolls = false});
  Rect inside = ui::remaining();
  draw_fight_button(app, cut_bottom(inside, 36, kGap));
  draw::paragraph(inside, advice(app.battle(), bench), {.color = color::kMuted});
}

}  // namespace sandtable::web::edit
