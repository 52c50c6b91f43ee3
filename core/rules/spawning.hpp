#pragma once

#include "core/rules/amounts.hpp"
#include "core/rules/objection.hpp"

namespace sandtable {

// Why `count` more units cannot be made.
Ruling check_room(const Battle& battle, uint32_t count);
// The same for units whose ids the engine chooses.
Ruling check_room_and_ids(const Battle& battle, uint32_t count);

// Puts a unit on the board, and logs nothing.
UnitIndex create_unit(Battle& battle, TypeIndex type, UnitId id, TeamIndex team, Cell cell, const AllStats& stats);

// How many more the summoner may call up.
uint32_t summons_left(const Battle& battle, UnitIndex summoner, const Effect& call);
// On the free cells nearest the cause's centre, at most two away.
void summon(Play& play, const Cause& cause, const Effect& call);

// The unit keeps its id, team, mount, statuses, HP, max_hp and strength.
void change_type(Play& play, const Cause& cause, UnitIndex unit, TypeIndex type);
// The unit joins the actor's team, and first acts in that team's next turn.
void convert(Play& play, const Cause& cause, UnitIndex unit);

// Of a cell of the map, for an ability that is aimed at an empty one.
Ruling check_summoning_ground(const Battle& battle, const Ability& ability, Cell cell);

}  // namespace sandtable
