#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// What makes a tick of a large skirmish quick.

// Who acts at this place in the tick, where so many at the head of the list act in reverse.
inline UnitIndex unit_at(const Battle& battle, uint32_t cursor, uint32_t reversed) {
  return battle.present[cursor < reversed ? reversed - 1 - cursor : cursor];
}

inline bool plain_marcher(const Unit& unit) {
  return unit.on_board && unit.marching && !unit.hooks.any() && unit.stats[Stat::kSpeed] != 0;
}
inline bool marches_freely(const Unit& unit) { return plain_marcher(unit) && unit.last_target == kNobody; }

// Of a unit whose stats nothing modifies.
inline int plain_lookout(const Catalog& catalog, const Unit& unit) {
  return as_range(catalog.types[unit.type].lookout.radius(unit.stats));
}

// Under short_cut::kPlainMarch, plays on from the turn's cursor for as long as each unit has nobody in sight and only
// steps on, which is most turns of a crowd. It stops before `end`.
void march_the_lonely(Play& play, uint32_t end, uint32_t reversed, Work& work);

// Units stand at random on the map, so their records, and then what those lead to, are fetched while earlier units act.
void warm_up(const Battle& battle);

}  // namespace sandtable
