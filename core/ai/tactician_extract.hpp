#pragma once

#include <span>
#include <vector>

#include "core/ai/plan.hpp"

namespace sandtable {

// The neighbourhood of one unit as a small battle of its own, which costs the same to copy and to play on any map. It
// has none of the real battle's random numbers, and `greedy` stands in for whoever thinks.
class Extract {
 public:
  Extract(const Battle& whole, UnitIndex unit);

  [[nodiscard]] const Battle& battle() const { return battle_; }
  // Who is in it, as the whole battle knows them, in creation order.
  [[nodiscard]] std::span<const UnitIndex> members() const { return members_; }

  // These two translate from the whole battle, and give nothing for what is left out.
  [[nodiscard]] UnitIndex inside(UnitIndex unit) const;
  [[nodiscard]] std::optional<Plan> inside(Plan plan) const;

 private:
  void copy_circumstances(const Battle& whole);
  void choose_members(const Battle& whole, UnitIndex unit);
  std::vector<TeamIndex> copy_teams(const Battle& whole);
  void copy_lists(const Battle& whole, UnitIndex member);

  Cell corner_;
  std::vector<UnitIndex> members_;
  Battle battle_;
};

}  // namespace sandtable
