#include "web/board/ground.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "web/board/landscape.hpp"
#include "web/board/looks.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {
namespace {

// The least of 1, 5, 10, 50… cells that is at least `pixels` long.
int cells_in(float pixels, float cell) {
  int step = 1;
  for (int factor = 5; static_cast<float>(step) * cell < pixels; factor = 7 - factor) step *= factor;
  return step;
}

ImVec2 place_at(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

void draw_chequers(const Camera& camera) {
  const Rect board = camera.board_on_screen();
  draw::fill(board, color::kCell);
  // Far out, a square of the pattern stands for a block of cells.
  const int step = cells_in(12, camera.cell_size());
  const Rect cells = camera.visible_cells();
  const int first_column = static_cast<int>(cells.Min.x) / step;
  for (int row = static_cast<int>(cells.Min.y) / step; row * step < static_cast<int>(cells.Max.y); ++row) {
    for (int column = first_column + ((first_column + row + 1) % 2); column * step < static_cast<int>(cells.Max.x);
         column += 2) {
      const ImVec2 far_corner = camera.to_screen(place_at((column + 1) * step, (row + 1) * step));
      draw::fill({camera.to_screen(place_at(column * step, row * step)), ImMin(far_corner, board.Max)},
                 color::kOtherCell);
    }
  }
}

// They are fixed to the board, so panning paints only those that come into view.
void draw_in_tiles(const Landscape& land, const Camera& camera, float cell) {
  constexpr float kTilePixels = 128;
  const float density = atlas::density();
  const float side = kTilePixels * std::ceil(density) / density;
  const Rect board = camera.board_on_screen();
  const ImVec2 origin = ImFloor((board.Min * density) + ImVec2(0.5F, 0.5F)) / density;
  const ImVec2 size = place_at(land.width, static_cast<int>(land.cells.size()) / land.width) * cell;
  const float stretch = camera.cell_size() / cell;
  const ImVec2 first = ImMax(camera.viewport().Min - origin, {0, 0}) / (side * stretch);
  const ImVec2 last = ImMin((camera.viewport().Max - origin) / stretch, size) / side;
  for (int y = static_cast<int>(first.y); static_cast<float>(y) < last.y; ++y) {
    for (int x = static_cast<int>(first.x); static_cast<float>(x) < last.x; ++x) {
      const ImVec2 offset = place_at(x, y) * side;
      const ImVec2 end = ImMin(offset + ImVec2(side, side), size);
      draw_landscape(land, {origin + (offset * stretch), origin + (end * stretch)}, offset / cell, cell, 0, stretch);
    }
  }
}

void draw_map(const Battle& battle, const Camera& camera, float painted_cell) {
  constexpr float kLeastCellForIcons = 13;  // below it the shader draws its own marks
  const Ground& ground = battle.ground;
  const std::vector<Color> looks = terrain_looks(*battle.catalog);
  const int width = battle.board.width();
  draw_in_tiles({.cells = {ground.row(0).data(), static_cast<size_t>(width * battle.board.height())},
                 .width = width,
                 .looks = looks,
                 .fingerprint = ground.fingerprint()},
                camera, painted_cell);
  if (camera.cell_size() < kLeastCellForIcons) return;
  const Rect cells = camera.visible_cells();
  for (int y = static_cast<int>(cells.Min.y); y < static_cast<int>(cells.Max.y); ++y) {
    for (int x = static_cast<int>(cells.Min.x); x < static_cast<int>(cells.Max.x); ++x) {
      const Cell cell = cell_at(x, y);
      draw_terrain_icon(terrain_at(battle, cell), looks[ground.at(cell)], camera.to_screen(centre_of(cell)),
                        camera.cell_size());
    }
  }
}

}  // namespace

void draw_ground(const Battle& battle, const Camera& camera, float painted_cell) {
  battle.ground.painted() ? draw_map(battle, camera, painted_cell) : draw_chequers(camera);
  const Rect board = camera.board_on_screen();
  draw::list().AddRect(board.Min - ImVec2(1, 1), board.Max + ImVec2(1, 1), color::kOutline, 3, 0, 1.5F);
}

void draw_rulers(const Camera& camera, ImVec2 marked) {
  const Rect& view = camera.viewport();
  const Rect cells = camera.visible_cells();
  const Rect board = camera.board_on_screen();
  const ImVec2 edge = ImMax(board.Min, view.Min + ImVec2(26, 22));
  if (board.Min.y < edge.y) draw::fill({view.Min, {view.Max.x, edge.y}}, faded(color::kBackground, 0.85F));
  if (board.Min.x < edge.x) draw::fill({{view.Min.x, edge.y}, {edge.x, view.Max.y}}, faded(color::kBackground, 0.85F));
  for (const size_t axis : {0U, 1U}) {
    const int step = cells_in(axis == 0 && cells.Max.x > 100 ? 34 : 19, camera.cell_size());
    for (int i = static_cast<int>(cells.Min[axis]) / step * step; i < static_cast<int>(cells.Max[axis]); i += step) {
      ImVec2 anchor = edge - ImVec2(14, 12);
      anchor[axis] = camera.to_screen(place_at(i, i) + ImVec2(0.5F, 0.5F))[axis];
      if (anchor[axis] < edge[axis]) continue;
      const bool is_marked = static_cast<int>(std::floor(marked[axis])) == i;
      draw::text_at(anchor, std::to_string(i),
                    {.font = is_marked ? font::kCaption : font::kTiny,
                     .color = is_marked ? color::kAccent : color::kFaint,
                     .align = Align::kCentre});
    }
  }
}

}  // namespace sandtable::web
