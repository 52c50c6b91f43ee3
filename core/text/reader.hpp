#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "core/text/diagnostic.hpp"

namespace sandtable {

using Parameters = std::map<std::string, std::string, std::less<>>;

// Thrown by Reader, and caught once for each line.
struct Malformed {
  Diagnostic diagnostic;
};

// The name of something that a line should hold, put into words only if it turns out wrong.
using Expected = Text (*)();

// Reads one line of the language word by word. Each of = , ; : is a word of its own, a comment ends the line, and
// $parameters are filled in.
class Reader {
 public:
  Reader(std::string_view line, uint32_t line_number, const Parameters& parameters)
      : line_(line), line_number_(line_number), parameters_(&parameters) {}

  [[nodiscard]] uint32_t line_number() const { return line_number_; }
  // Of the word read last.
  [[nodiscard]] uint32_t column() const;

  bool done() {
    while (at_ < line_.size() && (line_[at_] == ' ' || line_[at_] == '\t')) ++at_;
    return at_ == line_.size() || comment_starts(at_);
  }

  // The next word as typed; empty at the end of the line. Valid until the next read.
  std::string_view raw_word();
  // The next word in lower case, without taking it.
  std::string peek();
  // Takes the next word if it is this one, in any case.
  bool accept(std::string_view word);
  void require(std::string_view word);
  void require_end();

  // In lower case.
  std::string word(Expected what);
  // A word that is fit to name something: letters of any script, digits, "_", "-" and ".".
  std::string name(Expected what);
  // The position of the next word among `names`, which are in lower case.
  size_t choice(Expected what, std::span<const std::string_view> names);
  template <typename Enum>
  Enum choice(Expected what, std::span<const std::string_view> names) {
    return static_cast<Enum>(choice(what, names));
  }
  bool on_or_off();

  // `what` is the number's name in the language, such as "strength".
  int64_t number(std::string_view what, int64_t min, int64_t max);
  // Reads `digits`, which is a part of the word read last.
  [[nodiscard]] int64_t number_in(std::string_view digits, std::string_view what, int64_t min, int64_t max) const;
  // A number that is followed by "%", or may be.
  int64_t percent(std::string_view what, int64_t max);

  // Free text up to the end of the line or a comment.
  std::string rest();

  // Blames the word read last.
  [[noreturn]] void fail(Text message) const;
  [[noreturn]] void fail_unknown(const Text& what, std::span<const std::string_view> known) const;
  [[nodiscard]] Diagnostic blame(Diagnostic::Severity severity, Text message) const;

 private:
  [[nodiscard]] bool comment_starts(size_t at) const {
    return line_[at] == '#' || (line_[at] == '/' && at + 1 < line_.size() && line_[at + 1] == '/');
  }
  [[nodiscard]] std::string_view current() const;
  [[nodiscard]] std::string with_parameters(std::string_view text, bool strict) const;

  std::string_view line_;
  uint32_t line_number_;
  const Parameters* parameters_;
  size_t at_ = 0;
  size_t word_start_ = 0;
  size_t word_end_ = 0;
  std::string filled_;  // the word read last, if it had parameters
};

// Whether this byte can be part of a parameter's name.
bool continues_parameter(char c);
// Where a comment starts in the free text of a TITLE or NOTE, with the blank before it; npos if there is none.
size_t comment_in_free_text(std::string_view text);
bool same_ascii_word(std::string_view typed, std::string_view known);

// Calls visit(line, number) for each line, numbered from 1, until it returns false.
template <typename Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (uint32_t number = 1; !text.empty(); ++number) {
    const size_t end = text.find('\n');
    if (!visit(text.substr(0, end), number)) return;
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
  }
}

}  // namespace sandtable
