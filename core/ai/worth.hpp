#pragma once

#include "core/rules/actions.hpp"
#include "core/rules/amounts.hpp"

namespace sandtable {

// What is known of the moment besides the battle itself.
struct Outlook {
  Cell from;           // where the unit will stand
  Cell nearest_enemy;  // protection is worth having only near it
  bool stuck = false;  // it can neither fight nor get nearer, so it has time to change itself or a friend
};

// An estimate of what an action gains: the sum over its effects and over every way that its dice can fall, less the
// mana and the answer. It reads only definitions and the rules' own arithmetic, so it works for abilities that users
// write. It is in HP, or in a scenario with formulas in small parts of one. Below 0 is not worth doing. It stops early,
// below 0, once it is sure to fall short of `to_beat`.
int64_t worth_of(const Battle& battle, UnitIndex actor, const Action& action, const Outlook& outlook,
                 int64_t to_beat = 0);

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

// Roughly the damage that a unit does in a turn.
int64_t threat_of(const Battle& battle, UnitIndex unit);

}  // namespace sandtable
