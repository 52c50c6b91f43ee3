#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// An ability and what it is aimed at: a unit, or just a cell. A squad's attack has only a target.
struct Action {
  AbilityIndex ability = 0;
  UnitIndex target = kNobody;
  Cell cell;
};

// What a unit does in its team's turn. Players and controllers alike go through each check_ before its verb.

// Whether the unit may do anything now: it is its team's turn, and it is not done.
Refusal check_ready(const Battle& battle, UnitIndex unit);

Refusal check_move(const Battle& battle, UnitIndex unit, Point to);
void move(Play& play, UnitIndex unit, Cell to);

Refusal check_face(const Battle& battle, UnitIndex unit);
void face(Play& play, UnitIndex unit, Direction direction);

// What ATTACK means for this pair: the first attack on the unit's list that reaches, or else the one to blame.
Refusal check_attack(const Battle& battle, UnitIndex unit, UnitIndex target);
Action attack_action(const Battle& battle, UnitIndex unit, UnitIndex target);

Refusal check_action(const Battle& battle, UnitIndex unit, const Action& action);
void act(Play& play, UnitIndex unit, const Action& action);

// Every cell that check_move() allows, row by row, as far as `horizon` steps.
std::vector<Cell> destinations(const Battle& battle, UnitIndex unit, int horizon);

}  // namespace sandtable
