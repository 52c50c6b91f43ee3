#include "core/odds/estimate.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable {

Estimate wilson(double rate, uint64_t samples, double z) {
  if (samples == 0) return {rate, 0, 1};
  const auto n = static_cast<double>(samples);
  const double pull = z * z / n;
  const double centre = (rate + pull / 2) / (1 + pull);
  const double reach = z * std::sqrt((rate * (1 - rate) + pull / 4) / n) / (1 + pull);
  return {rate, rate == 0 ? 0 : std::max(centre - reach, 0.0), rate == 1 ? 1 : std::min(centre + reach, 1.0)};
}

}  // namespace sandtable
