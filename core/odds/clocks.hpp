#pragma once

#include <optional>

#include "core/model/battle.hpp"

// A battle has two clocks that run on while nothing else changes: its tick, and the ticks since its last progress. In a
// key they would keep every loop from closing, so they are carried beside it.
namespace sandtable::odds {

// The ticks since the last progress; -1 if that was in the tick under way.
inline int64_t quiet_of(const Battle& battle) { return int64_t{battle.tick} - battle.activity.progress; }

// A battle that is too young for it is made older, and stays otherwise the same.
void set_quiet(Battle& battle, int64_t quiet);

// Whether the end of this tick may ask if some team is sinking, which the lull's peaks decide.
bool peaks_matter(const Battle& battle);

// Lengths of quiet that give the same number here play one more unit's turn, and the end of its tick, alike.
// Nothing where no two are known to.
std::optional<uint32_t> phase_of_quiet(const Battle& battle, bool with_peaks);

}  // namespace sandtable::odds
