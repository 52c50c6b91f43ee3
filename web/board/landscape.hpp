#pragma once

#include <span>
#include <vector>

#include "core/public/battle.hpp"
#include "web/ui/rect.hpp"
#include "web/ui/theme.hpp"

namespace sandtable::web {

// Some ground to be drawn as a map. It owns nothing.
struct Landscape {
  std::span<const TerrainIndex> cells;  // row by row
  int width = 0;
  std::span<const Color> looks;  // from terrain_looks()
  uint64_t fingerprint = 0;      // of the cells
};

// Each terrain's colour, with what else the shader needs in place of its alpha.
std::vector<Color> terrain_looks(const Catalog& catalog);
inline Color tint_of(Color look) { return look | IM_COL32_A_MASK; }

// Fills `area`, whose corner shows the place `first` of the board. The GPU keeps the picture for as long as it is asked
// for in every frame, so only a change of the ground or of the view costs anything. It is painted at `cell_size`, and
// shown `stretch` times as large.
void draw_landscape(const Landscape& land, const Rect& area, ImVec2 first, float cell_size, float corner = 0,
                    float stretch = 1);
// One cell of a terrain, in a square.
void draw_swatch(const Catalog& catalog, TerrainIndex terrain, const Rect& square);
// Of a terrain that has one.
void draw_terrain_icon(const Terrain& terrain, Color look, ImVec2 centre, float cell_size);

// For a lost WebGL context.
void drop_landscapes();

}  // namespace sandtable::web
