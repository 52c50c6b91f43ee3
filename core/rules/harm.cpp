#include "core/rules/harm.hpp"

#include "core/rules/combat.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/squad_combat.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

bool takes_hp(const Effect& effect) {
  return effect.kind == EffectKind::kDamage || effect.kind == EffectKind::kKill || effect.kind == EffectKind::kSet;
}

bool hurts_its_owner(const Trigger& trigger) {
  return std::ranges::any_of(trigger.effects, [](const Effect& effect) {
    return takes_hp(effect) && effect.recipients.who == Recipients::Who::kSelf;
  });
}

bool hurt_by_bumps(const Battle& battle, UnitIndex unit) {
  bool found = false;
  for_each_trait(battle, unit, Hook::kOnBump, [&](TraitIndex /*index*/, const Trait& trait) {
    for (const Trigger& trigger : trait.triggers) found |= trigger.moment == Hook::kOnBump && hurts_its_owner(trigger);
  });
  return found;
}

bool is_wounding(const Battle& battle, const Effect& effect) {
  if (effect.kind == EffectKind::kGive)
    return std::ranges::any_of(battle.catalog->traits[effect.state].triggers, hurts_its_owner);
  return effect.kind == EffectKind::kInfect ? battle.rules.on(Rule::kInfectionConverts) : takes_hp(effect);
}

bool wound_the_target(const Battle& battle, Cause cause, std::span<const Effect> effects) {
  bool by_place = false;  // so that what it does from here says nothing of what it could do
  for (const Effect& effect : effects) by_place |= effect.amount.depends(kOnPlaces) || effect.when.depends(kOnPlaces);
  return any_effect(battle, cause, effects, [&](const Effect& effect) {
    const Recipients::Who who = effect.recipients.who;
    if (who == Recipients::Who::kSelf || who == Recipients::Who::kAllies) return false;
    if (effect.kind == EffectKind::kPush) return hurt_by_bumps(battle, cause.target);
    return is_wounding(battle, effect) && (by_place || would_matter_to(battle, cause, effect, cause.target));
  });
}

bool triggers_wound(const Battle& battle, UnitIndex actor, UnitIndex enemy, Hook moment) {
  bool found = false;
  for_each_trait(battle, actor, moment, [&](TraitIndex index, const Trait& trait) {
    const Cause cause{actor, enemy, battle.units[enemy].cell, Origin::kTrigger, index};
    for (const Trigger& trigger : trait.triggers) {
      found |= trigger.moment == moment && wound_the_target(battle, cause, trigger.effects);
    }
  });
  return found;
}

bool always_dodges(const Battle& battle, const Cause& attack) {
  bool found = false;
  if (may_have(battle, attack.target, Hook::kTake)) {
    for_each_dodge(battle, attack, [&](TraitIndex /*trait*/, uint32_t percent) { found |= percent == 100; });
  }
  return found;
}

// From its best side.
bool could_kill_any(const Battle& battle, UnitIndex squad, UnitIndex enemy) {
  const Unit& self = battle.units[squad];
  const Unit& other = battle.units[enemy];
  const Arms arms(battle, squad, enemy);
  const Arms defences(battle, enemy, squad);
  const bool meets =
      (self.travel == Travel::kFly || on_one_level(self, other)) && battle.ground.bears(other.cell, self.travel);
  for (const Weapon weapon : {Weapon::kShoot, Weapon::kThrow, Weapon::kMelee}) {
    if (reach_of(*arms, weapon) < 0 || (weapon == Weapon::kMelee && !meets)) continue;
    for (const Side side : {Side::kRear, Side::kFlank, Side::kFront}) {
      if (strike_between(battle.rules, {*arms, self.hp()}, weapon, {*defences, other.hp()}, side).killed != 0)
        return true;
    }
  }
  return false;
}

}  // namespace

bool could_wound(const Battle& battle, UnitIndex actor, AbilityIndex ability, UnitIndex enemy) {
  const Ability& used = battle.catalog->abilities[ability];
  if (used.aim == Aim::kAlly || !suits(battle, actor, used, enemy)) return false;
  const Cause cause = cause_of(*battle.catalog, actor, aimed_at(battle, ability, enemy));
  const bool lands = !used.attack || !always_dodges(battle, cause);
  if (lands && wound_the_target(battle, cause, used.effects)) return true;
  return (used.hostile && triggers_wound(battle, actor, enemy, Hook::kOnAttack)) ||
         (used.attack && lands && triggers_wound(battle, actor, enemy, Hook::kOnHit));
}

bool can_wound(const Battle& battle, UnitIndex actor, UnitIndex enemy) {
  if (battle.fields_designs()) return could_kill_any(battle, actor, enemy);
  return std::ranges::any_of(battle.catalog->types[battle.units[actor].type].abilities, [&](AbilityIndex index) {
    const SpellBook book(battle, actor);
    return book.price_of(battle.catalog->abilities[index]) <= book.mana() && could_wound(battle, actor, index, enemy);
  });
}

}  // namespace sandtable
