#pragma once

#include "core/ai/plan.hpp"
#include "core/rules/squad_combat.hpp"

namespace sandtable {

// Beyond this a unit knows only of the nearest enemy, so a turn costs the same in a battle of any size.
inline constexpr int kGreedySight = 12;

// The best immediate action with the move that it needs, or else a move toward the nearest enemy.
Plan greedy_plan(const Battle& battle, UnitIndex unit);
Plan greedy_squad_plan(const Battle& battle, UnitIndex squad);

// The best that a unit can do this turn against the enemies of a goal's crowd, if it can wound one.
std::optional<Plan> greedy_strike(const Battle& battle, UnitIndex unit, const Crowd& prey);
std::optional<Plan> greedy_squad_strike(const Battle& battle, UnitIndex squad, const Crowd& prey);

// What is worth doing from its own cell, or after a move to this one.
std::optional<Action> greedy_action_from(const Battle& battle, UnitIndex unit, Cell cell);
std::optional<Action> greedy_squad_action_from(const Battle& battle, UnitIndex squad, Cell cell);

// Stuns, wards and healing are worth much to `greedy`, and win nothing by themselves. When nothing has been gained for
// a while it goes for blood, and now and then tries the other way again.
bool out_for_blood(const Battle& battle);

// For a unit that has come to a cell and will attack from there if it can at all.
std::optional<Action> best_attack(const Battle& battle, UnitIndex unit, Cell from);
std::optional<Action> best_squad_attack(const Battle& battle, const Stance& stance);

}  // namespace sandtable
