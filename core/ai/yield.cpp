#include "core/ai/yield.hpp"

#include "core/ai/estimates.hpp"
#include "core/rules/combat.hpp"
#include "core/rules/effects.hpp"
#include "core/rules/forecast.hpp"
#include "core/rules/nearby.hpp"

namespace sandtable {
namespace {

void add_yield(const Battle& battle, Cause cause, std::span<const Effect> effects, Yield& yield) {
  constexpr double kCaughtInAnArea = 1.3;
  any_effect(battle, cause, effects, [&](const Effect& effect) {
    const bool own = effect.recipients.who == Recipients::Who::kSelf;
    const UnitIndex unit = own ? cause.actor : cause.target;
    const bool area = effect.recipients.area();
    if (unit == kNobody || shrugs_off(battle, cause, unit) ||
        (area && !covers(battle, effect.recipients.who, cause.actor, unit)))
      return false;
    double harm = 0;
    if (effect.kind == EffectKind::kDamage) harm = exact_mean_of(battle, cause, effect, unit);
    if (effect.kind == EffectKind::kHeal) harm = -exact_mean_of(battle, cause, effect, unit);
    if (effect.kind == EffectKind::kKill && effect.when.empty()) harm = battle.units[unit].hp();
    if (effect.kind == EffectKind::kGive)
      harm = static_cast<double>(-trait_worth(battle, unit, battle.catalog->traits[effect.state])) / 2;
    harm *= effect.chance / 100.0 * (area ? kCaughtInAnArea : 1);
    if (unit == cause.target) {
      yield.harm += harm;
      cause.dealt = static_cast<uint32_t>(std::clamp<double>(yield.harm, 0, limits::kComputedStat));
    } else {
      yield.regained -= harm;
    }
    return false;
  });
}

// What a unit's triggers add at one moment.
void add_triggers(const Battle& battle, UnitIndex owner, Hook moment, UnitIndex other, Yield& yield) {
  for_each_trait(battle, owner, moment, [&](TraitIndex index, const Trait& trait) {
    const auto dealt = static_cast<uint32_t>(std::clamp<double>(yield.harm, 0, limits::kComputedStat));
    const Cause cause{.actor = owner, .target = other, .origin = Origin::kTrigger, .source = index, .dealt = dealt};
    for (const Trigger& trigger : trait.triggers) {
      if (trigger.moment == moment && in_force(cause.scene(battle, owner), trigger.when))
        add_yield(battle, cause, trigger.effects, yield);
    }
  });
}

}  // namespace

Yield yield_of(const Battle& battle, const Cause& cause, const Ability& ability) {
  Yield yield;
  add_yield(battle, cause, ability.effects, yield);
  if (ability.attack) add_triggers(battle, cause.actor, Hook::kOnHit, cause.target, yield);
  const double times = accuracy_of(battle, cause, ability) * strikes_of(battle, cause, ability);
  return {yield.harm * times, yield.regained * times};
}

double counter_of(const Battle& battle, Cause attack) {
  attack.origin = Origin::kMelee;
  Yield thorns;
  add_triggers(battle, attack.target, Hook::kOnStruck, attack.actor, thorns);
  const std::optional<AbilityIndex> index = answers_are_full(battle) ? std::nullopt : answering_ability(battle, attack);
  if (!index) return thorns.harm;
  const Cause answer = cause_of_answer(battle, attack, *index);
  return thorns.harm + damage_of(battle, answer, battle.catalog->counter_blow[0], attack.actor);
}

double drift_of(const Battle& battle, UnitIndex unit) {
  constexpr double kTurnsOfDrift = 2.5;
  Yield yield;
  add_triggers(battle, unit, Hook::kOnTurn, kNobody, yield);
  return kTurnsOfDrift * yield.regained;
}

}  // namespace sandtable
