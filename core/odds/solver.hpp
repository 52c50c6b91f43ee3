#pragma once

#include "core/odds/course.hpp"
#include "core/odds/ledger.hpp"

namespace sandtable::odds {

struct Solution {
  bool complete = false;
  size_t reached = 0;  // the ledger is right about the statements before this one, even if it is not complete
  Ledger ledger;
  uint64_t states = 0;
  int64_t work = 0;
};

// Follows the course from `place` over every roll.
Solution solve(const Course& course, const Battle& battle, Place place, const Budget& budget);

// What a copy of the battle takes, roughly, and alike in every build.
int64_t bytes_of(const Battle& battle);
inline constexpr int64_t kBytesInAStepOfWork = 96;  // of copying

}  // namespace sandtable::odds
