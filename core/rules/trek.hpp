#pragma once

#include "core/rules/skirmish.hpp"

namespace sandtable {

// The next step of a skirmisher that minds the ground.
Intent trek_to_goal(const Battle& battle, UnitIndex index);
Intent trek_to_enemy(const Battle& battle, UnitIndex index, UnitIndex nearest);

// Spends this tick on the step, and tells whether that was the last that it takes.
bool toil_at(Play& play, UnitIndex unit, const Intent& step);

}  // namespace sandtable
