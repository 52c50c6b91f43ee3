#pragma once

#include "core/rules/actions.hpp"
#include "core/rules/forecast.hpp"
#include "core/rules/traits.hpp"
#include "core/space/sight.hpp"

namespace sandtable {

// The distances at which this unit can use the ability.
[[gnu::always_inline]] inline Ring ring_of(const Battle& battle, UnitIndex unit, const Ability& ability) {
  return {as_range(quantity_of(battle, unit, ability.min_range)), as_range(quantity_of(battle, unit, ability.range))};
}

// Whether a living unit is of the kind that the ability is for, distance aside.
inline bool suits(const Battle& battle, UnitIndex actor, const Ability& ability, UnitIndex target) {
  const bool allied = battle.units[actor].team == battle.units[target].team;
  if ((ability.aim == Aim::kEnemy && allied) || (ability.aim == Aim::kAlly && !allied)) return false;
  if (ability.aim == Aim::kOther && target == actor) return false;
  return ability.unless == kNoTrait || !has_trait(battle, target, ability.unless);
}

inline Action aimed_at(const Battle& battle, AbilityIndex ability, UnitIndex target) {
  return {ability, target, battle.units[target].cell};
}

inline Action aimed_at(const Battle& battle, AbilityIndex ability, Cell cell) {
  const UnitIndex there = battle.board.at(cell);
  return {ability, there != kNobody && battle.units[there].alive() ? there : kNobody, cell};
}

// The cell that hides what an action is aimed at from its actor at `from`. Only melee needs no line of sight.
inline std::optional<Cell> screen_before(const Battle& battle, UnitIndex actor, Cell from, const Action& action) {
  if (!battle.ground.hides()) [[likely]]
    return std::nullopt;
  const Ability& ability = battle.catalog->abilities[action.ability];
  if (ability.melee() || ability.aim == Aim::kSelf) return std::nullopt;
  return screen_between(battle, actor, from, action.target, action.cell);
}

// How far off a unit can do harm without moving.
int striking_range(const Battle& battle, UnitIndex unit);

// How a unit that acts by itself would use one ability.
struct Choice {
  Action action;
  bool locked = false;
  bool lucky = false;  // another roll could have changed something
};
std::optional<Choice> choose_target(const Battle& battle, UnitIndex actor, AbilityIndex ability, Dice& dice);

}  // namespace sandtable
