#pragma once

#include <optional>
#include <vector>

#include "core/rules/actions.hpp"
#include "core/rules/squad_combat.hpp"

namespace sandtable {

// What a unit may do now: all that the checks of actions.hpp allow, and nothing else. `horizon` bounds how far from the
// unit each list looks, since a speed or a range may span the map.

// The battle as an order will find it, where the first turn's upkeep has yet to run. That is rolled by the battle's own
// dice: on any later turn, too, the player has seen it before he orders.
std::optional<Battle> once_turn_opens(const Battle& battle);
// The battle after a legal move; nothing if the move sets off a roll.
std::optional<Battle> once_moved(const Battle& battle, UnitIndex unit, Cell goal);

struct Move {
  Cell goal;   // as MOVE names it
  Stance end;  // a squad stops short where it meets an enemy
};

// Row by row, by their goals.
std::vector<Move> moves_of(const Battle& battle, UnitIndex unit, int horizon = kEverywhere);

// The cells that a legal move passes, from the unit's own to the one where it ends.
std::vector<Cell> route_of(const Battle& battle, UnitIndex unit, Cell goal);

// Every use of one ability from where the unit stands, or with none, every ATTACK. Units come in creation order, and
// cells row by row.
std::vector<Action> actions_of(const Battle& battle, UnitIndex unit, std::optional<AbilityIndex> ability,
                               int horizon = kEverywhere);

struct Option {
  std::optional<Move> move;
  Action action;
};

// Those actions, and then the ones that each move is sure to open. It copies the battle, once if nobody keeps watch.
std::vector<Option> options_of(const Battle& battle, UnitIndex unit, std::optional<AbilityIndex> ability,
                               int horizon = kEverywhere);

}  // namespace sandtable
