#pragma once

#include "core/odds/estimate.hpp"

namespace sandtable::experiments {

// Four intervals of this width all hold a rate at least 95% of the time, so it is safe to stop at whichever looks best.
inline constexpr double kZOfFourLooks = 2.5;

// Whether two rates, each from this many samples, are further apart than chance explains.
bool differ(double one, double other, uint64_t samples);

// The z that chance takes any of so many figures past, either way, at most 5% of the time: Bonferroni's bound.
double z_among(uint64_t figures);

}  // namespace sandtable::experiments
