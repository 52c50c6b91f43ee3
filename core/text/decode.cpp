#include "core/text/decode.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/model/basics.hpp"
#include "core/text/suggest.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

using namespace std::string_view_literals;
using Decoded = std::expected<std::string, Diagnostic>;

constexpr std::string_view kReplacementBytes = "\ufffd";
constexpr std::string_view kUtf8Mark = "\ufeff";
constexpr std::string_view kFence = "```";
constexpr std::string_view kTildeFence = "~~~";

// Bytes 0x80 to 0xbf. The alphabet follows them in Unicode's order.
constexpr std::u32string_view kWindows1251 =
    U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\ufffd™љ›њќћџ\u00a0ЎўЈ¤Ґ¦§Ё©Є«¬\u00ad®Ї°±Ііґµ¶·ё№є»јЅѕї";
static_assert(kWindows1251.size() == 0x40);

std::unexpected<Diagnostic> refusal(Text message, uint32_t line = 0, uint32_t column = 1) {
  return std::unexpected(Diagnostic{.line = line, .column = column, .message = std::move(message)});
}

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

std::optional<std::unexpected<Diagnostic>> refuse_other_format(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kSignatures{{{"{\\rtf", "RTF"},
                                                                                      {"%PDF-", "PDF"},
                                                                                      {"PK\3\4", "ZIP/DOCX"},
                                                                                      {"\xd0\xcf\x11\xe0", "DOC"},
                                                                                      {"\x1f\x8b", "gzip"},
                                                                                      {"\x89PNG", "PNG"}}};
  for (const auto& [signature, name] : kSignatures) {
    if (bytes.starts_with(signature))
      return refusal(say("this file is in {0} format; save the scenario as plain text", name));
  }
  return std::nullopt;
}

// UTF-16 or UTF-32.
struct WideEncoding {
  size_t width = 2;
  bool big_endian = false;

  char32_t take_unit(std::string_view& bytes) const {
    char32_t unit = 0;
    for (size_t i = 0; i < width; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(bytes[big_endian ? i : width - 1 - i]);
    }
    bytes.remove_prefix(width);
    return unit;
  }

  char32_t take_character(std::string_view& bytes) const {
    const char32_t unit = take_unit(bytes);
    if (unit < 0xd800 || unit > 0xdfff) return unit <= 0x10ffff ? unit : kReplacement;
    std::string_view rest = bytes;
    const char32_t low = unit < 0xdc00 && rest.size() >= width ? take_unit(rest) : 0;
    if (low < 0xdc00 || low > 0xdfff) return kReplacement;
    bytes = rest;
    return 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00);
  }
};

// A scenario starts with a byte order mark or with ASCII, or at worst with a Cyrillic letter typed for a Latin one.
std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
  for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
    std::string_view start = bytes;
    const char32_t first = start.size() >= encoding.width ? encoding.take_unit(start) : 0;
    if (first == 0xfeff || (first >= '\t' && first <= 0xa0) || (first > 0x400 && first < 0x460)) return encoding;
  }
  return std::nullopt;
}

// `echo … >>` in cmd adds lines of single bytes to the UTF-16 that PowerShell wrote.
bool ends_in_narrow_lines(std::string_view bytes, WideEncoding encoding) {
  const std::string_view wide_part = bytes.substr(0, bytes.rfind('\0') + 1);
  return encoding.width == 2 && !encoding.big_endian && wide_part.ends_with("\n\0"sv) &&
         bytes.size() > wide_part.size() + 1 && bytes.ends_with('\n');
}

Decoded narrowed(std::string_view bytes, WideEncoding encoding) {
  if (ends_in_narrow_lines(bytes, encoding)) {
    return refusal(say("this file is UTF-16, but its last lines were added in another encoding; retype them"));
  }
  std::string text;
  text.reserve(bytes.size() / encoding.width);
  while (bytes.size() >= encoding.width) append_code_point(text, encoding.take_character(bytes));
  if (!bytes.empty() && bytes != "\n") {
    return refusal(
        say("this UTF-{0} text ends in the middle of a character: it is cut short, or was added to in "
            "another encoding",
            8 * encoding.width));
  }
  return text;
}

bool is_utf8(std::string_view line) {
  while (!line.empty()) {
    const bool literal = line.starts_with(kReplacementBytes);
    if (take_code_point(line) == kReplacement && !literal) return false;
  }
  return true;
}

