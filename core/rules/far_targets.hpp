#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/rules/lists.hpp"

namespace sandtable {

// The members of a set less a few, numbered in the order in which they act.
class Lottery {
 public:
  Lottery(const Battle& battle, const UnitSet& units, std::vector<UnitIndex> left_out);

  [[nodiscard]] uint32_t size() const { return units_->size() - static_cast<uint32_t>(left_out_.size()); }
  [[nodiscard]] UnitIndex operator[](uint32_t place) const;

 private:
  const UnitSet* units_;
  std::vector<UnitIndex> left_out_;  // as their places in the set, rising
  uint32_t mirrored_;
};

// Finds an ability's targets by its shortlist, where that beats looking at everybody in range.
class FarTargets {
 public:
  using Test = std::function<bool(UnitIndex)>;

  FarTargets(const Battle& battle, UnitIndex actor, AbilityIndex ability, Ring ring);

  // Offers units in range until the one that the ability's pick prefers has been among them. offer() tells whether the
  // unit is the best so far. False if the caller has to look for itself.
  [[nodiscard]] bool search(const Test& offer) const;
  // All the eligible units in range, or nothing if the caller has to look for itself.
  [[nodiscard]] std::optional<Lottery> lottery(const Test& eligible) const;

 private:
  [[nodiscard]] bool in_ring(UnitIndex unit) const;
  [[nodiscard]] bool only_the_doubtful_can_fail() const;
  [[nodiscard]] bool harms_the_defenceless() const;

  const Battle& battle_;
  UnitIndex actor_;
  AbilityIndex index_;
  const Ability& ability_;
  Ring ring_;
  bool beyond_all_ = false;  // everybody is too close
  bool by_team_ = false;
  uint32_t likely_in_range_ = 0;
  const Shortlist* shortlist_ = nullptr;
};

}  // namespace sandtable
