#pragma once

#include <optional>
#include <vector>

#include "core/model/battle.hpp"

namespace sandtable {

// Where the other teams could strike `team` in their next turns, if it ended its own now: by a move and then anything
// that does harm. The cells come row by row, and are those of `subject` if it went there, or with none, of a unit on
// foot. Nothing if the battle is too large to try it all at once. Only where teams take turns.
std::optional<std::vector<Cell>> threatened_cells(const Battle& battle, TeamIndex team, UnitIndex subject = kNobody);

}  // namespace sandtable
