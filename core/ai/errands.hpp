#pragma once

#include "core/ai/plan.hpp"

namespace sandtable {

// What the goals make of the plan that `greedy` has for fighting: it runs for its own team's, guards against the
// others', hunts whom a goal wants dead, and keeps such a one of its own out of the fray.
Plan with_goals_in_mind(const Battle& battle, UnitIndex unit, const Plan& fight);

}  // namespace sandtable
