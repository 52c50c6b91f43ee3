#pragma once

#include <functional>

#include "core/space/region.hpp"

namespace sandtable {

// Rounded, ragged patches that cover a share of a region.
struct Patches {
  Region region;
  uint32_t percent = 0;
  int size = 0;           // about how many cells lie between the middles of two
  bool mirrored = false;  // the same when the region is turned half round
  uint64_t seed = 0;

  // Calls cover(cell) for that share of the region's cells, as far as there are such that `may_cover`.
  void scatter(const std::function<bool(Cell)>& may_cover, const std::function<void(Cell)>& cover) const;
};

}  // namespace sandtable
