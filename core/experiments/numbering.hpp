#pragma once

#include <map>
#include <set>

#include "core/script/draft.hpp"

namespace sandtable::experiments {

// How many units some SCATTERs place as the scenario is written, by their number from 1.
using Crowds = std::map<uint64_t, uint32_t>;

// A SCATTER takes the next ids, so a crowd of another size runs into the ids of later lines. This gives those lines the
// ids that their units now have, and drops the lines about units that are no longer placed. `script` is the draft's.
// It also drops the placing lines that are `dismissed`, by their number in the scenario, and makes way for added
// SCATTERs. Tells whether anything changed.
bool renumber(Draft& draft, const Script& script, const Crowds& written, const std::set<uint32_t>& dismissed = {});

}  // namespace sandtable::experiments
