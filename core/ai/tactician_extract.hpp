#pragma once

#include <span>
#include <vector>

#include "core/ai/plan.hpp"

namespace sandtable {

// Whether `greedy`'s plan is part of a long way round, which a few rounds of look-ahead would never see pay off.
bool is_a_long_way(const Battle& battle, UnitIndex unit, const Plan& obvious);

// The neighbourhood of one unit as a small battle of its own, which costs the same to copy and to play on any map. It
// has none of the real battle's random numbers, and `greedy` stands in for whoever thinks.
class Extract {
 public:
  Extract(const Battle& whole, UnitIndex unit);

  // Of playing one round of it, in turns of a plain unit.
  [[nodiscard]] int effort_of_a_round() const;

  [[nodiscard]] const Battle& battle() const { return battle_; }
  // Who is in it, as the whole battle knows them, in creation order.
  [[nodiscard]] std::span<const UnitIndex> members() const { return members_; }

  // These two translate from the whole battle, and give nothing for what is left out.
  [[nodiscard]] UnitIndex inside(UnitIndex unit) const;
  [[nodiscard]] std::optional<Plan> inside(Plan plan) const;
  // And these there and back. Tasks of those that are left out are dropped.
  void carry_into(Scheme& scheme) const;
  void carry_out_of(Scheme& scheme) const;

  // A member of the unit's team counts as having had its turn.
  void pass_over(UnitIndex member);

 private:
  void copy_circumstances(const Battle& whole);
  void choose_members(const Battle& whole, UnitIndex unit);
  std::vector<TeamIndex> copy_teams(const Battle& whole);
  void copy_lists(const Battle& whole, UnitIndex member);
  void draw_charts();

  Cell corner_;
  std::vector<UnitIndex> members_;
  Battle battle_;
};

}  // namespace sandtable
