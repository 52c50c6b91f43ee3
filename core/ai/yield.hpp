#pragma once

#include "core/rules/amounts.hpp"

// What blows come to in HP, for the strategist's sketch of a fight.
namespace sandtable {

// The HP that one use of an ability is expected to take from its target, and to give back to its user. Healing is
// negative harm, and a status counts for a part of its worth.
struct Yield {
  double harm = 0;
  double regained = 0;
};
Yield yield_of(const Battle& battle, const Cause& cause, const Ability& ability);
// The same for the counterattack by percentage that a melee attack would draw.
double counter_of(const Battle& battle, Cause attack);
// The HP that a unit's own next turns will give it or take from it.
double drift_of(const Battle& battle, UnitIndex unit);

}  // namespace sandtable
