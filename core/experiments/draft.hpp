#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/script/script.hpp"

namespace sandtable::experiments {

// A scenario being rewritten. An experiment plays the very text that its links hold, so the two cannot disagree.
class Draft {
 public:
  struct Line {
    std::string text;
    uint32_t origin = 0;  // its number in the scenario; 0 if it was added

    // In lower case, and empty past the last one.
    [[nodiscard]] std::string word(size_t index) const;
    void replace_word(size_t index, std::string_view word);
    [[nodiscard]] bool is_move() const;
  };

  Draft() = default;
  // `preamble` is the Script's: what was guessed about a classic file must not change with its lines.
  explicit Draft(std::string_view scenario, std::string_view preamble = {});

  void impose(const Overrides& overrides);
  // `head` is "SEED", "TITLE", "LET n" or "RULE patience". The new line beats every other with that head.
  void declare(std::string_view head, std::string_view value);
  void append(std::string line);
  void append_to_setup(std::string line);
  void drop_if(const std::function<bool(const Line&)>& unwanted);
  // Everything from the first move on, but for what shapes the whole scenario.
  void drop_moves();
  // Expectations hold for one set of values, and every run is played to the end anyway.
  void drop_checks_and_finish();

  // Counted from 1, as in text().
  Line& line(uint32_t number) { return lines_[number - 1]; }
  // The line of a SCATTER, counted from 1; null if there are fewer.
  Line* scatter(uint64_t number);
  [[nodiscard]] bool uses_parameter(std::string_view name) const;
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  [[nodiscard]] std::string text() const;
  // Points a diagnostic about text() at the scenario that it came from.
  [[nodiscard]] Diagnostic traced(Diagnostic diagnostic) const;

 private:
  std::vector<Line> lines_;
};

// The value as a RULE line gives it.
std::string spelled(const command::SetRule& change);

}  // namespace sandtable::experiments
