#include "web/edit/ground_tool.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/board/landscape.hpp"
#include "web/board/looks.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {
namespace {

Cell cell_nearest(const Board& board, ImVec2 place) {
  place = ImClamp(ImFloor(place), {0, 0}, corner_of(cell_at(board.width() - 1, board.height() - 1)));
  return cell_at(static_cast<int>(place.x), static_cast<int>(place.y));
}

Region region_between(Cell a, Cell b) {
  Region region{a, a};
  region.take_in(b);
  return region;
}

Rect region_on_screen(const Camera& camera, Region region) {
  return {camera.to_screen(corner_of(region.first)), camera.to_screen(corner_of(region.last) + ImVec2(1, 1))};
}

void draw_axis(const Camera& camera, Symmetry symmetry) {
  const Rect board = camera.board_on_screen();
  const ImVec2 middle = board.GetCenter();
  const Color ink = faded(color::kAccent, 0.7F);
  if (symmetry == Symmetry::kHalfTurn) {
    draw::icon("rotate-cw", middle, 20, ink);
  } else if (symmetry == Symmetry::kLeftRight) {
    draw::dashed_line({middle.x, board.Min.y}, {middle.x, board.Max.y}, ink);
  } else if (symmetry == Symmetry::kTopBottom) {
    draw::dashed_line({board.Min.x, middle.y}, {board.Max.x, middle.y}, ink);
  }
}

}  // namespace

bool GroundTool::takes_drag(App& app, const Spot& origin) {
  stroking_ = shows_setup(app) && bench_->easel.tool <= GroundMode::kRectangle;
  trail_ = Trail(origin.place);
  if (stroking_) corner_ = cell_nearest(app.battle().board, origin.place);
  return stroking_;
}

std::vector<Region> GroundTool::covered(const Board& board) const {
  const Easel& easel = bench_->easel;
  std::vector<Region> regions;
  if (stroking_ && easel.tool == GroundMode::kBrush) {
    for (const Cell cell : trail_.cells()) regions.push_back({cell, cell});
  } else if (stroking_ || pointer_.at.cell) {
    const Cell cell = cell_nearest(board, pointer_.at.place);
    const Cell other =
        easel.tool == GroundMode::kRectangle ? board.nearest_cell(as_point(corner_.value_or(cell))) : cell;
    regions.push_back(easel.tool == GroundMode::kMirror ? half_with(board, easel.mirror(), cell)
                                                        : region_between(other, cell));
  }
  return regions;
}

void GroundTool::apply(App& app) {
  const Battle& battle = app.battle();
  const Easel& easel = bench_->easel;
  const TerrainIndex terrain = easel.terrain_in(*battle.catalog);
  Canvas canvas(battle, easel.mirror());
  for (const Region region : covered(battle.board)) {
    if (easel.tool == GroundMode::kFill) {
      canvas.fill(region.first, terrain);
    } else if (easel.tool == GroundMode::kMirror) {
      canvas.mirror(region.first);
    } else {
      canvas.paint(region, terrain);
    }
  }
  corner_.reset();
  if (const auto& spared = canvas.spared()) {
    ui::toast(ui::Tone::kWarning, tr("{0} cannot stand on “{1}”, so its cell is left as it was.",
                                     unit_name(battle, spared->unit), terrain_name(*battle.catalog, spared->terrain)));
  }
  const Ground& ground = canvas.finish();
  if (ground.fingerprint() != battle.ground.fingerprint())
    change_setup(app, [&](SetupEditor& editor) { editor.paint(ground); });
}

void GroundTool::handle(App& app, const BoardPointer& pointer) {
  // A finger that lifts may leave no position behind.
  if (!pointer.dropped || ImGui::IsMousePosValid()) pointer_ = pointer;
  if (!shows_setup(app)) {
    stroking_ = false;
    if (pointer.clicked) seek(app, 1);
    return;
  }
  const GroundMode tool = bench_->easel.tool;
  if (stroking_ && (pointer.dragging || pointer.dropped) && tool == GroundMode::kBrush)
    trail_.extend(app.battle().board, pointer_.at.place);
  if (stroking_ && pointer.dropped) apply(app);
  if (ui::hotkey(ImGuiKey_Escape) || (stroking_ && !pointer.dragging) ||
      (!stroking_ && tool != GroundMode::kRectangle)) {
    stroking_ = false;
    corner_.reset();
  }
  if (pointer.dragging) return;
  if (!pointer.clicked || !pointer.at.cell) {
    read_keys(app);
  } else if (tool == GroundMode::kRectangle && !corner_) {
    corner_ = pointer.at.cell;
  } else {
    apply(app);
  }
}

void GroundTool::read_keys(const App& app) {
  Easel& easel = bench_->easel;
  const Catalog& catalog = *app.battle().catalog;
  constexpr std::array kToolKeys{ImGuiKey_B, ImGuiKey_R, ImGuiKey_F, ImGuiKey_M};
  for (size_t tool = 0; tool < kToolKeys.size(); ++tool) {
    if (ui::hotkey(kToolKeys.at(tool))) easel.tool = static_cast<GroundMode>(tool);
  }
  if (ui::hotkey(ImGuiKey_E)) easel.dip(catalog.terrains[kBare]);
  if (ui::hotkey(ImGuiKey_N))
    easel.dip(catalog.terrains.items[(easel.terrain_in(catalog) + 1U) % catalog.terrains.items.size()]);
  if (ui::hotkey(ImGuiKey_G)) bench_->layer = Layer::kUnits;
}

void GroundTool::draw_below(App& app, const Camera& camera) {
  if (!shows_setup(app)) return;
  const Battle& battle = app.battle();
  const Easel& easel = bench_->easel;
  draw_axis(camera, easel.mirror());
  const Color paint = tint_of(terrain_looks(*battle.catalog)[easel.terrain_in(*battle.catalog)]);
  std::vector<Region> regions = stroking_ || !pointer_.by_touch ? covered(battle.board) : std::vector<Region>();
  if (regions.empty() && corner_) regions.push_back({*corner_, *corner_});
  for (const Region region : regions) {
    const Rect twin = region_on_screen(camera, region_between(mirrored(battle.board, easel.mirror(), region.first),
                                                              mirrored(battle.board, easel.mirror(), region.last)));
    const Rect own = region_on_screen(camera, region);
    if (easel.tool == GroundMode::kMirror) {
      draw::box(own, color::kNone, color::kAccent, 2);
      draw::fill(twin, faded(color::kBackground, 0.5F));
      continue;
    }
    for (const Rect& place : {own, twin})
      draw::box(place, mixed(paint, color::kWhite, 0.08F), faded(color::kWhite, 0.2F), 0);
  }
}

}  // namespace sandtable::web::edit
