#pragma once

#include <span>
#include <vector>

#include "core/rules/play.hpp"
#include "core/script/command.hpp"
#include "core/words/objections.hpp"

namespace sandtable {

struct Bounds {
  uint32_t least = 0;
  uint32_t most = 0;

  [[nodiscard]] bool fixed() const { return least == most; }
  [[nodiscard]] bool holds(uint32_t value) const { return least <= value && value <= most; }
};

// What commands would do, from the real rules on a copy. It never sees the battle's next roll.
struct Preview {
  struct Step {
    Record record;
    Bounds amount;  // the event's `amount`, or a strike's `killed`, wherever it happens
    Bounds after;
    double odds = 1;  // that it happens at all
  };

  struct Fate {
    UnitIndex unit = kNobody;
    Party party;
    uint32_t before = 0;  // HP or count; 0 for a unit that is yet to be summoned
    Bounds after;
    double death_odds = 0;
    double harm_odds = 0;  // that it ends with less than before
  };

  Refusal refusal;  // if there is one, the rest is empty
  // The exchange in order, each event after its kFactor steps. With chance, it is told the way in which everything
  // comes off and every other roll is middling.
  std::vector<Step> steps;
  // Everybody who may be touched, in the order of their first mention.
  std::vector<Fate> fates;
  bool certain = true;  // nothing is rolled
  // False where there were too many ways to try them all: the bounds then come from the extremes and a sample, and the
  // odds are estimates.
  bool exhaustive = true;
};

// One command, or a few such as a MOVE and then an ATTACK.
Preview preview(const Battle& battle, std::span<const Command> commands);
inline Preview preview(const Battle& battle, const Command& command) { return preview(battle, {&command, 1}); }

}  // namespace sandtable
