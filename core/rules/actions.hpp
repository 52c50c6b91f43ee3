#pragma once

#include "core/rules/objection.hpp"
#include "core/rules/play.hpp"

namespace sandtable {

// What a unit does in its team's turn. Players and controllers alike go through each check_ before its verb.

// Whether the unit may do anything now: it is its team's turn, and it is not done.
Ruling check_ready(const Battle& battle, UnitIndex unit);
Ruling check_unmoved(const Battle& battle, UnitIndex unit);

Ruling check_move(const Battle& battle, UnitIndex unit, Point to);
void move(Play& play, UnitIndex unit, Cell to);

Ruling check_face(const Battle& battle, UnitIndex unit);
void face(Play& play, UnitIndex unit, Direction direction);

// What ATTACK means for this pair: the first attack on the unit's list that reaches, or else the one to blame.
Ruling check_attack(const Battle& battle, UnitIndex unit, UnitIndex target);
Action attack_action(const Battle& battle, UnitIndex unit, UnitIndex target);

// Whatever it is aimed at, and wherever the unit stands.
Ruling check_usable(const Battle& battle, UnitIndex unit, AbilityIndex ability);
Ruling check_action(const Battle& battle, UnitIndex unit, const Action& action);
void act(Play& play, UnitIndex unit, const Action& action);

}  // namespace sandtable
