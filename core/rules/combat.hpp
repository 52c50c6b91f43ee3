#pragma once

#include "core/rules/actions.hpp"
#include "core/rules/amounts.hpp"

namespace sandtable {

// An individual uses an ability that has passed its checks: it pays, its strikes land, and an attack is answered.
void use_ability(Play& play, UnitIndex actor, const Action& action);

// What a unit that acts by itself mostly does: its first attack, a bare one, on the target that it has locked. False,
// with nothing done, unless that is sure to be its choice and nobody can react.
bool strike_again(Play& play, UnitIndex actor);

// One strike of an attack, by an individual or a squad: "on attack", the dodges, and then the effects.
void land_blow(Play& play, Cause& cause, std::span<const Effect> effects);

// Whether a blow is sure to be its damage and nothing else.
[[gnu::always_inline]] inline bool nobody_reacts(const Battle& battle, UnitIndex actor, UnitIndex target) {
  const Unit& victim = battle.units[target];
  return !battle.units[actor].hooks.any() && !victim.hooks.any() && victim.alive() && !victim.watched &&
         allows(battle, short_cut::kBareBlow);
}

inline Cause cause_of(const Catalog& catalog, UnitIndex actor, const Action& action) {
  return {actor, action.target, action.cell, origin_of(catalog.abilities[action.ability]), action.ability};
}

// Of an ability's uses, as a percentage; and how many times it is played.
inline uint32_t chance_of(const Battle& battle, const Cause& cause, const Ability& ability) {
  return ability.chance.is(100)
             ? 100
             : static_cast<uint32_t>(value_in(cause.scene(battle, cause.actor), ability.chance).within(0, 100));
}
inline uint32_t strikes_of(const Battle& battle, const Cause& cause, const Ability& ability) {
  return ability.strikes.is(1)
             ? 1
             : static_cast<uint32_t>(
                   value_in(cause.scene(battle, cause.actor), ability.strikes).within(0, limits::kStrikes));
}

// Calls visit(trait, percent) for each dodge that the target of an attack has against it.
template <typename Visit>
void for_each_dodge(const Battle& battle, const Cause& attack, Visit visit) {
  const Scene scene{battle, attack.target, attack.actor, attack.planned};
  for_each_trait(battle, attack.target, Hook::kTake, [&](TraitIndex index, const Trait& trait) {
    for (const Dodge& dodge : trait.dodges) {
      if (in_force(scene, dodge.when))
        visit(index, static_cast<uint32_t>(value_in(scene, dodge.percent).within(0, 100)));
    }
  });
}

// Reach aside.
inline bool may_answer(const Battle& battle, UnitIndex defender, UnitIndex attacker) {
  return battle.units[defender].team != battle.units[attacker].team &&
         !has_quirk(battle, attacker, Quirk::kIgnoresCounterattacks, defender) &&
         !has_quirk(battle, defender, Quirk::kCannotCounterattack, attacker);
}

inline Cause cause_of_answer(const Battle& battle, const Cause& attack, AbilityIndex ability) {
  const Cell attacker = attack.planned.unit == attack.actor ? attack.planned.cell : battle.units[attack.actor].cell;
  return {.actor = attack.target,
          .target = attack.actor,
          .centre = attacker,
          .origin = Origin::kCounterattack,
          .source = ability,
          .planned = attack.planned};
}

inline bool answers_are_full(const Battle& battle) { return battle.rules[Rule::kCounterattack] == kFullAnswer; }

inline bool draws_answers(const Battle& battle, Origin origin) {
  if (origin == Origin::kMelee) return battle.rules[Rule::kCounterattack] != 0;
  return origin == Origin::kShot && answers_are_full(battle);
}

std::optional<AbilityIndex> full_answer(const Battle& battle, const Cause& attack, Cell from);

// With what the target of an attack would strike back, as things stand. Under a percentage that is the catalog's
// counter_blow, in the name of this ability.
[[gnu::always_inline]] inline std::optional<AbilityIndex> answering_ability(const Battle& battle, const Cause& attack) {
  if (!draws_answers(battle, attack.origin)) return std::nullopt;
  const Cell from = cause_of_answer(battle, attack, 0).centre;
  if (answers_are_full(battle)) [[unlikely]]
    return full_answer(battle, attack, from);
  const Unit& unit = battle.units[attack.target];
  const bool answers =
      in_range(battle.rules.metric(), from - unit.cell, as_range(stat_of(battle, attack.target, Stat::kReach))) &&
      may_answer(battle, attack.target, attack.actor);
  return answers ? battle.catalog->types[unit.type].first_melee : std::nullopt;
}

}  // namespace sandtable
