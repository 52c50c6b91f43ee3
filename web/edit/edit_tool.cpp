#include "web/edit/edit_tool.hpp"

#include <algorithm>
#include <array>

#include "core/public/battle.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/board/looks.hpp"
#include "web/ui/draw.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {
namespace {

constexpr size_t kMostDrawn = 400;

void draw_ghost(const Camera& camera, Cell cell, std::string_view icon, const TeamLook& team) {
  const ImVec2 centre = camera.to_screen(centre_of(cell));
  const float radius = std::max(camera.cell_size() * kTokenRadius, 1.5F);
  draw::shape(team.shape, centre, radius, faded(team.fill, 0.6F));
  if (radius > 6) draw::icon(icon, centre, radius * 1.3F, faded(color::kWhite, 0.7F));
}

void draw_order(const Camera& camera, Cell from, Cell to, Color color) {
  const ImVec2 goal = camera.to_screen(centre_of(to));
  draw::dashed_line(camera.to_screen(centre_of(from)), goal, faded(color, 0.7F));
  draw::icon("flag", goal + ImVec2(6, -7), 18, color);
}

// The unit whose march ends in this cell, a selected one if there is any.
UnitIndex flag_owner(const App& app, Cell cell) {
  UnitIndex owner = kNobody;
  app.battle().for_each_living([&](UnitIndex index) {
    const Unit& unit = app.battle().units[index];
    if (unit.marching && unit.goal == cell && (owner == kNobody || app.selection.contains(index))) owner = index;
  });
  return owner;
}

template <typename Test>
std::vector<UnitIndex> living_where(const Battle& battle, Test test) {
  std::vector<UnitIndex> units;
  battle.for_each_living([&](UnitIndex index) {
    if (test(index)) units.push_back(index);
  });
  return units;
}

void toggle_selected(App& app, UnitIndex unit) {
  app.selection.select(app.battle(), living_where(app.battle(), [&](UnitIndex index) {
                         return app.selection.contains(index) != (index == unit);
                       }));
}

Rect box_between(ImVec2 a, ImVec2 b) { return {ImMin(a, b), ImMax(a, b)}; }

void march_selection(App& app, Cell goal) {
  const std::vector<UnitIndex> units = selected_living(app);
  if (!units.empty()) march_units(app, units, app.battle().units[units.front()].cell, goal);
}

}  // namespace

bool EditTool::takes_drag(App& app, const Spot& origin) {
  if (!shows_setup(app)) return false;
  const Mode mode = bench_->brush.mode;
  const bool may_take_flag = origin.cell && origin.unit == kNobody && mode != Mode::kPlace;
  const UnitIndex held = may_take_flag ? flag_owner(app, *origin.cell) : origin.unit;
  trail_ = Trail(origin.place);
  if (mode == Mode::kErase) {
    drag_ = Drag::kErase;
  } else if (held != kNobody) {
    drag_ = mode == Mode::kMarch || may_take_flag ? Drag::kMarch : Drag::kCarry;
    grip_ = app.battle().units[held].cell;
    if (!app.selection.contains(held)) app.selection.select(app.battle(), held);
  } else {
    drag_ = mode == Mode::kPlace ? Drag::kPaint : Drag::kBox;
  }
  return true;
}

void EditTool::handle(App& app, const BoardPointer& pointer) {
  // A finger that lifts may leave no position behind.
  if (!pointer.dropped || ImGui::IsMousePosValid()) pointer_ = pointer;
  if (!shows_setup(app)) {
    drag_ = Drag::kNone;
    if (pointer.clicked) seek(app, 1);
    return;
  }
  if (drag_ == Drag::kPaint || drag_ == Drag::kErase) {
    if (pointer.dragging || pointer.dropped) trail_.extend(app.battle().board, pointer_.at.place);
  }
  if (pointer.dropped) drop(app);
  if (!pointer.dragging || ui::hotkey(ImGuiKey_Escape)) drag_ = Drag::kNone;
  if (pointer.dragging) return;
  if (pointer.right_clicked && pointer.at.cell) {
    march_selection(app, *pointer.at.cell);
  } else if (pointer.clicked) {
    click(app, pointer);
  } else {
    read_keys(app);
  }
}

