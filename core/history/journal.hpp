#pragma once

#include <vector>

#include "core/history/moment.hpp"
#include "core/model/event.hpp"

namespace sandtable {

struct Entry {
  Record record;
  uint32_t line = 0;  // of the command that caused it
  Moment moment;      // just before that command, or that tick of it
};

// The latest events up to the moment shown, kFactor ones included. They are numbered from the start of the battle.
class Journal {
 public:
  static constexpr uint64_t kCapacity = 1 << 14;

  [[nodiscard]] uint64_t first() const { return first_; }
  [[nodiscard]] uint64_t end() const { return end_; }
  // From first() to end() - 1.
  const Entry& operator[](uint64_t number) const { return entries_[static_cast<size_t>(number % kCapacity)]; }

  void add(const Entry& entry);
  // Whether it holds the entries just before this one, if only from an earlier visit to the future.
  [[nodiscard]] bool leads_up_to(uint64_t number) const { return first_ < number && number <= held_end_; }
  // The next entry will have this number.
  void resume_at(uint64_t number);
  void forget_future() { held_end_ = end_; }
  void set_line(uint64_t number, uint32_t line) { entries_[static_cast<size_t>(number % kCapacity)].line = line; }

 private:
  std::vector<Entry> entries_;
  uint64_t first_ = 0;
  uint64_t end_ = 0;
  uint64_t held_end_ = 0;
};

}  // namespace sandtable
