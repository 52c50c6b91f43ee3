#pragma once

#include "core/catalog/catalog.hpp"

namespace sandtable {

// A number under modifiers: the percentages multiply and round down once, then the flat changes are added.
class Sum {
 public:
  Sum(Wide numerator, Wide denominator) : numerator_(numerator), denominator_(denominator) {}
  explicit Sum(const Fraction& base)
      : Sum(static_cast<Wide>(std::max<Fraction::Term>(base.numerator(), 0)), static_cast<Wide>(base.denominator())) {}

  // The total under a single change.
  static uint32_t of(uint32_t base, Change change) {
    const auto scaled = static_cast<int64_t>(uint64_t{base} * change.percent / 100);
    return static_cast<uint32_t>(std::clamp<int64_t>(scaled + change.flat, 0, limits::kComputedStat));
  }

  void scale(uint32_t percent) {
    if (percent == 100) return;
    if (narrow()) [[likely]] {
      numerator_ = static_cast<uint64_t>(numerator_) * percent;
      denominator_ = static_cast<uint64_t>(denominator_) * 100;
    } else {
      *this = widely_scaled(*this, percent);
    }
  }

  void apply(Change change) {
    scale(change.percent);
    flat_ += change.flat;
  }

  [[nodiscard]] uint32_t total() const {
    return static_cast<uint32_t>(std::clamp<int64_t>(rounded() + flat_, 0, limits::kComputedStat));
  }

  [[nodiscard]] Wide wide_total() const {
    return static_cast<Wide>(
        std::max<Fraction::Term>(static_cast<Fraction::Term>(numerator_ / denominator_) + flat_, 0));
  }

 private:
  // Wide arithmetic is slow, in WebAssembly above all, and seldom needed.
  [[nodiscard]] bool narrow() const { return (numerator_ | denominator_) >> 32 == 0; }

  // By value, so that a sum can stay in registers.
  [[gnu::noinline]] static Sum widely_scaled(Sum sum, uint32_t percent) {
    auto& [numerator, denominator, flat] = sum;
    // It takes about ten modifiers on one blow to get here, and what is dropped is some twenty digits down.
    while ((numerator | denominator) >> 100 != 0) {
      numerator = denominator >= 100 ? numerator / 100 : Wide{1} << 99;
      denominator = denominator >= 100 ? denominator / 100 : 1;
    }
    numerator *= percent;
    denominator *= 100;
    return sum;
  }

  [[nodiscard]] int64_t rounded() const {
    if (narrow()) [[likely]]
      return static_cast<uint32_t>(numerator_) / static_cast<uint32_t>(denominator_);
    return static_cast<int64_t>(std::min(numerator_ / denominator_, Wide{1} << 62));
  }

  Wide numerator_;
  Wide denominator_;
  int64_t flat_ = 0;
};

}  // namespace sandtable
