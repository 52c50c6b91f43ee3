#pragma once

#include "core/ai/plan.hpp"

namespace sandtable {

// Tries a dozen or two plans on an extract of the battle, lets `greedy` play each one on for some rounds, and takes the
// one that turns out best. It reports its effort to `work` and never asks what is left. docs/tactician.md has more.
Plan tactician_plan(const Battle& battle, UnitIndex unit, Work& work);

}  // namespace sandtable
