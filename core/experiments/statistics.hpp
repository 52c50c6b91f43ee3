#pragma once

#include <cstdint>

namespace sandtable::experiments {

inline constexpr double kZ95 = 1.959963984540054;
// Four intervals of this width all hold a rate at least 95% of the time, so it is safe to stop at whichever looks best.
inline constexpr double kZOfFourLooks = 2.5;

// A rate and the interval that should hold its true value.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

// Wilson's score interval. It takes only arithmetic and a square root, which round alike in every build.
Estimate wilson(double rate, uint64_t samples, double z = kZ95);

// Whether two rates, each from this many samples, are further apart than chance explains.
bool differ(double one, double other, uint64_t samples);

}  // namespace sandtable::experiments
