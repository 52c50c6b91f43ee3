#pragma once

#include "core/rules/objection.hpp"
#include "core/rules/play.hpp"

namespace sandtable {

// What terrain and flying add to a unit's comings and goings.

inline const Terrain& terrain_at(const Battle& battle, Cell cell) {
  return battle.catalog->terrains[battle.ground.at(cell)];
}

// How good a place a cell is for this unit to stand, from -100 to 100.
inline int shelter_at(const Battle& battle, const Unit& unit, Cell cell) {
  return battle.ground.painted() && unit.travel != Travel::kFly ? terrain_at(battle, cell).shelter : 0;
}

// Of a cell of the map. `unit` is only for the wording.
inline Ruling check_footing(const Battle& battle, Cell cell, Travel travel, UnitIndex unit = kNobody) {
  if (battle.ground.bears(cell, travel)) return std::nullopt;
  return Objection{.code = Objection::Code::kBarred,
                   .unit = unit,
                   .at = as_point(cell),
                   .limit = std::to_underlying(travel),
                   .amount = battle.ground.at(cell)};
}

// Puts a unit on a cell that it can enter, with the clauses of that terrain. It sets off nothing.
void relocate(Play& play, UnitIndex unit, Cell to);
// The same where nobody listens, as when a move is only weighed.
void relocate(Battle& battle, UnitIndex unit, Cell to);

// A step, with "on enter".
void step_onto(Play& play, UnitIndex unit, Cell to);

// A move along a route, both ends included. It stops at each cell that sets off "on enter", and goes no farther if that
// kills, pushes or halts it.
void follow_route(Play& play, UnitIndex unit, std::span<const Cell> route);

// Of a march to a cell of the map.
Ruling check_way(const Battle& battle, UnitIndex unit, Cell goal);
// Ends a march that the ground has since cut off from its goal, and says so.
void give_up_a_hopeless_march(Play& play, UnitIndex unit);

bool may_set_off_entering(const Battle& battle, UnitIndex unit);
// Whether any move of this unit could set off "on enter".
inline bool may_trip(const Battle& battle, UnitIndex unit) {
  return battle.influence.rough && may_set_off_entering(battle, unit);
}

}  // namespace sandtable
