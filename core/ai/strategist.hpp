#pragma once

#include "core/ai/plan.hpp"

namespace sandtable {

// One short step of the strategist's turn, for the clock: a thought, which it keeps in the turn's agenda, or one unit's
// move. It plans for `unit` and the friends near it together. docs/strategist.md has more.
void strategist_step(Play& play, UnitIndex unit, Work& work);

// What it would do with the rest of the team's turn near this unit, if that had to go first: its task, and then the
// others'. It thinks with little effort, and goes on from what is in `agenda`.
std::vector<Task> strategist_advice(const Battle& battle, UnitIndex unit, Work& work, Agenda agenda = {});
// One short thought toward that advice. False once there is little left to think.
bool ponder_advice(const Battle& battle, UnitIndex unit, Work& work, Agenda& agenda);

}  // namespace sandtable
