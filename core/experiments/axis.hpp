#pragma once

#include <expected>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/text/text.hpp"

namespace sandtable::experiments {

// A name and the values that it takes: "n=1..20", "n=0..100:5", "n=1,2,10..12" or "distance=chebyshev,euclidean".
class Axis {
 public:
  static std::expected<Axis, Text> read(std::string_view text);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] uint64_t size() const { return size_; }
  [[nodiscard]] std::string value(uint64_t index) const;
  // The indices of its first and last values, and of its least and greatest numbers.
  [[nodiscard]] std::set<uint64_t> extremes() const;
  // Whether it holds only numbers, each above the one before.
  [[nodiscard]] bool rising() const;

 private:
  // A word, or evenly spaced numbers, which are never listed: there may be billions.
  struct Stretch {
    std::string word;
    int64_t first = 0;
    int64_t step = 1;
    uint64_t size = 1;

    [[nodiscard]] int64_t at(uint64_t index) const { return first + step * static_cast<int64_t>(index); }
  };

  static std::expected<Stretch, Text> read_stretch(std::string_view text);

  std::string name_;
  std::vector<Stretch> stretches_;
  uint64_t size_ = 0;
};

// Digits with an optional minus, of at most 10^13.
std::optional<int64_t> whole_number(std::string_view text);

}  // namespace sandtable::experiments
