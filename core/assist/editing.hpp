#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/assist/completion.hpp"
#include "core/text/diagnostic.hpp"

// What a text editor asks about a scenario. The text may have errors, and every offset counts its bytes. `battle` is
// that of the last good text, and tells what the names and ids stand for.
namespace sandtable {

struct TextRange {
  size_t start = 0;
  size_t length = 0;

  bool operator==(const TextRange&) const = default;
};

enum class Colour : uint8_t { kCommand, kKeyword, kKey, kName, kNumber, kParameter, kProse, kComment, kPunctuation };
inline constexpr std::array<std::string_view, 9> kColourNames{"command",   "keyword", "key",     "name",       "number",
                                                              "parameter", "prose",   "comment", "punctuation"};

struct Coloured {
  TextRange range;
  Colour colour = Colour::kName;
};

// In order, for all but the blanks. A line needs no other to be coloured.
std::vector<Coloured> colours_of(std::string_view line);

// The word that a diagnostic blames, or else its whole command.
TextRange range_of(std::string_view text, const Diagnostic& diagnostic);

// As complete() for the line up to `offset`, with the text's own names and parameters. Its `start` counts in the text.
Completion complete_at(std::string_view text, size_t offset, const Battle& battle);

struct WordHelp {
  TextRange range;
  std::string usage;  // "MOVE unit x y"; may be empty
  Text summary;
};

// For the word at `offset`, if there is anything to say of it.
std::optional<WordHelp> help_at(std::string_view text, size_t offset, const Battle& battle);

}  // namespace sandtable
