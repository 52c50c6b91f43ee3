#pragma once

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"
#include "core/model/event.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// Generated from the definition, so they cannot drift from it. Each is one or more whole sentences.
Text describe(const Catalog& catalog, const Ability& ability);
// A tag says what refers to it.
Text describe(const Catalog& catalog, const Trait& trait);
Text describe(const Catalog& catalog, const UnitType& type);
Text describe(const Catalog& catalog, const Part& part);
Text describe(const Catalog& catalog, const OwnStat& stat);
Text describe(const Catalog& catalog, const OwnKind& kind);
Text describe(const Catalog& catalog, const Terrain& terrain);

// The ability with this unit's numbers in place of its stats: "Deals 20 damage to an adjacent enemy."
Text describe(const Battle& battle, UnitIndex unit, const Ability& ability);
// "Up to 3 cells, no diagonals."
Text describe_movement(const Battle& battle, UnitIndex unit);
// "Answers melee at 50% of its strength."; empty if the unit never does.
Text describe_counterattack(const Battle& battle, UnitIndex unit);
// "2 blows of lethality 1."; empty if these stats have no such weapon.
Text describe_weapon(const AllStats& stats, Weapon weapon);
// Its weapons, defence and speed.
Text describe_arms(const AllStats& stats);

}  // namespace sandtable
