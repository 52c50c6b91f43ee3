#pragma once

#include <cstdint>

namespace sandtable {

inline constexpr double kZ95 = 1.959963984540054;

// A rate and the interval that should hold its true value.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

// Wilson's score interval. It takes only arithmetic and a square root, which round alike in every build.
Estimate wilson(double rate, uint64_t samples, double z = kZ95);

}  // namespace sandtable
