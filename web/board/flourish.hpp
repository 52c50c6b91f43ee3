#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "web/board/camera.hpp"
#include "web/ui/theme.hpp"

namespace sandtable::web {

// A stretch of the animation's clock, in seconds.
struct Interval {
  double start = 0;
  double length = 0;

  [[nodiscard]] double end() const { return start + length; }
  // Below 0 before it, and 1 or more after it.
  [[nodiscard]] float progress(double now) const {
    if (length <= 0) return now < start ? -1.0F : 1.0F;
    return static_cast<float>((now - start) / length);
  }
};

// Something that flies, flashes or floats over the board for a moment. Places are on the board.
struct Flourish {
  enum class Kind : std::uint8_t { kTrail, kArrow, kOrb, kImpact, kRipple, kLabel };

  Kind kind = Kind::kImpact;
  Interval time;
  ImVec2 from;
  ImVec2 to;
  Color color = color::kWhite;
  std::string text;
  std::string icon;
  std::vector<ImVec2> corners;  // of a trail
};

void draw_flourish(const Flourish& flourish, const Camera& camera, double now, bool still);

}  // namespace sandtable::web
