#include "shell/terminal/legend.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace sandtable::terminal {
namespace {

// By Scenery.
constexpr std::array<Legend::Sign, kSceneryNames.size()> kScenerySigns{{{",", "37"},
                                                                        {"♣", "32"},
                                                                        {"∩", "33"},
                                                                        {"▲", "37"},
                                                                        {"\"", "2;32"},
                                                                        {"≈", "34"},
                                                                        {"~", "36"},
                                                                        {"=", "33"},
                                                                        {":", "2;33"},
                                                                        {"#", "37"},
                                                                        {"+", "36"},
                                                                        {"!", "1;33"},
                                                                        {"^", "31"},
                                                                        {"▒", "2"}}};
// For the second and later terrains of one look. The last stands for all that are left over.
constexpr std::string_view kSpareSigns = "%&$;/<>()[]{}|_?";

}  // namespace

Legend::Legend(const Battle& battle) : signs_(battle.catalog->terrains.items.size()) {
  std::array<bool, kSceneryNames.size()> taken{};
  size_t spare = 0;
  for (size_t index = 1; battle.ground.painted() && index < signs_.size(); ++index) {
    const auto terrain = static_cast<TerrainIndex>(index);
    if (battle.ground.area_of(terrain) == 0) continue;
    const auto look = std::to_underlying(battle.catalog->terrains[terrain].look);
    signs_[terrain] = kScenerySigns[look];
    if (std::exchange(taken[look], true))
      signs_[terrain].glyph = kSpareSigns.substr(std::min(spare++, kSpareSigns.size() - 1), 1);
    painted_.push_back(terrain);
  }
}

}  // namespace sandtable::terminal
