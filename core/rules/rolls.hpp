#pragma once

#include "core/rules/amounts.hpp"

namespace sandtable {

// The formulas of effects in play, with each sort of dice. Real ones roll die by die. Those that enumerate draw a whole
// formula at once. Those that expect take the mean, and a condition's likelier side.

// In a look-ahead, a strike that lands so often lands for that share of its damage. Tells whether it is to be so. With
// no formulas it takes its likelier side instead, as in format 1.
inline bool lands_in_part(const Play& play, Cause& cause, uint32_t percent) {
  if (!play.dice.expects() || !play.catalog.uses(Feature::kFormulas) || percent == 0) return false;
  cause.sureness = std::max(cause.sureness * percent / 100, 1U);
  return true;
}

// The cause's lets after these further ones.
Distribution<LetValues> roll_lets(Play& play, const Cause& cause, std::span<const Effect> lets);

// Whether the effect's condition holds. A roll that fails it is logged.
bool roll_condition(Play& play, const Cause& cause, const Effect& effect, UnitIndex recipient);

// What its formula comes to.
Fraction roll_amount(Play& play, const Cause& cause, const Effect& effect, UnitIndex recipient);

// With the modifiers and the spread.
uint32_t roll_damage(Play& play, const Cause& cause, const Effect& damage, UnitIndex victim);

}  // namespace sandtable
