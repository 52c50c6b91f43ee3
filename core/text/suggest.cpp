#include "core/text/suggest.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

constexpr size_t kLongestQuote = 40;
constexpr size_t kChoicesWorthListing = 12;
constexpr std::u32string_view kCyrillicTwins = U"авекмнорстухіѕј";
constexpr std::u32string_view kLatinTwins = U"abekmhopctyxisj";

// Insertions, deletions, changes and swaps of neighbours.
size_t edit_distance(const std::u32string& a, const std::u32string& b) {
  std::vector<size_t> older(b.size() + 1);
  std::vector<size_t> old(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  for (size_t j = 0; j < row.size(); ++j) row[j] = j;
  for (size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

std::u32string in_latin_letters(std::u32string word) {
  for (char32_t& letter : word) {
    if (const size_t twin = kCyrillicTwins.find(letter); twin != std::u32string_view::npos) letter = kLatinTwins[twin];
  }
  return word;
}

std::string first_cyrillic_letter(std::string_view word) {
  std::string letter;
  for (const char32_t code : code_points(word)) {
    if (letter.empty() && code >= 0x400 && code <= 0x4ff) append_code_point(letter, code);
  }
  return letter;
}

}  // namespace

std::string quoted(std::string_view word) {
  std::string quote = "\"";
  for (size_t count = 0; !word.empty() && count < kLongestQuote; ++count) {
    const char32_t code = take_code_point(word);
    append_code_point(quote, is_control(code) ? kReplacement : code);
  }
  return quote + (word.empty() ? "\"" : "…\"");
}

Text unknown_word(const Text& what, std::string_view word, std::span<const std::string_view> known) {
  Text unknown = say("unknown {0} {1}", what, quoted(word));
  const std::u32string typed = code_points(folded(word.substr(0, 4 * kLongestQuote)));
  const std::u32string latin = in_latin_letters(typed);
  std::string_view nearest;
  size_t least = typed.size() / 3 + 2;
  for (const std::string_view name : known) {
    const std::u32string candidate = code_points(folded(name));
    if (candidate == latin && latin != typed) {
      return say("{0}: its letter {1} is Cyrillic; retype it in Latin letters as {2}", unknown,
                 first_cyrillic_letter(word), name);
    }
    if (const size_t edits = edit_distance(typed, candidate); edits < least && edits < candidate.size()) {
      least = edits;
      nearest = name;
    }
  }
  if (!nearest.empty()) return say("{0}; did you mean {1}?", unknown, nearest);
  if (known.empty() || known.size() > kChoicesWorthListing) return unknown;
  std::vector<Text> choices;
  for (const std::string_view name : known) choices.push_back(Text::verbatim(name));
  return say("{0}; the choices are {1}", unknown, Text::joined(std::move(choices), ", "));
}

}  // namespace sandtable
