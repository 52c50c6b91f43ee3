#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/model/basics.hpp"
#include "core/model/seldom.hpp"

namespace sandtable {

// Who watches each unit. Unlike those of UnitLists, such a list can be as long as the battle is large.
class Watchers {
 public:
  // In creation order.
  [[nodiscard]] std::span<const UnitIndex> of(UnitIndex victim) const {
    return victim < lists_.size() ? std::span(lists_[victim]) : std::span<const UnitIndex>();
  }
  [[nodiscard]] bool has(UnitIndex victim, UnitIndex watcher) const {
    return std::ranges::binary_search(of(victim), watcher);
  }

  // Tells whether the watcher is a new one.
  bool add(UnitIndex victim, UnitIndex watcher) {
    if (victim >= lists_.size()) lists_.resize(victim + 1);
    std::vector<UnitIndex>& list = lists_[victim];
    const auto at = list.empty() || list.back() < watcher ? list.end() : std::ranges::lower_bound(list, watcher);
    if (at != list.end() && *at == watcher) return false;
    list.insert(at, watcher);
    return true;
  }

 private:
  SeldomList<std::vector<UnitIndex>> lists_;
};

}  // namespace sandtable
