#include "web/edit/palette.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/board/landscape.hpp"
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

std::string ground_advice(GroundMode tool) {
  switch (tool) {
    case GroundMode::kRectangle:
      return tr("Drag from corner to corner, or press one and then the other.");
    case GroundMode::kFill:
      return tr("Press a region to fill all of it.");
    case GroundMode::kMirror:
      return tr("Press a half of the map to copy it onto the other.");
    case GroundMode::kBrush:
      break;
  }
  return tr("Press a cell or drag to paint the ground.");
}

std::string advice(const Battle& battle, const Workbench& bench) {
  if (bench.layer == Layer::kGround) return ground_advice(bench.easel.tool);
  if (bench.layer == Layer::kGoals) return tr("The first goal that is met wins the battle.");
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

void draw_layers(Workbench& bench) {
  const std::array<ui::Choice, 3> layers{{{"units", tr("Units")}, {"ground", tr("Ground")}, {"goals", tr("Goals")}}};
  const Rect row = ui::row(ui::control_height(), ui::is_compact() ? kTileGap : 10);
  const std::optional<size_t> picked = ui::segmented("edit.layer", row, layers, std::to_underlying(bench.layer));
  if (picked) bench.layer = static_cast<Layer>(*picked);
  if (picked && bench.layer == Layer::kGoals) bench.brush.mode = Mode::kSelect;
}

void draw_tools(Workbench& bench, const Rect& rect, bool labelled) {
  const bool ground = bench.layer == Layer::kGround;
  const std::array<ui::Choice, 8> tools{{{"select", tr("Select"), "mouse-pointer-2", "V"},
                                         {"place", tr("Place"), "brush", "P"},
                                         {"march", tr("March"), "flag", "M"},
                                         {"erase", tr("Erase"), "eraser", "E"},
                                         {"brush", tr("Brush"), "brush", "B"},
                                         {"rectangle", tr("Rectangle"), "square", "R"},
                                         {"fill", tr("Fill"), "paint-bucket", "F"},
                                         {"mirror", tr("Mirror"), "flip-horizontal-2", "M"}}};
  constexpr size_t kInLayer = 4;
  for (size_t i = 0; i < kInLayer; ++i) {
    const ui::Choice& tool = tools.at(ground ? kInLayer + i : i);
    const bool chosen = i == (ground ? std::to_underlying(bench.easel.tool) : std::to_underlying(bench.brush.mode));
    Rect rest = column(rect, i, kInLayer, 4);
    const bool picked = ui::list_row("edit.tool." + tool.id, rest, chosen, color::kRaised).clicked;
    if (picked && ground) bench.easel.tool = static_cast<GroundMode>(i);
    if (picked && !ground) bench.brush.mode = static_cast<Mode>(i);
    ui::tooltip(tool.label + " (" + tool.detail + ")");
    const Color ink = chosen ? color::kAccent : color::kMuted;
    if (labelled) {
      rest = inset(rest, 1, 5);
      draw::text(cut_bottom(rest, 15), tool.label, {.font = font::kTiny, .color = ink, .align = Align::kCentre});
    }
    draw::icon(tool.icon, rest.GetCenter(), 18, ink);
  }
}

void draw_symmetry(Easel& easel) {
  const std::array<ui::Choice, 4> choices{{{"none", tr("None")},
                                           {"left_right", tr("Left and right")},
                                           {"top_bottom", tr("Top and bottom")},
                                           {"half_turn", tr("Half a turn")}}};
  const Rect place = ui::labelled_row(tr("Symmetry"), 148);
  const std::optional<size_t> picked =
      ui::dropdown("edit.symmetry", place, choices, std::to_underlying(easel.mirror()));
  if (!picked) return;
  easel.symmetry = static_cast<Symmetry>(*picked);
  if (easel.symmetry == Symmetry::kNone && easel.tool == GroundMode::kMirror) easel.tool = GroundMode::kBrush;
}

void draw_terrains(const Catalog& catalog, Easel& easel) {
  Grid grid(ui::is_compact() ? 66 : 72, ui::is_compact() ? 56 : 66);
  for (size_t each = 0; each < catalog.terrains.items.size(); ++each) {
    const auto index = static_cast<TerrainIndex>(each);
    const Terrain& terrain = catalog.terrains[index];
    const bool chosen = easel.tool != GroundMode::kMirror && index == easel.terrain_in(catalog);
    Rect rest = grid.next();
    const ui::Press press = ui::list_row("edit.terrain." + terrain.name, rest, chosen, color::kRaised);
    if (press.hovered || press.focused)
      ui::tooltip(translated(terrain_name(catalog, index)) + ". " + translated(describe(catalog, terrain)));
    if (press) easel.dip(terrain);
    rest = inset(rest, 0, 4);
    const Color ink = chosen || press.hovered ? color::kText : color::kMuted;
    draw::text(cut_bottom(rest, 15), index == kBare ? tr("Eraser") : translated(display_name(terrain)),
               {.font = font::kTiny, .color = ink, .align = Align::kCentre});
    const float side = rest.GetHeight() - 3;
    if (index == kBare) {
      draw::icon("eraser", rest.GetCenter(), 24, ink);
    } else {
      draw_swatch(catalog, index, around(rest.GetCenter(), side, side));
    }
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
  draw_tools(bench, rest, false);
  if (!require_setup(app)) return;
  draw_layers(bench);
  if (bench.layer == Layer::kGoals) {
    bench.goals.draw(app);
    return;
  }
  if (bench.layer == Layer::kUnits) draw_teams(app.battle(), bench.brush);
  ui::paragraph(advice(app.battle(), bench), {.font = font::kSmall, .color = color::kMuted}, kTileGap);
  if (bench.layer == Layer::kUnits) {
    draw_tiles(app, bench);
    return;
  }
  // Mirror takes no terrain, and a phone has room for little.
  if (bench.easel.tool != GroundMode::kMirror) draw_terrains(*app.battle().catalog, bench.easel);
  draw_symmetry(bench.easel);
}

void draw_for_desktop(App& app, Workbench& bench) {
  draw_layers(bench);
  if (bench.layer == Layer::kGoals) {
    bench.goals.draw(app);
    return;
  }
  draw_tools(bench, ui::row(48, 12), true);
  if (bench.layer == Layer::kGround) {
    draw_symmetry(bench.easel);
    ui::caption(tr("Terrain"));
    draw_terrains(*app.battle().catalog, bench.easel);
    return;
  }
  ui::caption(tr("Team"));
  draw_teams(app.battle(), bench.brush);
  ui::space(kTileGap);
  ui::caption(tr("Palette"), tr("pick or drag"));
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
    if (require_setup(app)) draw_for_desktop(app, bench);
  }
  const ui::Panel panel("palette.footer", footer, {.padding = {kPadding, 12}, .scrolls = false});
  Rect inside = ui::remaining();
  draw_fight_button(app, cut_bottom(inside, 36, kGap));
  draw::paragraph(inside, advice(app.battle(), bench), {.color = color::kMuted});
}

}  // namespace sandtable::web::edit
