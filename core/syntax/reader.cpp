#include "core/syntax/reader.hpp"

#include <algorithm>
#include <array>

#include "core/text/suggest.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

constexpr size_t kLongestName = 64;

bool fits_a_name(char32_t code) {
  if (code < 0x80) return continues_parameter(static_cast<char>(code)) || code == '-' || code == '.';
  const bool invisible = code <= 0xa0 || (code >= 0x2000 && code <= 0x206f) || code == 0xfeff;
  return !invisible && code != kReplacement;
}

// Words are too short to be worth a call of memchr().
bool has_a_parameter(std::string_view word) {
  return std::ranges::any_of(word, [](char c) { return c == '$'; });
}

uint32_t columns_of(std::string_view text) { return static_cast<uint32_t>(count_characters(text)); }

}  // namespace

uint32_t Reader::column() const { return columns_of(line_.substr(0, word_start_)) + 1; }

std::string_view Reader::current() const {
  return filled_.empty() ? line_.substr(word_start_, word_end_ - word_start_) : filled_;
}

std::string_view Reader::raw_word() {
  word_start_ = blanks_end(line_, at_);
  filled_.clear();
  // Most words are all letters, and no letter starts a parameter or ends a word.
  size_t end = word_start_;
  while (end < line_.size() && line_[end] > '=') ++end;
  const bool letters = end != word_start_ && (end == line_.size() || line_[end] == ' ' || is_mark(line_[end]));
  at_ = word_end_ = letters ? end : word_end(line_, word_start_);
  if (!letters && has_a_parameter(current())) fill_in_word();
  return current();
}

void Reader::fill_in_word() {
  for (const std::string_view mention : mentions_in(current())) {
    const std::string name = parameter_of(mention);
    if (parameters_->contains(name)) continue;
    fail(say("{0} has no value; give it one above with LET {1} followed by the value", quoted_as_typed("$" + name),
             name.substr(0, name.size() <= kLongestName ? name.size() : 0)));
  }
  filled_ = filled_in(current(), *parameters_);
}

std::string Reader::peek() {
  if (const std::string_view typed = first_word(line_.substr(at_)); !has_a_parameter(typed)) return folded(typed);
  Reader ahead = *this;
  return folded(ahead.raw_word());
}

bool Reader::accept(std::string_view word) {
  // The first letter rules out most words.
  const size_t start = blanks_end(line_, at_);
  if (start == line_.size() || (line_[start] != '$' && ((line_[start] ^ word[0]) & ~0x20) != 0)) return false;
  const std::string_view typed = line_.substr(start, word_end(line_, start) - start);
  if (has_a_parameter(typed)) return same_ascii_word(Reader(*this).raw_word(), word) && !raw_word().empty();
  if (!same_ascii_word(typed, word)) return false;
  word_start_ = start;
  at_ = word_end_ = start + typed.size();
  filled_.clear();
  return true;
}

void Reader::require(std::string_view word) {
  const std::string_view typed = raw_word();
  if (typed.empty()) fail(say("{0} is missing", quoted(word)));
  if (!same_ascii_word(typed, word)) fail(say("expected {0} here, not {1}", quoted(word), quoted_as_typed(typed)));
}

void Reader::require_end() {
  if (!done()) fail(say("{0} is one word too many: the command ends before it", quoted_as_typed(raw_word())));
}

std::string Reader::word(Expected what) {
  const std::string_view typed = raw_word();
  if (typed.empty() || is_mark(typed.front())) fail(say("{0} is missing", what()));
  return folded(typed);
}

std::string Reader::name(Expected what) {
  std::string result = word(what);
  if (count_characters(result) > kLongestName) fail(say("a name has at most {0} characters", kLongestName));
  const auto is_plain = [](unsigned char c) { return c < 0x80 && fits_a_name(c); };
  if (!std::ranges::all_of(result, is_plain) && !std::ranges::all_of(code_points(result), fits_a_name)) {
    fail(say("{0} cannot be a name: use letters, digits, \"_\", \"-\" and \".\"", quoted(current())));
  }
  return result;
}

size_t Reader::choice(Expected what, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, word(what));
  if (found == names.end()) fail_unknown(what(), names);
  return static_cast<size_t>(found - names.begin());
}

bool Reader::on_or_off() {
  constexpr std::array<std::string_view, 2> kSwitch{"off", "on"};
  return choice([] { return say("value"); }, kSwitch) == 1;
}

int64_t Reader::number(std::string_view what, int64_t min, int64_t max) {
  // Nearly every number in a large file is a few plain digits.
  if (!done()) {
    int64_t value = 0;
    size_t end = at_;
    const size_t limit = std::min(line_.size(), at_ + 10);
    for (; end < limit && is_digit(line_[end]); ++end) value = value * 10 + (line_[end] - '0');
    if (end > at_ && (end == line_.size() || line_[end] == ' ') && value >= min && value <= max) {
      word_start_ = std::exchange(at_, end);
      word_end_ = end;
      filled_.clear();
      return value;
    }
  }
  const std::string_view digits = raw_word();
  // A comma ends a word, but "1,000" is meant as one.
  if (at_ + 1 < line_.size() && line_[at_] == ',' && is_digit(line_[at_ + 1])) {
    word_end_ = std::min(line_.find_first_not_of("0123456789,", at_), line_.size());
    fail(say("{0} must be a whole number, not {1}", what, quoted(line_.substr(word_start_, word_end_ - word_start_))));
  }
  return number_in(digits, what, min, max);
}

int64_t Reader::number_in(std::string_view digits, std::string_view what, int64_t min, int64_t max) const {
  if (current().empty()) fail(say("{0} is missing", what));
  const bool negative = digits.starts_with('-');
  if (negative || digits.starts_with('+')) digits.remove_prefix(1);
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) {
    fail(say("{0} must be a whole number, not {1}", what, quoted_as_typed(current())));
  }
  __int128_t value = 0;
  for (const char digit : digits) value = std::min(value * 10 + (digit - '0'), __int128_t{1} << 64);
  if (negative) value = -value;
  if (value < min) fail(say("{0} must be at least {1}, not {2}", what, min, quoted(current())));
  if (value > max) fail(say("{0} is over the limit for {1}, which is {2}", quoted(current()), what, max));
  return static_cast<int64_t>(value);
}

int64_t Reader::percent(std::string_view what, int64_t max) {
  std::string_view digits = raw_word();
  if (digits.ends_with('%')) digits.remove_suffix(1);
  return number_in(digits, what, 0, max);
}

std::string Reader::rest() {
  word_start_ = blanks_end(line_, at_);
  at_ = word_end_ = prose_end(line_, word_start_);
  filled_.clear();
  return filled_in(read_prose(current()), *parameters_);
}

Diagnostic Reader::blame(Diagnostic::Severity severity, Text message) const {
  return {severity, line_number_, column(), columns_of(line_.substr(word_start_, word_end_ - word_start_)),
          std::move(message)};
}

void Reader::fail(Text message) const { throw Malformed{blame(Diagnostic::Severity::kError, std::move(message))}; }

void Reader::fail_unknown(const Text& what, std::span<const std::string_view> known) const {
  fail(unknown_word(what, current(), known));
}

}  // namespace sandtable
