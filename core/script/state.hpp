#pragma once

#include <string>

#include "core/model/battle.hpp"

namespace sandtable {

// Sixteen hex digits that depend on the logical state alone, and so are the same in every build.
std::string state_hash(const Battle& battle);

// What `--format json` prints and `window.sandtable.state()` returns.
std::string state_json(const Battle& battle);

}  // namespace sandtable
