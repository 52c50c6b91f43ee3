#pragma once

#include "core/rules/actions.hpp"

namespace sandtable {

// What `who` would do with a unit of the active team, with whatever is left of that unit's turn. A march order comes
// before any controller. Planning changes nothing and sees no roll.
Plan plan_turn(const Battle& battle, UnitIndex unit, Controller who, Work& work);

// Through the same checks as a player's commands; a step that has become illegal is dropped.
void carry_out(Play& play, UnitIndex unit, const Plan& plan);

}  // namespace sandtable
