#include "core/experiments/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sandtable::experiments {

bool differ(double one, double other, uint64_t samples) {
  const double pooled = (one + other) / 2;
  return std::abs(one - other) > kZOfFourLooks * std::sqrt(2 * pooled * (1 - pooled) / static_cast<double>(samples));
}

double z_among(uint64_t figures) {
  const double chance = 0.05 / static_cast<double>(std::max<uint64_t>(figures, 1));
  double z = 0;
  for (int bit = 2; bit > -20; --bit) {
    const double further = z + std::ldexp(1.0, bit);
    if (std::erfc(further / std::numbers::sqrt2) > chance) z = further;
  }
  return z;
}

}  // namespace sandtable::experiments
