#pragma once

#include <compare>
#include <limits>

#include "core/model/basics.hpp"

namespace sandtable {

// A point between two commands or two ticks. It counts no WAIT or TURN lines, so it stays true when a WAIT grows, is
// cut or is written out as turns.
struct Moment {
  Tick tick = 1;
  uint32_t commands = 0;

  auto operator<=>(const Moment&) const = default;

  static constexpr Moment last() { return {std::numeric_limits<Tick>::max(), std::numeric_limits<uint32_t>::max()}; }
  // The first one that comes later.
  [[nodiscard]] constexpr Moment next() const { return {tick, commands + 1}; }
};

}  // namespace sandtable
