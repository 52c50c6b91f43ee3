#include "core/text/tidy.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kFence = "```";
constexpr std::string_view kTildeFence = "~~~";

// Without a branch for each byte, so that it compiles to vector instructions.
bool is_plain(std::string_view text) {
  constexpr size_t kBlock = 4096;
  for (size_t at = 0; at < text.size(); at += kBlock) {
    unsigned char odd = 0;
    for (const char c : text.substr(at, kBlock)) {
      const bool unprintable = static_cast<unsigned char>(c - ' ') > '~' - ' ';
      const bool layout = static_cast<unsigned char>(c - '\t') <= '\n' - '\t';
      odd |= static_cast<unsigned char>(unprintable != layout) | static_cast<unsigned char>(c == '`');
    }
    if (odd != 0) return false;
  }
  return true;
}

bool is_space(char32_t code) {
  return (code >= 0x2000 && code <= 0x200a) || U"\v\f\u00a0\u1680\u202f\u205f\u3000"sv.contains(code);
}

bool is_invisible(char32_t code) {
  const bool directional = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return directional || U"\u00ad\u200b\u200e\u200f\u2060\ufeff"sv.contains(code);
}

// Text that is copied from a terminal can bring its colours along.
bool take_colour_code(std::string_view& line) {
  const size_t end = line.starts_with("\x1b[") ? line.find_first_not_of("0123456789;", 2) : std::string_view::npos;
  if (end == std::string_view::npos || (line[end] != 'm' && line[end] != 'K')) return false;
  line.remove_prefix(end + 1);
  return true;
}

void append_tidied(std::string& text, std::string_view line) {
  while (!line.empty()) {
    if (take_colour_code(line)) continue;
    const char32_t code = take_code_point(line);
    // Joiners have a meaning inside an emoji or a Persian word, and none after ASCII.
    const bool stray_joiner = (code == 0x200c || code == 0x200d) && (text.empty() || (text.back() & 0x80) == 0);
    if (code >= ' ' && code <= '~') {
      text += static_cast<char>(code);
    } else if (is_space(code)) {
      text += ' ';
    } else if (code == 0x85 || code == 0x2028 || code == 0x2029) {
      text += '\n';
    } else if (code == U'−') {
      text += '-';
    } else if (!is_invisible(code) && !stray_joiner) {
      append_code_point(text, is_control(code) && code != '\t' ? kReplacement : code);
    }
  }
}

// What may follow a fence and be no part of the scenario: a language's name, and after that of plain text, anything.
bool is_fence_label(std::string_view text) {
  const std::string_view first = text.substr(0, text.find_first_of(" \t"));
  if (first == "sandtable" || first == "text" || first == "txt") return true;
  return first == text && text.find_first_of("#`") == std::string_view::npos;
}

// A fence has a line of its own, with perhaps a label, or as chats allow it touches the text.
std::string_view unfenced(std::string_view line) {
  constexpr std::string_view kAroundFence = "` \t";
  if (trimmed(line).starts_with(kFence)) {
    line.remove_prefix(std::min(line.find_first_not_of(kAroundFence), line.size()));
    if (is_fence_label(trimmed(line))) return {};
  }
  const size_t end = line.find_last_not_of(kAroundFence) + 1;
  if (line.substr(end).contains(kFence)) line = line.substr(0, end);
  if (trimmed(line).starts_with(kTildeFence)) {
    const size_t label = std::min(line.find_first_not_of("~ \t"), line.size());
    if (is_fence_label(trimmed(line.substr(label)))) return {};
  }
  return line;
}

std::string without_fences(std::string_view text) {
  std::string result;
  for (size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find('\n');
    result += unfenced(text.substr(0, end));
    if (end != std::string_view::npos) result += '\n';
  }
  return result;
}

}  // namespace

bool is_tidy_ascii(std::string_view text) { return is_plain(text) && !text.contains(kTildeFence); }

std::string_view take_line_of_any_ending(std::string_view& text) {
  const std::string_view line(text.begin(), std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
  text.remove_prefix(line.size());
  // CR CR LF is one line end that was converted twice.
  const size_t ending = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
  text.remove_prefix(std::min(ending, text.size()));
  return line;
}

std::string tidied(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const size_t left = text.size();
    const std::string_view line = take_line_of_any_ending(text);
    if (is_plain(line)) {
      result += line;
    } else {
      append_tidied(result, line);
    }
    if (left - text.size() > line.size()) result += '\n';
  }
  return result.contains(kFence) || result.contains(kTildeFence) ? without_fences(result) : std::move(result);
}

}  // namespace sandtable
