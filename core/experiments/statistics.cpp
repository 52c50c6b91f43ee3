#include "core/experiments/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::experiments {

Estimate wilson(double rate, uint64_t samples, double z) {
  if (samples == 0) return {rate, 0, 1};
  const auto n = static_cast<double>(samples);
  const double pull = z * z / n;
  const double centre = (rate + pull / 2) / (1 + pull);
  const double reach = z * std::sqrt((rate * (1 - rate) + pull / 4) / n) / (1 + pull);
  return {rate, rate == 0 ? 0 : std::max(centre - reach, 0.0), rate == 1 ? 1 : std::min(centre + reach, 1.0)};
}

bool differ(double one, double other, uint64_t samples) {
  const double pooled = (one + other) / 2;
  return std::abs(one - other) > kZOfFourLooks * std::sqrt(2 * pooled * (1 - pooled) / static_cast<double>(samples));
}

}  // namespace sandtable::experiments
