#pragma once

#include <span>

#include "core/rules/amounts.hpp"

namespace sandtable {

// Lands each effect, in order, on each of its living recipients.
void resolve(Play& play, Cause& cause, std::span<const Effect> effects);

// Those in an area, in creation order.
std::vector<UnitIndex> units_in(const Battle& battle, const Cause& cause, Recipients area);

// Rolls a chance of a definition's, and logs a failure.
bool comes_off(Play& play, const Cause& cause, UnitIndex recipient, uint32_t chance);

}  // namespace sandtable
