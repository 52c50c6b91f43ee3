#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/script/script.hpp"

namespace sandtable::experiments {

// What a SPAWN, a SCATTER or a classic spawn places.
struct Placement {
  TypeIndex type = 0;
  uint32_t count = 1;
  std::optional<UnitId> id;            // a SCATTER takes the next ones
  const Settings* settings = nullptr;  // a classic spawn has none
};

std::optional<Placement> placement_of(const Command& command);
// The key=value pairs of a command; null if it takes none.
const Settings* settings_of(const Command& command);

// A scenario's teams as its lines give them, without playing it. Empty where no controller has a say.
struct Roster {
  std::vector<std::string> open;  // those with no CONTROL line, or a human one, in order of appearance
  std::map<std::string, Controller> controlled;
};

Roster roster_of(const Script& script);

}  // namespace sandtable::experiments
