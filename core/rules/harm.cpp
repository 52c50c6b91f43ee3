#include "core/rules/harm.hpp"

#include "core/rules/combat.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

bool takes_hp(const Effect& effect) {
  return std::holds_alternative<Damage>(effect.what) || std::holds_alternative<Kill>(effect.what);
}

bool wears_down_its_bearer(const Trait& status) {
  return std::ranges::any_of(status.triggers, [](const Trigger& trigger) {
    return std::ranges::any_of(trigger.effects, [](const Effect& effect) {
      return takes_hp(effect) && effect.recipients.who == Recipients::Who::kSelf;
    });
  });
}

bool is_wounding(const Battle& battle, const Effect& effect) {
  if (const auto* give = std::get_if<Give>(&effect.what))
    return wears_down_its_bearer(battle.catalog->traits[give->state]);
  if (const auto* become = std::get_if<Become>(&effect.what)) {
    return !become->type && battle.rules.on(Rule::kInfectionConverts);
  }
  return takes_hp(effect);
}

bool wound_the_target(const Battle& battle, const Cause& cause, std::span<const Effect> effects) {
  return std::ranges::any_of(effects, [&](const Effect& effect) {
    const Recipients::Who who = effect.recipients.who;
    if (who == Recipients::Who::kSelf || who == Recipients::Who::kAllies || !is_wounding(battle, effect)) return false;
    if (!effect.recipients.area()) return would_matter(battle, cause, {&effect, 1});
    Effect aimed = effect;
    aimed.recipients = {};
    return would_matter(battle, cause, {&aimed, 1});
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

bool always_dodges(const Battle& battle, UnitIndex unit) {
  bool found = false;
  for_each_trait(battle, unit, Hook::kTake, [&](TraitIndex, const Trait& trait) { found |= trait.dodge >= 100; });
  return found;
}

}  // namespace

bool could_wound(const Battle& battle, UnitIndex actor, AbilityIndex ability, UnitIndex enemy) {
  const Ability& used = battle.catalog->abilities[ability];
  if (used.aim == Aim::kAlly || !suits(battle, actor, used, enemy)) return false;
  const bool lands = !used.attack || !always_dodges(battle, enemy);
  if (lands &&
      wound_the_target(battle, cause_of(*battle.catalog, actor, aimed_at(battle, ability, enemy)), used.effects)) {
    return true;
  }
  return (used.hostile && triggers_wound(battle, actor, enemy, Hook::kOnAttack)) ||
         (used.attack && lands && triggers_wound(battle, actor, enemy, Hook::kOnHit));
}

bool can_wound(const Battle& battle, UnitIndex actor, UnitIndex enemy) {
  return std::ranges::any_of(battle.catalog->types[battle.units[actor].type].abilities, [&](AbilityIndex index) {
    return SpellBook(battle, actor).affords(battle.catalog->abilities[index]) &&
           could_wound(battle, actor, index, enemy);
  });
}

}  // namespace sandtable
