#pragma once

#include "core/public/answers.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {

// The part of the board where the logs part, with what one of them does there.
void draw_sketch(const Rect& area, const checking::Difference& difference,
                 const std::optional<checking::Gesture>& gesture, Color color);

}  // namespace sandtable::web
