#pragma once

#include "core/public/battle.hpp"
#include "web/board/camera.hpp"

namespace sandtable::web {

// A map, or where nothing is painted, chequered cells.
void draw_ground(const Battle& battle, const Camera& camera, float painted_cell);
// The numbers of columns and rows, with those of the cell at `marked` picked out.
void draw_rulers(const Camera& camera, ImVec2 marked);

}  // namespace sandtable::web
