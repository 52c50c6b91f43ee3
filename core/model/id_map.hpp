#pragma once

#include <map>
#include <vector>

#include "core/model/basics.hpp"
#include "core/model/seldom.hpp"

namespace sandtable {

// From ids to indices: an array for the usual run of small ids, and a tree for the outliers.
class IdMap {
 public:
  static constexpr uint32_t kAbsent = 0xffffffff;

  [[nodiscard]] uint32_t find(uint32_t id) const {
    if (id < dense_.size() && dense_[id] != kAbsent) return dense_[id];
    const auto found = sparse_.find(id);
    return found == sparse_.end() ? kAbsent : found->second;
  }

  void insert(uint32_t id, uint32_t index) {
    if (id == dense_.size()) {
      dense_.push_back(index);
    } else if (id / 4 <= index + 256) {
      if (id > dense_.size()) dense_.resize(id + 1, kAbsent);
      dense_[id] = index;
    } else {
      sparse_[id] = index;
    }
  }

  void reserve(size_t count) { dense_.reserve(count + 1); }

 private:
  std::vector<uint32_t> dense_;
  Seldom<std::map<uint32_t, uint32_t>> sparse_;
};

}  // namespace sandtable
