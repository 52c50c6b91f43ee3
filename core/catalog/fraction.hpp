#pragma once

#include <compare>

#include "core/model/basics.hpp"

namespace sandtable {

// A value on the way through a formula, in lowest terms. It is exact while both terms are within 10³⁶. Past that it
// keeps fifteen digits and stops at ±10³⁶, so it never wraps.
class Fraction {
 public:
  using Term = __int128_t;

  constexpr Fraction(int64_t whole = 0) : numerator_(whole) {}

  [[nodiscard]] Term numerator() const { return numerator_; }
  [[nodiscard]] Term denominator() const { return denominator_; }
  [[nodiscard]] bool whole() const { return denominator_ == 1; }
  [[nodiscard]] double approximately() const;

  [[nodiscard]] Fraction rounded_down() const { return whole() ? *this : Fraction(floor(), 1); }
  [[nodiscard]] Fraction rounded_up() const { return whole() ? *this : Fraction(floor() + 1, 1); }
  // Rounded down, and then brought within the bounds.
  [[nodiscard]] int64_t within(int64_t least, int64_t most) const {
    const Term value = whole() ? numerator_ : floor();
    return value < least ? least : (value > most ? most : static_cast<int64_t>(value));
  }
  [[nodiscard]] uint32_t as_amount() const { return static_cast<uint32_t>(within(0, limits::kComputedStat)); }

  Fraction operator-() const { return {-numerator_, denominator_}; }
  Fraction operator-(const Fraction& other) const { return *this + -other; }
  Fraction operator+(const Fraction& other) const {
    return small() && other.small() ? Fraction(narrow() + other.narrow()) : plus(other);
  }
  Fraction operator*(const Fraction& other) const {
    return small() && other.small() ? Fraction(narrow() * other.narrow()) : times(other);
  }
  // Dividing by 0 gives 0.
  Fraction operator/(const Fraction& other) const;

  bool operator==(const Fraction&) const = default;
  std::strong_ordering operator<=>(const Fraction& other) const {
    return denominator_ == other.denominator_ ? numerator_ <=> other.numerator_ : compared_with(other);
  }

 private:
  constexpr Fraction(Term numerator, Term denominator) : numerator_(numerator), denominator_(denominator) {}
  static Fraction reduced(Term numerator, Term denominator);
  static Fraction near(double value);

  [[nodiscard]] bool small() const { return whole() && numerator_ == static_cast<int32_t>(numerator_); }
  [[nodiscard]] int64_t narrow() const { return static_cast<int64_t>(numerator_); }
  [[nodiscard]] Term floor() const;
  [[nodiscard]] Fraction plus(const Fraction& other) const;
  [[nodiscard]] Fraction times(const Fraction& other) const;
  [[nodiscard]] std::strong_ordering compared_with(const Fraction& other) const;

  Term numerator_ = 0;
  Term denominator_ = 1;
};

}  // namespace sandtable
