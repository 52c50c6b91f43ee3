#include "core/experiments/statistics.hpp"

#include <cmath>

namespace sandtable::experiments {

bool differ(double one, double other, uint64_t samples) {
  const double pooled = (one + other) / 2;
  return std::abs(one - other) > kZOfFourLooks * std::sqrt(2 * pooled * (1 - pooled) / static_cast<double>(samples));
}

}  // namespace sandtable::experiments
