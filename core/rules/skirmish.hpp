#pragma once

#include "core/rules/actions.hpp"

namespace sandtable {

// What a unit that acts by itself does next, and why.
struct Intent {
  enum class Kind : uint8_t {
    kWait,     // it has nothing to do
    kAct,      // takes `action`, chosen by the ability's pick unless `locked`
    kMarch,    // steps to `step`, which is its own cell if it is at its goal
    kAdvance,  // steps to `step`, toward `quarry`
    kBlocked,  // would march or advance, but `step` is taken
    kNoWay,    // would march or advance, but the ground leaves it no way
  };

  Kind kind = Kind::kWait;
  bool locked = false;
  Action action;
  Cell step;
  UnitIndex quarry = kNobody;
  std::optional<uint32_t> steps_left;  // of a detour
  uint32_t ticks = 1;                  // that the step takes
};

Intent intent_of(const Battle& battle, UnitIndex unit, Dice& dice);

// Plays on through the tick until the work runs out, and tells whether the tick is finished.
bool run_skirmish_tick(Play& play, Work& work);

}  // namespace sandtable
