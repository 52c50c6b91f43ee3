#pragma once

#include "core/rules/actions.hpp"

namespace sandtable {

// Whether the ability could bring this enemy nearer to its end, at once or in time, were it in range. Stunning it,
// slowing it and striking it for nothing do not.
bool could_wound(const Battle& battle, UnitIndex actor, AbilityIndex ability, UnitIndex enemy);

// The same for any ability that an individual can pay for.
bool can_wound(const Battle& battle, UnitIndex actor, UnitIndex enemy);

}  // namespace sandtable
