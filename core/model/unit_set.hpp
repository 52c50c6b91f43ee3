#pragma once

#include <bit>
#include <vector>

#include "core/model/basics.hpp"

namespace sandtable {

// A set of units that can count and number its members in creation order, in logarithmic time.
class UnitSet {
 public:
  // With room for the units below `room`.
  explicit UnitSet(size_t room) : words_(std::bit_ceil(room / 64 + 1)), counts_(2 * words_.size()) {}

  [[nodiscard]] uint32_t size() const { return counts_[1]; }
  [[nodiscard]] bool has(UnitIndex unit) const { return (words_[unit / 64] >> unit % 64 & 1) != 0; }

  void set(UnitIndex unit, bool member) {
    if (has(unit) == member) return;
    words_[unit / 64] ^= uint64_t{1} << unit % 64;
    for (size_t node = words_.size() + unit / 64; node != 0; node /= 2) counts_[node] += member ? 1 : -1;
  }

  [[nodiscard]] uint32_t count_below(UnitIndex unit) const {
    if (unit / 64 >= words_.size()) return size();
    auto count = static_cast<uint32_t>(std::popcount(words_[unit / 64] & ((uint64_t{1} << unit % 64) - 1)));
    for (size_t node = words_.size() + unit / 64; node != 1; node /= 2) count += node % 2 != 0 ? counts_[node - 1] : 0;
    return count;
  }

  // From 0.
  [[nodiscard]] UnitIndex operator[](uint32_t place) const {
    size_t node = 1;
    while (node < words_.size()) {
      node *= 2;
      if (place >= counts_[node]) place -= counts_[node++];
    }
    uint64_t word = words_[node - words_.size()];
    for (; place != 0; --place) word &= word - 1;
    return static_cast<UnitIndex>((node - words_.size()) * 64 + std::countr_zero(word));
  }

 private:
  std::vector<uint64_t> words_;
  std::vector<uint32_t> counts_;  // a tree over the words, in which the children of n are 2n and 2n + 1
};

}  // namespace sandtable
