#pragma once

#include <string>
#include <vector>

#include "core/ai/plan.hpp"

namespace sandtable {

// What a living unit will do next and why, for the inspector. Those who act before it are played on a copy, by the
// battle's own dice; its own roll is not given away. Ask between ticks, and once for each change of the battle.
Text explain_intent(const Battle& battle, UnitIndex unit);

// "Move to (3, 4), then attack Giant 7."
Text describe_plan(const Battle& battle, UnitIndex unit, const Plan& plan);
// "MOVE 4 3 4", "ATTACK 4 7"
std::vector<std::string> plan_lines(const Battle& battle, UnitIndex unit, const Plan& plan);

}  // namespace sandtable
