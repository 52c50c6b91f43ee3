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
  // Of just these, among which there may be repeats.
  Lottery(const Battle& battle, std::vector<UnitIndex> units);

  [[nodiscard]] uint32_t size() const {
    const auto named = static_cast<uint32_t>(named_.size());
    return units_ == nullptr ? named : units_->size() - named;
  }
  [[nodiscard]] UnitIndex operator[](uint32_t place) const;

 private:
  void take_in_order(UnitIndex mirrored_below);

  const UnitSet* units_ = nullptr;
  std::vector<UnitIndex> named_;  // rising: the places in the set of those left out, or with no set the members
  uint32_t mirrored_ = 0;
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
  [[nodiscard]] bool may_see_little() const;
  [[nodiscard]] bool search_among_screens(const Test& offer) const;
  [[nodiscard]] std::optional<Lottery> lottery_in_view(const Test& eligible) const;
  [[nodiscard]] bool in_ring(UnitIndex unit) const;
  [[nodiscard]] bool may_suit(UnitIndex unit) const;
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
