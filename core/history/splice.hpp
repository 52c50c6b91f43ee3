#pragma once

#include <string>
#include <string_view>

namespace sandtable::history {

// An edit of a text that can be taken back.
struct Splice {
  size_t offset = 0;
  std::string removed;
  std::string inserted;

  // The smallest one that turns `from` into `to`.
  static Splice between(std::string_view from, std::string_view to);

  [[nodiscard]] Splice inverse() const { return {offset, inserted, removed}; }
  [[nodiscard]] std::string applied_to(std::string text) const;
  // Takes in the one that follows it. Both must reach the end of the text.
  void absorb(const Splice& next);
};

}  // namespace sandtable::history
