#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/syntax/lexer.hpp"
#include "core/syntax/parameters.hpp"
#include "core/text/diagnostic.hpp"

namespace sandtable {

// Thrown by Reader, and caught once for each line.
struct Malformed {
  Diagnostic diagnostic;
};

// The name of something that a line should hold, put into words only if it turns out wrong.
using Expected = Text (*)();

// Reads one line of the language word by word, as the lexer cuts it, with its $parameters filled in.
class Reader {
 public:
  Reader(std::string_view line, uint32_t line_number, const Parameters& parameters)
      : line_(line), line_number_(line_number), parameters_(&parameters) {}

  [[nodiscard]] std::string_view line() const { return line_; }
  [[nodiscard]] uint32_t line_number() const { return line_number_; }
  // Of the word read last.
  [[nodiscard]] uint32_t column() const;

  bool done() {
    at_ = blanks_end(line_, at_);
    return at_ == line_.size() || starts_comment(line_, at_);
  }

  bool next_starts_with(char first) { return !done() && line_[at_] == first; }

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
  [[nodiscard]] std::string_view current() const;
  void fill_in_word();

  std::string_view line_;
  uint32_t line_number_;
  const Parameters* parameters_;
  size_t at_ = 0;
  size_t word_start_ = 0;
  size_t word_end_ = 0;
  std::string filled_;  // the word read last, if it had parameters
};

}  // namespace sandtable
