#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/history/preview.hpp"

namespace sandtable {

// The worst first.
enum class Harm : std::uint8_t { kDies, kMayDie, kHurt, kNone };

Harm harm_of(const Preview::Fate& fate);

// One line of an exchange's card: a unit, or several who come to the same harm.
struct Casualty {
  enum class Scope : std::uint8_t { kUnit, kType, kSide };

  Preview::Fate fate;  // of the first of them
  Scope scope = Scope::kUnit;
  uint32_t count = 1;
  bool own = false;
};

// Accounts for every fate, the team's own first and then the worst first. To fit `lines` it counts together the others
// of one type, then its own too, and at last each whole side, which takes eight lines at most.
std::vector<Casualty> list_casualties(std::span<const Preview::Fate> fates, TeamIndex own, size_t lines);

}  // namespace sandtable
