#include "core/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace sandtable {
namespace {

// Every `step`th code point from `first` to `last` is a capital, `shift` below its small letter.
struct Capitals {
  char32_t first;
  char32_t last;
  int shift;
  char32_t step;

  [[nodiscard]] bool holds(char32_t code) const { return code >= first && code <= last && (code - first) % step == 0; }
};

constexpr std::array<Capitals, 27> kCapitals{{
    {'A', 'Z', 32, 1},      {0xc0, 0xd6, 32, 1},    {0xd8, 0xde, 32, 1},     {0x100, 0x12e, 1, 2},
    {0x132, 0x136, 1, 2},   {0x139, 0x147, 1, 2},   {0x14a, 0x176, 1, 2},    {0x178, 0x178, -121, 1},
    {0x179, 0x17d, 1, 2},   {0x1a0, 0x1a0, 1, 1},   {0x1af, 0x1af, 1, 1},    {0x1f8, 0x21e, 1, 2},
    {0x386, 0x386, 38, 1},  {0x388, 0x38a, 37, 1},  {0x38c, 0x38c, 64, 1},   {0x38e, 0x38f, 63, 1},
    {0x391, 0x3ab, 32, 1},  {0x400, 0x40f, 80, 1},  {0x410, 0x42f, 32, 1},   {0x460, 0x480, 1, 2},
    {0x48a, 0x4be, 1, 2},   {0x4c1, 0x4cd, 1, 2},   {0x4d0, 0x52e, 1, 2},    {0x531, 0x556, 48, 1},
    {0x1e00, 0x1e94, 1, 2}, {0x1ea0, 0x1efe, 1, 2}, {0xff21, 0xff3a, 32, 1},
}};

char32_t lower(char32_t code) {
  if (code == U'ς') return U'σ';
  for (const Capitals& run : kCapitals) {
    if (code < run.first) break;
    if (run.holds(code)) return code + static_cast<char32_t>(run.shift);
  }
  return code;
}

char32_t upper(char32_t code) {
  for (const Capitals& run : kCapitals) {
    const char32_t capital = code - static_cast<char32_t>(run.shift);
    if (run.holds(capital)) return capital;
  }
  return code;
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || text.size() < length - 1) return kReplacement;
  char32_t code = lead & (0x7fU >> length);
  for (size_t i = 0; i + 1 < length; ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (byte >> 6 != 2) return kReplacement;
    code = code << 6 | (byte & 0x3fU);
  }
  constexpr std::array<char32_t, 5> kShortest{0, 0, 0x80, 0x800, 0x10000};
  if (code < kShortest[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return kReplacement;
  text.remove_prefix(length - 1);
  return code;
}

void append_code_point(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int trailing = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>(0xff80U >> trailing | code >> 6 * trailing);
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

std::u32string code_points(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) codes += take_code_point(text);
  return codes;
}

size_t count_characters(std::string_view text) {
  return static_cast<size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

std::string folded(std::string_view text) {
  const auto is_folded_ascii = [](unsigned char c) { return static_cast<signed char>(c) > 'Z' || c < 'A'; };
  if (std::ranges::all_of(text, is_folded_ascii)) return std::string(text);
  std::string result;
  while (!text.empty()) append_code_point(result, lower(take_code_point(text)));
  return result;
}

std::string capitalised(std::string_view text) {
  std::string result;
  if (!text.empty()) append_code_point(result, upper(take_code_point(text)));
  return result += text;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

}  // namespace sandtable
