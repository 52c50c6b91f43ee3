#include "core/catalog/formula_words.hpp"

#include "core/text/suggest.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

constexpr std::string_view kSigns = "()+*/%<>";

}  // namespace

std::string FormulaWords::take() {
  if (end_ == whole_.size()) {
    whole_ = reader_.raw_word();
    end_ = 0;
  }
  start_ = end_;
  end_ = std::min(std::max(whole_.find_first_of(kSigns, start_), start_ + 1), whole_.size());
  std::string piece = folded(typed());
  // To the reader, the second half of <= is a word of its own.
  if ((piece == "<" || piece == ">") && end_ == whole_.size() && reader_.accept("=")) {
    whole_ = "=";
    start_ = 0;
    end_ = 1;
    piece += "=";
  }
  return piece;
}

std::string FormulaWords::peek(int skipping) const {
  FormulaWords ahead = *this;
  for (; skipping > 0; --skipping) ahead.take();
  return ahead.take();
}

bool FormulaWords::accept(std::string_view word) {
  if (peek() != word) return false;
  take();
  return true;
}

bool FormulaWords::accept_minus() {
  if (!peek().starts_with('-')) return false;
  take();
  end_ = start_ + 1;
  return true;
}

void FormulaWords::require(std::string_view word) {
  const std::string taken = take();
  if (taken.empty()) fail(say("{0} is missing", quoted(word)));
  if (taken != word) fail(say("expected {0} here, not {1}", quoted(word), quoted_as_typed(typed())));
}

std::string FormulaWords::word(Expected what) {
  std::string taken = take();
  if (taken.empty() || taken.find_first_of("=,;:()") == 0) fail(say("{0} is missing", what()));
  return taken;
}

int64_t FormulaWords::number(std::string_view what, int64_t min, int64_t max) {
  // The reader knows "1,000" for one number.
  if (Reader alone = reader_; end_ == whole_.size() && alone.peek() == peek()) alone.number(what, min, max);
  return number_in(take(), what, min, max);
}

int64_t FormulaWords::number_in(std::string_view digits, std::string_view what, int64_t min, int64_t max) const {
  const Parameters none;
  try {
    return Reader(digits, 0, none).number(what, min, max);
  } catch (Malformed& malformed) {
    fail(std::move(malformed.diagnostic.message));
  }
}

Reader FormulaWords::finish() {
  if (end_ == whole_.size()) return reader_;
  if (take() == ")") fail(say("this \")\" closes no bracket"));
  fail(say("the formula ends before {0}; is a sign such as + or * missing?", quoted_as_typed(typed())));
}

Diagnostic FormulaWords::blame(Text message) const {
  Diagnostic diagnostic = reader_.blame(Diagnostic::Severity::kError, std::move(message));
  // A word with a parameter filled in is blamed whole.
  if (diagnostic.length == count_characters(whole_)) {
    diagnostic.column += static_cast<uint32_t>(count_characters(std::string_view(whole_).substr(0, start_)));
    diagnostic.length = static_cast<uint32_t>(count_characters(typed()));
  }
  return diagnostic;
}

void FormulaWords::fail(Text message) const { throw Malformed{blame(std::move(message))}; }

void FormulaWords::fail_unknown(const Text& what, std::span<const std::string_view> known) const {
  fail(unknown_word(what, typed(), known));
}

}  // namespace sandtable
