#pragma once

#include "core/syntax/reader.hpp"

namespace sandtable {

// A Reader's words, cut further at ( ) + * / % < and >, so that a formula needs no spaces round them. A copy looks
// ahead.
class FormulaWords {
 public:
  explicit FormulaWords(Reader reader) : reader_(std::move(reader)) {}

  [[nodiscard]] uint32_t line_number() const { return reader_.line_number(); }

  // In lower case; empty at the end of the line.
  std::string take();
  [[nodiscard]] std::string peek(int skipping = 0) const;
  bool accept(std::string_view word);
  void require(std::string_view word);
  std::string word(Expected what);
  int64_t number(std::string_view what, int64_t min, int64_t max);
  // Takes a minus sign off the front of the next word, if it has one.
  bool accept_minus();

  // The reader, to go on after the formula.
  Reader finish();

  // These blame the word taken last.
  [[nodiscard]] int64_t number_in(std::string_view digits, std::string_view what, int64_t min, int64_t max) const;
  [[nodiscard]] std::string_view typed() const { return std::string_view(whole_).substr(start_, end_ - start_); }
  [[nodiscard]] Diagnostic blame(Text message) const;
  [[noreturn]] void fail(Text message) const;
  [[noreturn]] void fail_unknown(const Text& what, std::span<const std::string_view> known) const;

 private:
  Reader reader_;
  std::string whole_;  // the reader's last word
  size_t start_ = 0;
  size_t end_ = 0;
};

}  // namespace sandtable