std::string from_windows_1251(std::string_view line) {
  std::string text;
  for (const char c : line) {
    const char32_t byte = static_cast<unsigned char>(c);
    append_code_point(text, byte < 0x80 ? byte : byte < 0xc0 ? kWindows1251[byte - 0x80] : byte - 0xc0 + U'А');
  }
  return text;
}

// "café" in a Western code page reads as "cafй", which would be a legal name, so it is not guessed at.
std::optional<std::unexpected<Diagnostic>> refuse_mixed_word(std::string_view line, uint32_t number) {
  const auto is_latin = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
  const auto is_cyrillic = [](char c) { return static_cast<unsigned char>(c) >= 0xc0; };
  constexpr std::string_view kBetweenWords = " \t=,;:\xa0";
  line = line.substr(0, std::min(line.find('#'), line.find("//")));
  for (size_t at = 1; at < line.size(); ++at) {
    const std::string_view pair = line.substr(at - 1, 2);
    if (std::ranges::none_of(pair, is_latin) || std::ranges::none_of(pair, is_cyrillic)) continue;
    const size_t start = line.find_last_of(kBetweenWords, at) + 1;
    const std::string_view word = line.substr(start, line.find_first_of(kBetweenWords, at) - start);
    return refusal(say("this line is not UTF-8, and read as Windows-1251 its word {0} mixes Latin and Cyrillic "
                       "letters; retype the word, or save the file as UTF-8",
                       quoted(from_windows_1251(word))),
                   number, static_cast<uint32_t>(start + 1));
  }
  return std::nullopt;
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

std::string_view take_line(std::string_view& bytes) {
  const std::string_view line(bytes.begin(),
                              std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; }));
  bytes.remove_prefix(line.size());
  // CR CR LF is one line end that was converted twice.
  const size_t ending = bytes.starts_with("\r\r\n") ? 3 : bytes.starts_with("\r\n") ? 2 : 1;
  bytes.remove_prefix(std::min(ending, bytes.size()));
  return line;
}

// Line by line, since a file that two editors have touched can hold both UTF-8 and Windows-1251.
Decoded tidied(std::string_view bytes) {
  if (bytes.starts_with(kUtf8Mark)) bytes.remove_prefix(kUtf8Mark.size());
  // DOS ends a file with Ctrl+Z, and some programs copy a string with its terminator.
  if (bytes.ends_with('\x1a') || bytes.ends_with('\0')) bytes.remove_suffix(1);
  if (const size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
    return refusal(say("this is not text: it has zero bytes, so it is a binary file or is partly in UTF-16"),
                   static_cast<uint32_t>(std::ranges::count(bytes.substr(0, zero), '\n') + 1));
  }
  std::string text;
  text.reserve(bytes.size());
  for (uint32_t number = 1; !bytes.empty(); ++number) {
    const size_t left = bytes.size();
    const std::string_view line = take_line(bytes);
    if (is_plain(line)) {
      text += line;
    } else if (is_utf8(line)) {
      append_tidied(text, line);
    } else if (auto refused = refuse_mixed_word(line, number)) {
      return *std::move(refused);
    } else {
      append_tidied(text, from_windows_1251(line));
    }
    if (left - bytes.size() > line.size()) text += '\n';
  }
  return text;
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

Diagnostic file_too_large() {
  return {.message = say("this file is over the limit of {0} MiB", limits::kFileBytes >> 20)};
}

Decoded decode(std::string bytes) {
  if (bytes.size() > limits::kFileBytes) return std::unexpected(file_too_large());
  if (auto refused = refuse_other_format(bytes)) return *std::move(refused);
  if (is_plain(bytes) && !bytes.contains(kTildeFence)) return bytes;
  if (const auto encoding = wide_encoding(bytes)) {
    Decoded narrow = narrowed(bytes, *encoding);
    if (!narrow) return narrow;
    bytes = *std::move(narrow);
  }
  Decoded text = tidied(bytes);
  if (!text) return text;
  if (text->contains(kFence) || text->contains(kTildeFence)) text = without_fences(*text);
  // Again, now that nothing hides its start: what decodes must decode once more, when its link is opened.
  if (auto refused = refuse_other_format(*text)) return *std::move(refused);
  return text;
}

}  // namespace sandtable
