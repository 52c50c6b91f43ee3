#pragma once

#include <optional>
#include <vector>

#include "core/model/basics.hpp"
#include "core/model/seldom.hpp"

namespace sandtable {

// The goals in force, and the size of each group of units that they ask about. Goals are judged after every action, so
// only the units that have changed are counted again.
struct Muster {
  static constexpr size_t kMostGroups = 64;

  uint32_t goals = 0;           // so many of the catalog's, from the first
  std::optional<uint32_t> met;  // the one that has won the battle

  SeldomList<uint32_t> sizes;   // empty until the first count
  SeldomList<uint64_t> groups;  // for each unit, a bit for each group that it was counted in
  SeldomList<UnitIndex> changed;

  void note(UnitIndex unit) {
    if (!sizes.empty()) changed.push_back(unit);
  }
};

}  // namespace sandtable
