#pragma once

#include <array>

#include "core/rules/play.hpp"

namespace sandtable {

// Plays the ticks of a WAIT. Once some rounds have gone by in which nothing at all has happened, the same is true of
// the next, so only the clock runs, and the goals with it.
class Doze {
 public:
  // Plays on through the tick until the work runs out, and tells whether the tick is finished.
  bool run_tick(Play& play, Work& work);
  // Something other than the clock may have changed the battle.
  void wake() { still_ticks_ = 0; }

 private:
  // What a unit's choices can depend on that changes without an event.
  using Signs = std::array<uint64_t, 7>;

  static Signs signs_of(const Battle& battle);

  Signs signs_{};
  uint32_t still_ticks_ = 0;
  bool humans_turn_ = false;
  bool may_doze_ = false;
};

}  // namespace sandtable
