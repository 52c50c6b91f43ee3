#pragma once

#include "core/experiments/camp.hpp"

namespace sandtable::experiments {

// Makes up armies that spend a budget. Their lots are in the order of the camp's recruits.
class Recruiter {
 public:
  Recruiter(const Camp& camp, uint32_t budget, uint64_t seed) : camp_(camp), budget_(budget), random_(seed) {}

  // As many of the type as the budget buys.
  Armies pure(uint32_t type);
  Armies any();
  // With some of one type sold for another.
  Armies varied(const Armies& army);

 private:
  uint32_t any_type() { return random_.below(static_cast<uint32_t>(camp_.recruits().size())); }
  [[nodiscard]] uint32_t cost(uint32_t type) const { return camp_.recruits()[type].cost; }
  [[nodiscard]] uint32_t unspent(const Armies& army) const;
  void buy(Armies& army, uint32_t type, uint32_t money) const;
  void sell(Armies& army);
  Armies topped_up(Armies army);

  const Camp& camp_;
  uint32_t budget_;
  Random random_;
};

}  // namespace sandtable::experiments
