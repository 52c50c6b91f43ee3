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

  Rect cells_;  // the part of the board that has units, with a margin
  std::vector<Figure> figures_;
};

}  // namespace sandtable::web::gallery
