#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/script/script.hpp"

namespace sandtable {

// "VERSION 2\n".
std::string version_line(Format format);

// The text with a VERSION line in front, unless it has one. `unstated` is the format of the link or the record that it
// came in.
std::string with_version(std::string text, Format unstated);
// The same for a text that came in nothing, such as a file.
std::string with_version(std::string text);

// The text with this format in place of whichever it was in.
std::string restated(std::string_view text, Format format);

// What parse() would make of it, which takes no parsing where the text states it.
Format format_of(std::string_view text);

// Whether some statements, which it is shown in order, hold a move made by hand or an edit after a tick. Those depend
// on how the ticks before them went.
class HandPlay {
 public:
  void look_at(const Statement& statement);
  [[nodiscard]] bool seen() const { return seen_; }

 private:
  bool ticked_ = false;
  bool seen_ = false;
};

// Works out the format of a text with no VERSION line from its statements, which it is shown in order.
class UnstatedFormat {
 public:
  void look_at(const Statement& statement);
  [[nodiscard]] Format conclusion(bool has_ruleset) const;

 private:
  HandPlay hand_play_;
  bool classic_units_ = false;
  bool other_units_ = false;
};

}  // namespace sandtable
