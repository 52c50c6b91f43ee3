#include "core/history/journal.hpp"

#include <algorithm>

namespace sandtable {

void Journal::add(const Entry& entry) {
  const auto slot = static_cast<size_t>(end_ % kCapacity);
  if (slot >= entries_.size()) entries_.resize(slot + 1);
  entries_[slot] = entry;
  held_end_ = std::max(held_end_, ++end_);
  if (end_ - first_ > kCapacity) ++first_;
}

void Journal::resume_at(uint64_t number) {
  if (!leads_up_to(number)) first_ = held_end_ = number;
  end_ = number;
}

}  // namespace sandtable
