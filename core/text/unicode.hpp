#pragma once

#include <string>
#include <string_view>

namespace sandtable {

// Stands for whatever cannot be read or shown.
inline constexpr char32_t kReplacement = 0xfffd;

// Takes one code point off the front of UTF-8 text. A broken sequence gives U+FFFD and loses one byte.
char32_t take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t code);
std::u32string code_points(std::string_view text);
size_t count_characters(std::string_view text);

constexpr bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7f && code < 0xa0); }

// Lower case for Latin, Greek, Cyrillic and Armenian. Names are kept and compared in this form.
std::string folded(std::string_view text);
std::string capitalised(std::string_view text);
// Without the spaces and tabs at its ends.
std::string_view trimmed(std::string_view text);

}  // namespace sandtable
