#pragma once

#include "core/rules/amounts.hpp"

namespace sandtable {

// The formulas of effects in play, with each sort of dice. Real ones roll die by die. Those that enumerate draw a whole
// formula at once. Those that expect take the mean, and a condition's likelier side.

// The cause's lets after these further ones.
Distribution<LetValues> roll_lets(Play& play, const Cause& cause, std::span<const Effect> lets);

// Whether the effect's condition holds. A roll that fails it is logged.
bool roll_condition(Play& play, const Cause& cause, const Effect& effect, UnitIndex recipient);

// What its formula comes to.
Fraction roll_amount(Play& play, const Cause& cause, const Effect& effect, UnitIndex recipient);

// With the modifiers and the spread.
uint32_t roll_damage(Play& play, const Cause& cause, const Effect& damage, UnitIndex victim);

}  // namespace sandtable
