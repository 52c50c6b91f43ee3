#pragma once

#include <cstdint>

#include "core/public/battle.hpp"

namespace sandtable::web {

struct App;

// Whether it is a human's turn, and nothing else is going on.
bool awaits_orders(const App& app);
// Whether a human leads a team that still stands.
bool has_human(const Battle& battle);
bool is_ready(const Battle& battle, UnitIndex unit);
// The next after `unit` that can still act, round the roster; kNobody if there is none.
UnitIndex next_ready(const Battle& battle, UnitIndex unit);
// Of the team whose turn it is.
uint32_t count_ready(const Battle& battle);

}  // namespace sandtable::web
