#pragma once

#include <span>

#include "core/rules/amounts.hpp"

namespace sandtable {

// Lands each effect, in order, on each of its living recipients.
void resolve(Play& play, Cause& cause, std::span<const Effect> effects);

// Whether landing would change the unit, if the effect's formula came to `amount`. A settled effect needs none.
bool changes_anything(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex unit,
                      const Fraction* amount);

// Those in an area, in creation order.
std::vector<UnitIndex> units_in(const Battle& battle, const Cause& cause, Recipients area);

// Rolls a chance of a definition's, and logs a failure.
bool comes_off(Play& play, const Cause& cause, UnitIndex recipient, uint32_t chance);

inline bool shrugs_off(const Battle& battle, const Cause& cause, UnitIndex unit) {
  return cause.origin == Origin::kSpell && has_quirk(battle, unit, Quirk::kIgnoresSpells, cause.actor);
}

}  // namespace sandtable
