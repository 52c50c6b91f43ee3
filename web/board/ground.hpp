#pragma once

#include "web/board/camera.hpp"

namespace sandtable::web {

// The chequered cells.
void draw_ground(const Camera& camera);
// The numbers of columns and rows, with those of the cell at `marked` picked out.
void draw_rulers(const Camera& camera, ImVec2 marked);

}  // namespace sandtable::web
