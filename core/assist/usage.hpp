#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

// What is left of a Term's arguments as words are typed against them. A slot is a placeholder ("type"), a list of
// choices ("on|off") or a fixed word ("by"); square brackets make a run of slots optional.
class Usage {
 public:
  // Takes any number of words, so nothing after it is ever reached.
  static constexpr std::string_view kSettings = "key=value…";

  explicit Usage(std::string_view arguments) : rest_(arguments) {}

  // Returns the slot that the word fills.
  std::string take(std::string_view word);
  // Those that the next word could fill: more than one where some are optional.
  [[nodiscard]] std::vector<std::string> next_slots() const;
  [[nodiscard]] const std::string& rest() const { return rest_; }

  // The words that a list of choices or a fixed word allows; none for a placeholder.
  static std::vector<std::string_view> choices(std::string_view slot);

 private:
  std::string rest_;
};

}  // namespace sandtable
