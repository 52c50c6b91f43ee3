#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Where the words of a line begin and end. Whatever reads, edits, completes or colours a scenario asks here.
namespace sandtable {

struct Token {
  enum class Kind : uint8_t {
    kBlank,
    kWord,
    kMark,   // one of = , ; :
    kProse,  // the text of a TITLE or NOTE
    kComment,
  };

  Kind kind = Kind::kBlank;
  std::string_view text;  // a part of the line
};

// Nothing is lost: put together, they are the line.
std::vector<Token> tokens_of(std::string_view line);
// Without the blanks and the comment.
std::vector<std::string_view> words_of(std::string_view line);
// The first of those, or an empty one.
std::string_view first_word(std::string_view line);
// From the end of the last word: the comment, if there is one, with the blanks before it.
std::string_view remark_of(std::string_view line);

// What to write after TITLE or NOTE so that it reads as `words`, and the way back.
std::string as_prose(std::string_view words);
std::string read_prose(std::string_view prose);

inline size_t start_in(std::string_view line, std::string_view word) {
  return static_cast<size_t>(word.data() - line.data());
}
inline size_t end_in(std::string_view line, std::string_view word) { return start_in(line, word) + word.size(); }

bool same_ascii_word(std::string_view typed, std::string_view known);

// The steps that tokens are made of, for Reader, which takes millions of them.

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_mark(char c) { return c == '=' || c == ',' || c == ';' || c == ':'; }

constexpr bool starts_comment(std::string_view line, size_t at) {
  return line[at] == '#' || (line[at] == '/' && at + 1 < line.size() && line[at + 1] == '/');
}

constexpr size_t blanks_end(std::string_view line, size_t at) {
  while (at < line.size() && is_blank(line[at])) ++at;
  return at;
}

// Of the word or the mark that starts there.
constexpr size_t word_end(std::string_view line, size_t at) {
  if (at < line.size() && is_mark(line[at])) return at + 1;
  for (; at < line.size(); ++at) {
    const char c = line[at];
    if (c <= '=' && (is_blank(c) || is_mark(c) || starts_comment(line, at))) break;
  }
  return at;
}

// Before any comment, and the blanks that lead to it.
size_t prose_end(std::string_view line, size_t at);

// Takes the first line off a text, with its "\n".
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(line.size() < text.size() ? line.size() + 1 : line.size());
  return line;
}

// Calls visit(line, number) for each line, numbered from 1, until it returns false.
template <typename Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (uint32_t number = 1; !text.empty(); ++number) {
    if (!visit(take_line(text), number)) return;
  }
}

// The line of that number; empty if there is none.
std::string_view line_of(std::string_view text, uint32_t number);

}  // namespace sandtable
