#include "core/syntax/lexer.hpp"

#include <algorithm>

namespace sandtable {
namespace {

char ascii_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c; }

bool takes_prose(std::string_view verb) { return same_ascii_word(verb, "TITLE") || same_ascii_word(verb, "NOTE"); }

// At the start of a word of prose. "#1", "Round # 2" and an address are no comments.
bool interrupts_prose(std::string_view rest) {
  if (rest.starts_with("//")) return true;
  const size_t next = blanks_end(rest, 1);
  return rest.starts_with('#') && next > 1 && (next == rest.size() || !is_digit(rest[next]));
}

// Adds or drops one backslash before each word that would, but for its backslashes, start a comment.
std::string with_escapes(std::string_view text, bool add) {
  std::string result;
  for (size_t at = 0; at < text.size(); ++at) {
    const bool marker = (at == 0 || is_blank(text[at - 1])) &&
                        interrupts_prose(text.substr(std::min(text.find_first_not_of('\\', at), text.size())));
    if (marker && add) result += '\\';
    if (!marker || add || text[at] != '\\') result += text[at];
  }
  return result;
}

}  // namespace

size_t prose_end(std::string_view line, size_t at) {
  size_t end = at;
  while (at < line.size() && !interrupts_prose(line.substr(at))) {
    end = std::min(line.find_first_of(" \t", at), line.size());
    at = blanks_end(line, end);
  }
  return end;
}

std::vector<Token> tokens_of(std::string_view line) {
  using enum Token::Kind;
  constexpr size_t kTokensInACommand = 16;
  std::vector<Token> tokens;
  tokens.reserve(kTokensInACommand);
  size_t at = 0;
  const auto take = [&](Token::Kind kind, size_t end) {
    if (end > at) tokens.push_back({kind, line.substr(at, end - at)});
    at = end;
  };
  take(kBlank, blanks_end(line, at));
  for (bool first = true; at < line.size() && !starts_comment(line, at); first = false) {
    take(is_mark(line[at]) ? kMark : kWord, word_end(line, at));
    const bool prose = first && takes_prose(tokens.back().text);
    take(kBlank, blanks_end(line, at));
    if (!prose) continue;
    take(kProse, prose_end(line, at));
    take(kBlank, blanks_end(line, at));
  }
  take(kComment, line.size());
  return tokens;
}

std::vector<std::string_view> words_of(std::string_view line) {
  std::vector<std::string_view> words;
  for (const auto& [kind, text] : tokens_of(line)) {
    if (kind != Token::Kind::kBlank && kind != Token::Kind::kComment) words.push_back(text);
  }
  return words;
}

std::string_view first_word(std::string_view line) {
  const size_t start = blanks_end(line, 0);
  return line.substr(start, word_end(line, start) - start);
}

std::string_view remark_of(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  if (!words.empty()) line.remove_prefix(end_in(line, words.back()));
  return blanks_end(line, 0) == line.size() ? std::string_view() : line;
}

std::string as_prose(std::string_view words) { return with_escapes(words, true); }
std::string read_prose(std::string_view prose) { return with_escapes(prose, false); }

bool same_ascii_word(std::string_view typed, std::string_view known) {
  if (typed.size() != known.size()) return false;
  if (typed.size() == 1) return ascii_lower(typed[0]) == ascii_lower(known[0]);
  return typed == known || std::ranges::equal(typed, known, {}, ascii_lower, ascii_lower);
}

std::string_view line_of(std::string_view text, uint32_t number) {
  std::string_view line;
  for (; number > 0; --number) line = take_line(text);
  return line;
}

}  // namespace sandtable
