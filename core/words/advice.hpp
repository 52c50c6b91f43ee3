#pragma once

#include <span>

#include "core/ai/plan.hpp"

namespace sandtable {

// Why the first of a team's tasks is worth doing, in a sentence. It goes by what the rules expect of them.
Text reason_for(const Battle& battle, std::span<const Task> tasks);

}  // namespace sandtable
