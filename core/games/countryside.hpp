#pragma once

#include <string>

#include "core/model/dice.hpp"
#include "core/model/geometry.hpp"

namespace sandtable {

// The columns at either end of such a map, every cell of which can be walked.
inline constexpr int kCampDepth = 3;

// The ROW lines of a map with odd sides that is the same turned half round. A road joins its two camps.
std::string countryside(Point size, Random& random);

}  // namespace sandtable
