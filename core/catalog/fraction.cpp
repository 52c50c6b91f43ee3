#include "core/catalog/fraction.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace sandtable {
namespace {

using Int128 = Fraction::Term;

constexpr Int128 kLargestTerm = Int128{1'000'000'000'000'000'000} * 1'000'000'000'000'000'000;

Wide magnitude(Int128 value) { return static_cast<Wide>(value < 0 ? -value : value); }

int width_of(Int128 value) {
  const auto high = static_cast<uint64_t>(magnitude(value) >> 64);
  return high != 0 ? 128 - std::countl_zero(high) : 64 - std::countl_zero(static_cast<uint64_t>(magnitude(value)));
}

// With room to add another such product.
bool product_fits(Int128 a, Int128 b) { return width_of(a) + width_of(b) <= 126; }

Int128 common_divisor(Int128 first, Int128 second) {
  Wide a = magnitude(first);
  Wide b = magnitude(second);
  while (b != 0 && (a | b) >> 64 != 0) a = std::exchange(b, a % b);
  return b == 0 ? static_cast<Int128>(a) : std::gcd(static_cast<uint64_t>(a), static_cast<uint64_t>(b));
}

}  // namespace

double Fraction::approximately() const { return static_cast<double>(numerator_) / static_cast<double>(denominator_); }

Fraction Fraction::reduced(Term numerator, Term denominator) {
  const Term divisor = common_divisor(numerator, denominator);
  const Fraction exact(numerator / divisor, denominator / divisor);
  const bool fits = magnitude(exact.numerator_) <= kLargestTerm && exact.denominator_ <= kLargestTerm;
  return fits ? exact : near(exact.approximately());
}

Fraction Fraction::near(double value) {
  constexpr int kBitsAfterThePoint = 60;
  if (std::abs(value) >= 0x1p53) {
    return {std::clamp(static_cast<Term>(std::clamp(value, -0x1p120, 0x1p120)), -kLargestTerm, kLargestTerm), 1};
  }
  return reduced(static_cast<Term>(std::ldexp(value, kBitsAfterThePoint)), Term{1} << kBitsAfterThePoint);
}

Fraction::Term Fraction::floor() const { return numerator_ / denominator_ - (numerator_ % denominator_ < 0 ? 1 : 0); }

Fraction Fraction::plus(const Fraction& other) const {
  const Term divisor = common_divisor(denominator_, other.denominator_);
  const Term mine = other.denominator_ / divisor;
  const Term theirs = denominator_ / divisor;
  if (!product_fits(numerator_, mine) || !product_fits(other.numerator_, theirs) || !product_fits(denominator_, mine)) {
    return near(approximately() + other.approximately());
  }
  return reduced(numerator_ * mine + other.numerator_ * theirs, denominator_ * mine);
}

Fraction Fraction::times(const Fraction& other) const {
  const Fraction a = reduced(numerator_, other.denominator_);
  const Fraction b = reduced(other.numerator_, denominator_);
  if (!product_fits(a.numerator_, b.numerator_) || !product_fits(a.denominator_, b.denominator_)) {
    return near(approximately() * other.approximately());
  }
  return reduced(a.numerator_ * b.numerator_, a.denominator_ * b.denominator_);
}

Fraction Fraction::operator/(const Fraction& other) const {
  if (other.numerator_ == 0) return 0;
  if (small() && other.small()) {
    const int64_t divisor = std::gcd(narrow(), other.narrow()) * (other.narrow() < 0 ? -1 : 1);
    return {narrow() / divisor, other.narrow() / divisor};
  }
  const Term sign = other.numerator_ < 0 ? -1 : 1;
  return times({sign * other.denominator_, sign * other.numerator_});
}

// By the whole parts, and then by the rest upside down, so that nothing has to be multiplied.
std::strong_ordering Fraction::compared_with(const Fraction& other) const {
  if (floor() != other.floor()) return floor() <=> other.floor();
  const Term mine = numerator_ - floor() * denominator_;
  const Term theirs = other.numerator_ - floor() * other.denominator_;
  if (mine == 0 || theirs == 0) return mine <=> theirs;
  return Fraction(other.denominator_, theirs) <=> Fraction(denominator_, mine);
}

}  // namespace sandtable