void EditTool::click(App& app, const BoardPointer& pointer) {
  const UnitIndex unit = pointer.at.unit;
  const Brush& brush = bench_->brush;
  const std::vector<UnitIndex> selected = selected_living(app);
  if (unit != kNobody) {
    if (brush.mode == Mode::kErase) {
      remove_units(app, {&unit, 1});
      return;
    }
    if (ImGui::GetIO().KeyShift) {
      toggle_selected(app, unit);
      return;
    }
    app.selection.select(app.battle(), unit);
    if (brush.mode == Mode::kMount) toggle_mount(app, unit, brush.mount);
    if (brush.mode == Mode::kSelect && pointer.by_touch) app.show_pane("edit_unit");
  } else if (pointer.at.cell && brush.mode == Mode::kPlace) {
    bench_->place(app, bench_->brush_type(app.battle()), std::array{*pointer.at.cell});
  } else if (pointer.at.cell && brush.mode == Mode::kMarch) {
    march_selection(app, *pointer.at.cell);
  } else if (pointer.at.cell && pointer.by_keyboard && !selected.empty()) {
    shift_units(app, selected, *pointer.at.cell - app.battle().units[selected.front()].cell);
  } else {
    app.selection.clear();
  }
}

void EditTool::drop(App& app) {
  const Battle& battle = app.battle();
  if (drag_ == Drag::kPaint) {
    bench_->place(app, bench_->brush_type(battle), trail_.cells());
  } else if (drag_ == Drag::kErase) {
    std::vector<UnitIndex> units;
    for (const Cell cell : trail_.cells()) {
      if (battle.board.taken(cell)) battle.for_each_in(cell, [&](UnitIndex unit) { units.push_back(unit); });
    }
    remove_units(app, units);
  } else if (drag_ == Drag::kBox) {
    const Rect box = inset(box_between(pointer_.origin.place, pointer_.at.place), -kTokenRadius);
    app.selection.select(battle, living_where(battle, [&](UnitIndex unit) {
                           return box.Contains(centre_of(battle.units[unit].cell)) ||
                                  (ImGui::GetIO().KeyShift && app.selection.contains(unit));
                         }));
  } else if (drag_ == Drag::kMarch) {
    march_units(app, selected_living(app), grip_, pointer_.at.cell);
  } else if (drag_ == Drag::kCarry && pointer_.at.cell) {
    shift_units(app, selected_living(app), *pointer_.at.cell - grip_);
  }
}

void EditTool::read_keys(App& app) {
  Brush& brush = bench_->brush;
  constexpr std::array kModeKeys{ImGuiKey_V, ImGuiKey_P, ImGuiKey_M, ImGuiKey_E};
  for (size_t mode = 0; mode < kModeKeys.size(); ++mode) {
    if (ui::hotkey(kModeKeys.at(mode))) brush.mode = static_cast<Mode>(mode);
  }
  for (size_t team = 0; team < 9; ++team) {
    if (!ui::hotkey(static_cast<ImGuiKey>(ImGuiKey_1 + team))) continue;
    if (const auto options = team_options(app.battle()); team < options.size()) brush.team = options[team].name;
  }
  if (ui::hotkey(ImGuiKey_N)) {
    const std::vector<const UnitType*> types = placeable_types(app.battle());
    const auto next = std::next(std::ranges::find(types, &bench_->brush_type(app.battle())));
    brush.type = (next == types.end() ? types.front() : *next)->name;
    brush.mode = Mode::kPlace;
  }
  if (ui::hotkey(ImGuiKey_G)) bench_->layer = Layer::kGround;
  if (ui::hotkey(ImGuiKey_X) && pointer_.at.unit != kNobody) toggle_selected(app, pointer_.at.unit);
  if (ui::hotkey(ImGuiMod_Shortcut | ImGuiKey_A)) {
    app.selection.select(app.battle(), living_where(app.battle(), [](UnitIndex) { return true; }));
  }
  if (ui::hotkey(ImGuiKey_Escape) && !ui::keyboard_is_on_widget()) app.selection.clear();
  if (ui::hotkey(ImGuiKey_Delete) || ui::hotkey(ImGuiKey_Backspace)) remove_units(app, selected_living(app));
}

