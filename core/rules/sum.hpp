#pragma once

#include "core/catalog/catalog.hpp"

namespace sandtable {

// A number under modifiers: the percentages multiply and round down once, then the flat changes are added.
class Sum {
 public:
  Sum(Wide numerator, Wide denominator) : numerator_(numerator), denominator_(denominator) {}
  explicit Sum(const Fraction& base)
      : Sum(static_cast<Wide>(std::max<Fraction::Term>(base.numerator(), 0)), static_cast<Wide>(base.denominator())) {}

  void scale(uint32_t percent) {
    if (percent == 100) return;
    if (narrow()) [[likely]] {
      numerator_ = static_cast<uint64_t>(numerator_) * percent;
      denominator_ = static_cast<uint64_t>(denominator_) * 100;
    } else {
      scale_wide(percent);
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

  [[gnu::noinline]] void scale_wide(uint32_t percent) {
    // It takes about ten modifiers on one blow to get here, and what is dropped is some twenty digits down.
    while ((numerator_ | denominator_) >> 100 != 0) {
      numerator_ = denominator_ >= 100 ? numerator_ / 100 : Wide{1} << 99;
      denominator_ = denominator_ >= 100 ? denominator_ / 100 : 1;
    }
    numerator_ *= percent;
    denominator_ *= 100;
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
