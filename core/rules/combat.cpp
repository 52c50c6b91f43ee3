#include "core/rules/combat.hpp"

#include <algorithm>

#include "core/rules/effects.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/triggers.hpp"
#include "core/rules/wounds.hpp"

namespace sandtable {
namespace {

constexpr std::array<Effect, 1> kCounterBlow{{{Damage{{Amount::Basis::kOwnStat, Stat::kStrength}}}}};

// Each trait's dodge is a roll of its own.
bool dodges(Play& play, const Cause& cause, std::span<const Effect> effects) {
  bool dodged = false;
  for_each_trait(play.battle, cause.target, Hook::kTake, [&](TraitIndex index, const Trait& trait) {
    if (dodged || trait.dodge == 0) return;
    if (trait.dodge < 100 && would_matter(play.battle, cause, effects)) play.note_change();
    play.explain(cause.actor, cause.target, {.kind = Factor::Kind::kDodgeChance, .trait = index, .value = trait.dodge});
    dodged = play.dice.chance(trait.dodge);
  });
  return dodged;
}

// The blow's damage, where that is all there is to it: nothing is rolled and nobody reacts.
const Damage* bare_damage(const Battle& battle, const Cause& cause, std::span<const Effect> effects) {
  const Unit& victim = battle.units[cause.target];
  const bool bare = traitless(battle, cause.actor) && traitless(battle, cause.target) && victim.alive() &&
                    !victim.watched && battle.rules[Rule::kDamageSpread] == 0 && effects.size() == 1 &&
                    effects[0].recipients.who == Recipients::Who::kTarget && effects[0].chance == 100;
  return bare ? std::get_if<Damage>(&effects[0].what) : nullptr;
}

[[gnu::always_inline]] inline void land_blow(Play& play, Cause& cause, std::span<const Effect> effects) {
  if (const Damage* damage = bare_damage(play.battle, cause, effects)) {
    Event event = cause.event(EventKind::kDamaged, cause.target);
    event.amount = damage_of(play.battle, cause, *damage, cause.target, 100, &play);
    take_losses(play, event, event.amount);
    return;
  }
  fire(play, Hook::kOnAttack, cause.actor, cause.target);
  if (may_have(play.battle, cause.target, Hook::kTake) && dodges(play, cause, effects)) {
    play.emit(cause.event(EventKind::kDodged, cause.target));
  } else {
    resolve(play, cause, effects);
  }
}

// A battle spell is an attack on its target, and on everybody in its first area.
void declare_spell(Play& play, const Cause& cause, const Effects& effects) {
  if (!may_have(play.battle, cause.actor, Hook::kOnAttack)) return;
  std::vector<UnitIndex> victims;
  const auto area = std::ranges::find_if(effects, [](const Effect& effect) { return effect.recipients.area(); });
  if (area != effects.end()) victims = units_in(play.battle, cause, area->recipients);
  if (cause.target != kNobody && std::ranges::count(victims, cause.target) == 0) victims.push_back(cause.target);
  for (const UnitIndex victim : victims) {
    if (victim != cause.actor) fire(play, Hook::kOnAttack, cause.actor, victim);
  }
}

void pay_and_announce(Play& play, const Cause& cause, const Ability& ability) {
  play.battle.units[cause.actor].stats[Stat::kMana] -= ability.mana;
  if (ability.mana != 0) play.note_change();
  Event event = cause.event(EventKind::kAbilityUsed, cause.target);
  event.to = as_point(cause.centre);
  event.amount = ability.mana;
  play.emit(event);
}

}  // namespace

std::optional<Counterattack> Counterattack::against(const Battle& battle, UnitIndex attacker, Cell from,
                                                    UnitIndex defender) {
  if (battle.rules[Rule::kCounterattack] == 0) return std::nullopt;
  const Unit& unit = battle.units[defender];
  const bool reaches =
      in_range(battle.rules.metric(), from - unit.cell, as_range(stat_of(battle, defender, Stat::kReach)));
  if (!reaches || unit.team == battle.units[attacker].team ||
      has_quirk(battle, attacker, Quirk::kIgnoresCounterattacks) ||
      has_quirk(battle, defender, Quirk::kCannotCounterattack)) {
    return std::nullopt;
  }
  for (const AbilityIndex index : battle.catalog->types[unit.type].abilities) {
    const std::optional<Attack>& attack = battle.catalog->abilities[index].attack;
    if (attack && attack->melee) return Counterattack({defender, attacker, from, Origin::kCounterattack, index});
  }
  return std::nullopt;
}

uint32_t Counterattack::damage(const Battle& battle) const {
  return damage_of(battle, cause_, std::get<Damage>(kCounterBlow[0].what), cause_.target);
}

void Counterattack::strike(Play& play) { land_blow(play, cause_, kCounterBlow); }

void use_ability(Play& play, UnitIndex actor, const Action& action) {
  Battle& battle = play.battle;
  const Ability& ability = play.catalog.abilities[action.ability];
  Cause cause = cause_of(play.catalog, actor, action);
  if (play.ability_uses != nullptr) ++play.ability_uses[action.ability];
  if (!ability.attack || ability.mana != 0) pay_and_announce(play, cause, ability);
  if (ability.hostile) {
    battle.activity.attack = battle.now();
    if (ability.aim == Aim::kEnemy) battle.units[actor].last_target = action.target;
  }
  if (ability.chance == 100 || comes_off(play, cause, action.target, ability.chance)) {
    if (ability.attack) {
      land_blow(play, cause, ability.effects);
    } else {
      if (ability.hostile) declare_spell(play, cause, ability.effects);
      resolve(play, cause, ability.effects);
    }
  }
  if (cause.origin != Origin::kMelee || !battle.units[actor].alive() || !battle.units[action.target].alive()) return;
  if (auto counter = Counterattack::against(battle, actor, battle.units[actor].cell, action.target))
    counter->strike(play);
}

}  // namespace sandtable