void EditTool::draw_below(App& app, const Camera& camera) {
  const Battle& battle = app.battle();
  const TeamLooks looks(battle);
  size_t drawn = 0;
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    if (!unit.marching || app.selection.contains(index) || ++drawn > kMostDrawn) return;
    draw_order(camera, unit.cell, unit.goal, faded(looks[unit.team].bright, 0.5F));
  });
}

void EditTool::draw_above(App& app, const Camera& camera) {
  if (!shows_setup(app)) return;
  const Battle& battle = app.battle();
  const Brush& brush = bench_->brush;
  const bool pointing = drag_ == Drag::kNone && pointer_.at.cell && !pointer_.by_touch;
  const std::vector<Cell> cells = pointing ? std::vector{*pointer_.at.cell} : trail_.cells();
  if (drag_ == Drag::kPaint || (pointing && brush.mode == Mode::kPlace)) {
    const UnitType& type = bench_->brush_type(battle);
    const TeamLook look = look_of_team(battle, brush.team);
    for (const Cell cell : cells) {
      if (!battle.board.free(cell)) continue;
      if (battle.ground.bears(cell, type.travel)) {
        draw_ghost(camera, cell, type.icon, look);
      } else {
        draw::fill(cell_on_screen(camera, cell), faded(color::kDanger, 0.3F));
      }
    }
  } else if (drag_ == Drag::kErase || (pointing && brush.mode == Mode::kErase)) {
    for (const Cell cell : cells) {
      draw::fill(cell_on_screen(camera, cell), faded(color::kDanger, battle.board.free(cell) ? 0.08F : 0.45F));
    }
  } else if (drag_ == Drag::kBox) {
    const Rect box = box_between(camera.to_screen(pointer_.origin.place), camera.to_screen(pointer_.at.place));
    draw::box(box, faded(color::kAccent, 0.12F), color::kAccent, 2);
  } else if (drag_ == Drag::kCarry) {
    draw_carried(app, camera);
  } else if (drag_ == Drag::kMarch) {
    draw_march(app, camera);
  }
}

void EditTool::draw_carried(const App& app, const Camera& camera) const {
  if (!pointer_.at.cell) return;
  const Battle& battle = app.battle();
  const TeamLooks looks(battle);
  const std::vector<UnitIndex> units = selected_living(app);
  for (const UnitIndex index : std::span(units).first(std::min(units.size(), kMostDrawn))) {
    const Cell to = battle.units[index].cell - grip_ + *pointer_.at.cell;
    const UnitIndex there = battle.board.at(to);
    const bool fits = battle.board.contains(to) && battle.ground.bears(to, battle.units[index].travel) &&
                      (there == kNobody || battle.squads() || app.selection.contains(there));
    draw::fill(cell_on_screen(camera, to), faded(fits ? color::kAccent : color::kDanger, fits ? 0.15F : 0.45F));
    draw_ghost(camera, to, icon_of(battle, index), looks[battle.units[index].team]);
  }
}

void EditTool::draw_march(const App& app, const Camera& camera) const {
  if (!pointer_.at.cell) return;
  const std::vector<UnitIndex> units = selected_living(app);
  for (const UnitIndex index : std::span(units).first(std::min(units.size(), kMostDrawn))) {
    const Cell from = app.battle().units[index].cell;
    draw_order(camera, from, app.battle().board.nearest_cell(as_point(from - grip_ + *pointer_.at.cell)),
               color::kAccent);
  }
}

}  // namespace sandtable::web::edit
