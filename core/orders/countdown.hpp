#pragma once

#include <optional>

#include "core/model/battle.hpp"

namespace sandtable {

// The rounds, the one under way among them, until time alone next meets a goal or rules one out.
std::optional<uint32_t> rounds_left(const Battle& battle);

}  // namespace sandtable
