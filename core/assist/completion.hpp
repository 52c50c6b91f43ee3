#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/assist/help.hpp"

namespace sandtable {

struct Candidate {
  std::string word;  // a key ends in "=", after which no space is wanted
  Text note;
};

struct Completion {
  size_t start = 0;                   // the byte at which the word being typed begins; a candidate replaces the rest
  std::string word;                   // as far as it is typed
  std::vector<Candidate> candidates;  // the likeliest first, and at most kMostCandidates
  std::string usage;                  // what is still to come after this word: "x y [key=value…]"
  Text hint;                          // "Turns an adjacent unit into its own kind. In reach: 7, 16"

  static constexpr size_t kMostCandidates = 100;

  // What Tab puts in place of the word: all that the candidates share, and a space if that finishes it.
  [[nodiscard]] std::string insertion() const;
};

// `typed` is the line up to the cursor.
Completion complete(const Battle& battle, std::string_view typed, std::span<const ConsoleWord> console_words = {});

}  // namespace sandtable
