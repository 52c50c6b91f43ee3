#include "core/text/suggest.hpp"

#include <algorithm>

#include "core/text/accents.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

constexpr size_t kLongestQuote = 40;
constexpr size_t kLongestCompared = 160;  // bytes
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

char32_t latin_twin(char32_t letter) {
  const size_t twin = kCyrillicTwins.find(letter);
  return twin == std::u32string_view::npos ? letter : kLatinTwins[twin];
}

std::string letter_at(std::string_view word, size_t index) {
  for (; index > 0; --index) take_code_point(word);
  std::string letter;
  append_code_point(letter, take_code_point(word));
  return letter;
}

// In lower case, and only as much of it as could be a name.
std::u32string letters_of(std::string_view word) { return code_points(folded(word.substr(0, kLongestCompared))); }

}  // namespace

std::string quoted(std::string_view word) {
  std::string quote = "\"";
  for (size_t count = 0; !word.empty() && count < kLongestQuote; ++count) {
    const char32_t code = take_code_point(word);
    append_code_point(quote, is_control(code) ? kReplacement : code);
  }
  return quote + (word.empty() ? "\"" : "…\"");
}

Text quoted_as_typed(std::string_view word) {
  const std::u32string typed = letters_of(word);
  const auto is_ascii = [](char32_t letter) { return letter < 0x80; };
  const auto passes = [&](char32_t letter) { return is_ascii(latin_twin(letter)) || letter == U'з'; };
  const auto stray = std::ranges::find_if_not(typed, is_ascii);
  const bool partly_latin = std::ranges::any_of(typed, [](char32_t c) { return (c >= 'a' && c <= 'z') || c == '$'; });
  const bool numeral = typed.find_first_not_of(U"0123456789зо%+-") == std::u32string::npos && typed != U"о";
  if (stray == typed.end() || !(partly_latin || numeral) || !std::ranges::all_of(typed, passes))
    return Text::verbatim(quoted(word));
  return say("{0} (its letter {1} is Cyrillic)", quoted(word),
             letter_at(word, static_cast<size_t>(stray - typed.begin())));
}

std::string in_latin_letters(std::string_view name) {
  std::string latin;
  while (!name.empty()) append_code_point(latin, latin_twin(take_code_point(name)));
  return latin;
}

bool is_slip_for(std::string_view word, std::string_view known) {
  return edit_distance(code_points(in_latin_letters(folded(word.substr(0, kLongestCompared)))), letters_of(known)) <= 2;
}

Text unknown_word(const Text& what, std::string_view word, std::span<const std::string_view> known) {
  const std::u32string typed = letters_of(word);
  std::string_view nearest;
  size_t least = typed.size() / 3 + 2;
  const std::string joined = with_accents_joined(folded(word.substr(0, kLongestCompared)));
  for (const std::string_view name : known) {
    const std::u32string candidate = letters_of(name);
    if (candidate != typed && with_accents_joined(name) == joined) {
      return say("{0}: it only looks like {1}, since one of them has a letter and its accent as two characters",
                 say("unknown {0} {1}", what, quoted(word)), name);
    }
    if (candidate != typed && std::ranges::equal(candidate, typed, {}, latin_twin, latin_twin)) {
      const auto at = static_cast<size_t>(std::ranges::mismatch(typed, candidate).in1 - typed.begin());
      const Text unknown = say("unknown {0} {1}", what, quoted(word));
      return typed[at] < 0x80
                 ? say("{0}: its letter {1} is Latin; retype it as {2}", unknown, letter_at(word, at), name)
                 : say("{0}: its letter {1} is Cyrillic; retype it in Latin letters as {2}", unknown,
                       letter_at(word, at), name);
    }
    if (const size_t edits = edit_distance(typed, candidate); edits < least && edits < candidate.size()) {
      least = edits;
      nearest = name;
    }
  }
  Text unknown = say("unknown {0} {1}", what, quoted_as_typed(word));
  if (!nearest.empty()) return say("{0}; did you mean {1}?", unknown, nearest);
  if (known.empty() || known.size() > kChoicesWorthListing) return unknown;
  std::vector<Text> choices;
  for (const std::string_view name : known) choices.push_back(Text::verbatim(name));
  return say("{0}; the choices are {1}", unknown, Text::joined(std::move(choices), ", "));
}

}  // namespace sandtable
