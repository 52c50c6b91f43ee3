#pragma once

#include "core/experiments/tournament.hpp"
#include "core/odds/estimate.hpp"

namespace sandtable::experiments {

// Deals pairs of random mixed armies of nearly equal worth, for a price.
class Dealer {
 public:
  // `units` is the size of a usual army, and `worth` that of each entrant.
  Dealer(const Tournament& tournament, uint32_t units, std::span<const Estimate> worth, uint64_t seed);

  // Each type in its turn is sure of a place on the first side.
  Armies deal(uint64_t turn);

 private:
  uint32_t any_type() { return random_.below(static_cast<uint32_t>(worth_.size())); }
  double around_one(double spread);
  [[nodiscard]] double worth_of(const Armies& army) const;
  [[nodiscard]] uint32_t count_for(double money, uint32_t type, uint32_t least, uint32_t most) const;
  Armies individuals(double budget, std::optional<uint32_t> leader);
  Armies squads(double budget, std::span<const uint32_t> types);

  const Tournament& tournament_;
  uint32_t units_;
  std::vector<double> worth_;
  double median_ = 0;
  Random random_;
};

}  // namespace sandtable::experiments
