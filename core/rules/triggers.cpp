#include "core/rules/triggers.hpp"

#include <algorithm>

#include "core/rules/effects.hpp"
#include "core/rules/lists.hpp"

namespace sandtable {
namespace {

bool within_limits(Play& play, UnitIndex owner) {
  const bool too_deep = play.trigger_depth >= limits::kTriggerDepth;
  if (!too_deep && play.triggers_fired < limits::kTriggersPerAction) return true;
  fizzle(play, owner, too_deep ? Fizzle::kTriggerDepth : Fizzle::kTriggerCount);
  return false;
}

// The dead set off only their own death, and the last blow that RULE dead_act gives them.
bool may_fire(const Unit& owner, Hook moment) {
  return owner.alive() || moment == Hook::kOnDeath ||
         (owner.on_board && (moment == Hook::kOnAttack || moment == Hook::kOnHit));
}

bool may_be_near_a_sentry(const Battle& battle, UnitIndex mover) {
  const Recipients area{Recipients::Who::kEnemies, battle.influence.sense_radius};
  if (area.radius <= kRadiusOfAGlance || battle.influence.of_auras.has(Hook::kOnEnemyNear) || !worth_listing(battle))
    return true;
  const auto is_near = [&](UnitIndex sentry) {
    return in_range(battle.rules.metric(), battle.units[sentry].cell - battle.units[mover].cell, area.radius);
  };
  return std::ranges::any_of(holders_in(battle).far_reaching(), [&](TraitIndex trait) {
    return battle.catalog->traits[trait].hooks.has(Hook::kOnEnemyNear) &&
           any_holder_near(battle, trait, mover, area, is_near);
  });
}

}  // namespace

void fizzle(Play& play, UnitIndex actor, Fizzle why) {
  if (std::exchange(play.fizzled_in_action, true)) return;
  play.fizzle = play.fizzle.value_or(why);
  play.emit({.kind = EventKind::kFizzled, .actor = actor, .amount = std::to_underlying(why)});
}

void fire_triggers(Play& play, Hook moment, UnitIndex owner, UnitIndex other, uint32_t dealt) {
  const Battle& battle = play.battle;
  // Effects may change the owner's traits, so the list is settled first.
  const size_t first = play.pending_traits.size();
  for_each_trait(battle, owner, moment, [&](TraitIndex index, const Trait&) { play.pending_traits.push_back(index); });
  const size_t last = play.pending_traits.size();
  for (size_t i = first; i < last; ++i) {
    const TraitIndex trait = play.pending_traits[i];
    for (const Trigger& trigger : play.catalog.traits[trait].triggers) {
      const Cell cell = battle.units[owner].cell;
      if (trigger.moment != moment || !may_fire(battle.units[owner], moment)) continue;
      if (moment == Hook::kOnEnemyNear &&
          !in_range(battle.rules.metric(), battle.units[other].cell - cell, trigger.radius))
        continue;
      if (!in_force({battle, owner, other}, trigger.when) || !within_limits(play, owner)) continue;
      Cause cause{owner, other, cell, Origin::kTrigger, trait, dealt};
      if (play.catalog.uses(Feature::kCredit)) cause.giver = giver_of(battle, owner, trait);
      ++play.triggers_fired;
      ++play.extra_work;
      ++play.trigger_depth;
      resolve(play, cause, trigger.effects);
      --play.trigger_depth;
    }
  }
  play.pending_traits.resize(first);
}

void alert_sentries(Play& play, UnitIndex mover) {
  const Battle& battle = play.battle;
  if (!may_be_near_a_sentry(battle, mover)) return;
  const Cause arrival{.actor = mover, .centre = battle.units[mover].cell};
  for (const UnitIndex sentry : units_in(battle, arrival, {Recipients::Who::kEnemies, battle.influence.sense_radius})) {
    if (battle.units[mover].alive()) fire(play, Hook::kOnEnemyNear, sentry, mover);
  }
}

}  // namespace sandtable
