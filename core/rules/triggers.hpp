#pragma once

#include "core/rules/play.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {

void fire_triggers(Play& play, Hook moment, UnitIndex owner, UnitIndex other, uint32_t dealt);

// Sets off the owner's triggers for this moment, with `other` as their target.
inline void fire(Play& play, Hook moment, UnitIndex owner, UnitIndex other = kNobody, uint32_t dealt = 0) {
  if (may_have(play.battle, owner, moment)) fire_triggers(play, moment, owner, other, dealt);
}

// Sets off "on enemy within" for those whom a unit has just come near.
void alert_sentries(Play& play, UnitIndex mover);

// Logs, once for each action, that a limit has cut it short.
void fizzle(Play& play, UnitIndex actor, Fizzle why);

}  // namespace sandtable
