#include "core/text/decode.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "core/model/basics.hpp"
#include "core/text/suggest.hpp"
#include "core/text/tidy.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

using Decoded = std::expected<std::string, Diagnostic>;

std::unexpected<Diagnostic> refusal(Text message, uint32_t line = 0, uint32_t column = 1) {
  return std::unexpected(Diagnostic{.line = line, .column = column, .message = std::move(message)});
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

std::unexpected<Diagnostic> not_text() {
  return refusal(
      say("this is not text in UTF-8, UTF-16, UTF-32 or Windows-1251: it is a binary file, is cut short, or "
          "was added to in another encoding"));
}

// In UTF-8; nothing unless the bytes are text in that encoding.
std::optional<std::string> converted(std::string_view bytes, const char* encoding) {
  auto* const opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);
  char* unread = const_cast<char*>(bytes.data());
  size_t left = bytes.size();
  std::string text;
  std::array<char, 1 << 12> piece{};
  for (size_t room = 0; room != piece.size();) {
    char* end = piece.data();
    room = piece.size();
    iconv(converter.get(), &unread, &left, &end, &room);
    text.append(piece.data(), end);
  }
  // DOS ends a file with Ctrl+Z, some programs copy a string with its terminator, and others add a byte of line end.
  if (text.ends_with('\x1a') || text.ends_with('\0')) text.pop_back();
  const bool whole = left == 0 || (left == 1 && bytes.ends_with('\n') && !bytes.ends_with("\r\n"));
  return whole && !text.contains('\0') ? std::optional(std::move(text)) : std::nullopt;
}

// Nearly any bytes pass for UTF-16, but a scenario starts with a byte order mark, or else in Latin or Cyrillic. U+0A0D
// is a CRLF of single bytes, as cmd adds to what PowerShell wrote.
bool reads_as_scenario(std::string_view text) {
  const char32_t first = text.empty() ? 0 : take_code_point(text);
  return (first == 0xfeff || first < 0x500) && !text.contains("\u0a0d");
}

// "café" in a Western code page reads as "cafй", which would be a legal name. Empty if the line has no such word.
std::string_view mixed_word(std::string_view line) {
  const auto is_latin = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
  const auto is_cyrillic = [](char c) { return static_cast<unsigned char>(c) >= 0xc0; };
  constexpr std::string_view kBetweenWords = " \t=,;:\xa0";
  line = line.substr(0, std::min(line.find('#'), line.find("//")));
  for (size_t at = 1; at < line.size(); ++at) {
    const std::string_view pair = line.substr(at - 1, 2);
    if (std::ranges::none_of(pair, is_latin) || std::ranges::none_of(pair, is_cyrillic)) continue;
    const size_t start = line.find_last_of(kBetweenWords, at) + 1;
    return line.substr(start, line.find_first_of(kBetweenWords, at) - start);
  }
  return {};
}

// Line by line, since a file that two editors have touched can hold UTF-8 as well.
Decoded from_windows_1251(std::string_view bytes) {
  constexpr const char* kCodePage = "WINDOWS-1251";
  std::string text;
  for (uint32_t number = 1; !bytes.empty(); ++number) {
    const std::string_view unread = bytes;
    const std::string_view line = take_line_of_any_ending(bytes);
    const std::string_view with_ending = unread.substr(0, unread.size() - bytes.size());
    std::optional<std::string> read = is_tidy_ascii(line) ? std::string(with_ending) : converted(with_ending, "UTF-8");
    const std::string_view word = read ? "" : mixed_word(line);
    if (!read) read = converted(with_ending, kCodePage);
    if (!read) return not_text();
    if (!word.empty()) {
      return refusal(say("this line is not UTF-8, and read as Windows-1251 its word {0} mixes Latin and Cyrillic "
                         "letters; retype the word, or save the file as UTF-8",
                         quoted(converted(word, kCodePage).value_or(""))),
                     number, static_cast<uint32_t>(unread.find(word) + 1));
    }
    text += *read;
  }
  return text;
}

// Libraries that guess an encoding go by the statistics of prose, and misread a scenario's few words.
Decoded in_utf8(std::string_view bytes) {
  if (auto text = converted(bytes, "UTF-8")) return *std::move(text);
  for (const char* encoding : {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
    if (auto text = converted(bytes, encoding); text && reads_as_scenario(*text)) return *std::move(text);
  }
  return bytes.substr(0, bytes.size() - 1).contains('\0') ? not_text() : from_windows_1251(bytes);
}

}  // namespace

Diagnostic file_too_large() {
  return {.message = say("this file is over the limit of {0} MiB", limits::kFileBytes >> 20)};
}

Decoded decode(std::string bytes) {
  if (bytes.size() > limits::kFileBytes) return std::unexpected(file_too_large());
  if (auto refused = refuse_other_format(bytes)) return *std::move(refused);
  if (is_tidy_ascii(bytes)) return bytes;
  Decoded text = in_utf8(std::exchange(bytes, {}));
  if (!text) return text;
  text = tidied(*text);
  // Again, now that nothing hides its start: what decodes must decode once more, when its link is opened.
  if (auto refused = refuse_other_format(*text)) return *std::move(refused);
  return text;
}

}  // namespace sandtable
