#pragma once

#include <expected>
#include <memory>

#include "core/check/entry.hpp"
#include "core/text/diagnostic.hpp"

namespace sandtable::checking {

// How a log is written differently from ours, where that is no difference.
struct Habits {
  bool white_space = false;
  bool letter_case = false;
  bool line_ends = false;
  bool punctuation = false;  // or further words on an event's line
  bool deaths_apart = false;
  size_t other_lines = 0;
};

// What another program printed.
class ForeignLog {
 public:
  // From a file's bytes, however it was saved.
  static std::expected<ForeignLog, Diagnostic> read(std::string bytes);

  // With deaths at their blows.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] const Habits& habits() const { return habits_; }
  [[nodiscard]] std::string_view line(uint32_t number) const;

 private:
  void read_line(std::string_view line, uint32_t number);

  std::shared_ptr<const std::string> text_;  // which the entries point into
  std::vector<Entry> entries_;
  Habits habits_;
};

// Whether a pasted or dropped text is meant as a log, and not as a scenario.
bool looks_like_log(std::string_view text);

}  // namespace sandtable::checking
