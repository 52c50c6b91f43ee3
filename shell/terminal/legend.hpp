#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/public/battle.hpp"

namespace sandtable::terminal {

// The sign that stands for each terrain on the board. None is a letter, which would read as a unit or a team.
class Legend {
 public:
  struct Sign {
    std::string_view glyph = "·";
    std::string_view colour = "2";  // an SGR code
  };

  explicit Legend(const Battle& battle);

  [[nodiscard]] const Sign& operator[](TerrainIndex terrain) const { return signs_[terrain]; }
  // Those that are on the map, without bare ground.
  [[nodiscard]] const std::vector<TerrainIndex>& painted() const { return painted_; }

 private:
  std::vector<Sign> signs_;
  std::vector<TerrainIndex> painted_;
};

}  // namespace sandtable::terminal
