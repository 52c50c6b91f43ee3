#pragma once

#include "core/rules/amounts.hpp"

namespace sandtable {

// Where a push leaves a unit.
struct Shove {
  Cell to;
  UnitIndex obstacle = kNobody;  // whom it bumps into
};

// So many cells straight away from the actor, or toward it if that is below 0.
Shove shove_of(const Battle& battle, const Cause& cause, UnitIndex unit, const Fraction& cells);
void push(Play& play, const Cause& cause, UnitIndex unit, const Fraction& cells);

}  // namespace sandtable
