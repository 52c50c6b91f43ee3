#pragma once

#include <string>
#include <vector>

#include "core/public/battle.hpp"
#include "web/ui/rect.hpp"
#include "web/ui/theme.hpp"

namespace sandtable::web::gallery {

// A small picture of a battle, which keeps nothing of the battle itself.
class Thumbnail {
 public:
  explicit Thumbnail(const Battle& battle);
  void draw(const Rect& area) const;

 private:
  struct Figure {
    ImVec2 place;
    TeamLook team;
    std::string icon;
  };

  void survey(const Battle& battle);
  void draw_ground(const Rect& area, ImVec2 origin, float cell) const;

  Rect cells_;  // the part of the board that has units, with a margin; of a painted one, the whole
  std::vector<Figure> figures_;
  std::vector<TerrainIndex> ground_;  // a sample from each square of `stride_` cells
  std::vector<Color> looks_;
  uint64_t fingerprint_ = 0;
  int width_ = 0;
  int stride_ = 1;
};

}  // namespace sandtable::web::gallery
