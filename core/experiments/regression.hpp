#pragma once

#include <span>
#include <vector>

#include "core/experiments/experiment.hpp"
#include "core/odds/estimate.hpp"

namespace sandtable::experiments {

// How two armies did: from -1 when the second side wins unhurt to 1 when the first does.
struct Bout {
  const Armies* armies = nullptr;
  double lead = 0;
};

struct Listing {
  double cost = 0;  // 0 if it has none
  bool sets_scale = true;
};

// What each type is worth, with its 95% interval, if a side's lead grows with the ratio of the two armies' worth. Only
// ratios can be measured, so the scale is the one at which the middle half of those that set it keep their costs.
std::vector<Estimate> fit_worth(std::span<const Bout> bouts, std::span<const Listing> types);

// A guess at the lead of any mix, from noisy trials of mixes like it: the mean of a Gaussian process.
class Landscape {
 public:
  using Mix = std::vector<double>;  // shares that add up to about 1

  struct Sample {
    Mix mix;
    double lead = 0;
    uint64_t seeds = 1;
  };

  explicit Landscape(std::vector<Sample> samples);

  [[nodiscard]] double at(const Mix& mix) const;

 private:
  std::vector<Sample> samples_;
  std::vector<double> weights_;
};

}  // namespace sandtable::experiments
