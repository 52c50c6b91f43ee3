#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// Checks that moves and edits share.

inline Refusal check_on_map(const Battle& battle, Point at) {
  const Board& board = battle.board;
  if (board.contains(at)) return std::nullopt;
  const int extra = battle.rules.on(Rule::kEdges) ? 1 : 0;
  return say("({0}, {1}) is off the map, which is {2}×{3} and ends at ({4}, {5})", at.x, at.y, board.width() - extra,
             board.height() - extra, board.width() - 1, board.height() - 1);
}

// Squads share cells, so for them any cell of the map will do.
inline Refusal check_vacant(const Battle& battle, Point at) {
  if (!battle.board.contains(at)) return check_on_map(battle, at);
  if (battle.squads() || !battle.board.taken(as_cell(at))) return std::nullopt;
  return say("({0}, {1}) is taken by unit {2}", at.x, at.y, battle.units[battle.board.occupant(as_cell(at))].id);
}

inline Refusal check_alive(const Battle& battle, UnitIndex unit) {
  if (battle.units[unit].alive()) return std::nullopt;
  return say("unit {0} is dead", battle.units[unit].id);
}

inline Refusal check_exists(const Battle& battle, UnitId id) {
  if (battle.find(id) != kNobody) return std::nullopt;
  return say("there is no unit {0}", id);
}

inline Refusal check_living(const Battle& battle, UnitId id) {
  const UnitIndex unit = battle.find(id);
  return unit == kNobody ? check_exists(battle, id) : check_alive(battle, unit);
}

inline Refusal check_not_over(const Battle& battle) {
  if (!battle.over()) return std::nullopt;
  return say("the battle is over");
}

}  // namespace sandtable
