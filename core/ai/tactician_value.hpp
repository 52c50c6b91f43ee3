#pragma once

#include "core/model/battle.hpp"

namespace sandtable {

// Wide enough for sums over squads of a billion.
using Score = __int128_t;

// What a living unit adds to its side: the geometric mean of the harm that it can do and the harm that it can take.
Score value_of(const Battle& battle, UnitIndex unit);

// The value of a team's units, less that of everybody else.
Score lead_of(const Battle& battle, TeamIndex team);

}  // namespace sandtable
