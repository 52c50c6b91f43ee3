#pragma once

#include "core/experiments/tally.hpp"

namespace sandtable::experiments {

inline constexpr uint64_t kMostTriedValues = 300;

// Where a team's win rate meets the target. Values are given as their cases.
struct Solution {
  enum class Found : uint8_t { kFrom, kUpTo, kAlways, kNever };

  std::string team;
  Found found = Found::kNever;
  uint64_t value = 0;  // the first or the last that meets the target; failing that, the nearest to it
  // The values that the 95% intervals leave possible. An end is missing when they run on past the range.
  std::optional<uint64_t> low;
  std::optional<uint64_t> high;
  // Where the answer meets the target only because each team wins in one move order: the last value on that stretch.
  std::optional<uint64_t> order_decides_to;
  bool monotonic = true;
  bool exact = true;

  [[nodiscard]] bool breaks_even() const { return found == Found::kFrom || found == Found::kUpTo; }
};

struct Search {
  std::vector<uint64_t> tried;   // in order of value
  std::vector<uint64_t> wanted;  // to be played before it can go on
  std::optional<Solution> solution;
};

// Tries values spread over the range, then closes in on the break-even and on both ends of its uncertainty. It reads
// only the tallies that it asked for, so having more of them changes nothing.
Search search(const Study& study, const Tallies& tallies);

std::vector<Text> describe(const Study& study, const Search& search);

}  // namespace sandtable::experiments
