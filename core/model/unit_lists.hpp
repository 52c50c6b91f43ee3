#pragma once

#include <vector>

#include "core/model/basics.hpp"
#include "core/model/seldom.hpp"

namespace sandtable {

// A short list for each unit, in two flat arrays that stay empty until some unit needs one.
template <typename Item>
class UnitLists {
 public:
  // Oldest first. `visit` must not add or erase.
  template <typename Visit>
  [[gnu::always_inline]] void for_each(UnitIndex unit, Visit visit) const {
    for (uint32_t at = head(unit); at != kEnd; at = nodes_[at].next) visit(nodes_[at].item);
  }

  template <typename Change>
  void update(UnitIndex unit, Change change) {
    for (uint32_t at = head(unit); at != kEnd; at = nodes_[at].next) change(nodes_[at].item);
  }

  template <typename Test>
  [[nodiscard]] const Item* find(UnitIndex unit, Test test) const {
    for (uint32_t at = head(unit); at != kEnd; at = nodes_[at].next) {
      if (test(nodes_[at].item)) return &nodes_[at].item;
    }
    return nullptr;
  }

  void append(UnitIndex unit, Item item) {
    if (unit >= heads_.size()) heads_.resize(unit + 1, kEnd);
    if (free_ == kEnd) {
      free_ = static_cast<uint32_t>(nodes_.size());
      nodes_.emplace_back();
    }
    const uint32_t fresh = std::exchange(free_, nodes_[free_].next);
    nodes_[fresh] = {item, kEnd};
    uint32_t* link = &heads_[unit];
    while (*link != kEnd) link = &nodes_[*link].next;
    *link = fresh;
  }

  template <typename Test>
  void erase_if(UnitIndex unit, Test test) {
    if (unit >= heads_.size()) return;
    for (uint32_t* link = &heads_[unit]; *link != kEnd;) {
      Node& node = nodes_[*link];
      if (test(node.item)) {
        free_ = std::exchange(*link, std::exchange(node.next, free_));
      } else {
        link = &node.next;
      }
    }
  }

 private:
  static constexpr uint32_t kEnd = 0xffffffff;

  struct Node {
    Item item{};
    uint32_t next = kEnd;
  };

  [[nodiscard]] uint32_t head(UnitIndex unit) const { return unit < heads_.size() ? heads_[unit] : kEnd; }

  SeldomList<uint32_t> heads_;
  SeldomList<Node> nodes_;
  uint32_t free_ = kEnd;
};

}  // namespace sandtable
