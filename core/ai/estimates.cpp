#include "core/ai/estimates.hpp"

#include <numeric>

#include "core/rules/combat.hpp"
#include "core/rules/forecast.hpp"

namespace sandtable {
namespace {

constexpr int64_t kSmallFavour = 4;

int64_t gain_from(Change change, int64_t value) { return value * (int64_t{change.percent} - 100) / 100 + change.flat; }

// One with a condition is taken to hold half of the time.
int64_t gain_from(const Scene& scene, const Modifier& modifier, int64_t value) {
  if (modifier.fixed()) return gain_from(modifier.change, value);
  return gain_from(change_in(scene, {modifier.change, modifier.size}), value) / (modifier.when.empty() ? 1 : 2);
}

int64_t mean_of(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex unit) {
  return whole(exact_mean_of(battle, cause, effect, unit));
}

int64_t trigger_worth(const Battle& battle, UnitIndex bearer, const Trigger& trigger) {
  Cause cause{.actor = bearer, .origin = Origin::kTrigger};
  int64_t worth = 0;
  any_effect(battle, cause, trigger.effects, [&](const Effect& effect) {
    const bool own = effect.recipients.who == Recipients::Who::kSelf && trigger.moment == Hook::kOnTurn;
    if (own && effect.kind == EffectKind::kDamage) {
      worth -= mean_of(battle, cause, effect, bearer);
    } else {
      worth += own && effect.kind == EffectKind::kHeal ? mean_of(battle, cause, effect, bearer) / 2 : kSmallFavour;
    }
    return false;
  });
  return worth;
}

// With nobody to strike, and only the stats to go by.
template <typename StatOf>
int64_t rough_amount(const Catalog& catalog, const Formula& amount, StatOf stat) {
  const auto part = [&](size_t which) { return rough_amount(catalog, catalog.part(amount, which), stat); };
  if (amount.op == Op::kNumber) return amount.value;
  if (amount.op == Op::kStat) return amount.of_target ? 0 : stat(amount.stat);
  if (amount.op == Op::kDice) return int64_t{dice_in(part(0))} * (sides_in(part(1)) + 1) / 2;
  if (amount.op == Op::kIf) return std::midpoint(part(0), part(1));
  if (amount.part_count == 0) return 0;
  return combine(amount.op, part(0), amount.part_count > 1 ? part(1) : 0).as_amount();
}

template <typename StatOf>
int64_t firepower(const Catalog& catalog, const UnitType& type, StatOf stat) {
  std::array<int64_t, 2> best{};
  for (const AbilityIndex index : type.abilities) {
    const Ability& ability = catalog.abilities[index];
    const Effect& effect = ability.main_effect();
    if (effect.kind != EffectKind::kDamage) continue;
    if (!ability.mana.is(0) && rough_amount(catalog, ability.mana, stat) > stat(Stat::kMana)) continue;
    int64_t& slot = best[ability.melee() ? 0 : 1];
    slot = std::max(slot, rough_amount(catalog, effect.amount, stat));
  }
  const auto working =
      std::ranges::count_if(type.traits, [&](TraitIndex trait) { return catalog.traits[trait].hooks.any(); });
  return std::max(best[0], best[1]) + std::min(best[0], best[1]) / 2 + 2 * working;
}

}  // namespace

int64_t stat_worth(Stat stat, int64_t value, int64_t gain) {
  gain = std::clamp(gain, -value, limits::kComputedStat);
  if (stat == Stat::kMaxHp || stat == Stat::kMaxMana) return gain / 12;
  if (stat == Stat::kStrength || stat == Stat::kAgility) return value == 0 ? 0 : gain;
  return 2 * std::min<int64_t>(gain, 10);
}

int64_t trait_worth(const Battle& battle, UnitIndex bearer, const Trait& trait) {
  const Scene scene{battle, bearer, bearer};
  const int64_t threat = trait.deals.empty() && trait.quirks.empty() ? 0 : threat_of(battle, bearer);
  int64_t each_turn = 2 * kSmallFavour * std::ssize(trait.auras);
  for (const Dodge& dodge : trait.dodges)
    each_turn += kUsualBlow * value_in(scene, dodge.percent).within(0, 100) / (dodge.when.empty() ? 100 : 200);
  for (const StatModifier& modifier : trait.stats) {
    const int64_t value = battle.catalog->derives(modifier.stat) ? stat_in(scene, modifier.stat)
                                                                 : battle.base_stat(bearer, modifier.stat);
    each_turn += stat_worth(modifier.stat, value, gain_from(scene, modifier, value));
  }
  for (const DamageModifier& modifier : trait.deals)
    each_turn += gain_from(scene, modifier, threat) / (modifier.against == kNoTrait ? 1 : 2);
  for (const DamageModifier& modifier : trait.takes)
    each_turn -= gain_from(scene, modifier, kUsualBlow) / (modifier.kind == DamageKind::kMagical ? 4 : 1);
  for (const SchoolModifier& modifier : trait.schools) each_turn += gain_from(scene, modifier, kUsualSpell) / 2;
  for (const Trigger& trigger : trait.triggers) each_turn += trigger_worth(battle, bearer, trigger);
  for (const auto& [quirk, when] : trait.quirks) {
    each_turn += quirk == Quirk::kCannotAct ? -threat : (quirk >= Quirk::kIgnoresSpells ? kSmallFavour : -kSmallFavour);
  }
  each_turn = std::clamp(each_turn, -limits::kComputedStat, limits::kComputedStat);
  return each_turn * (trait.turns == 0 ? kTurnsForeseen : std::min<int64_t>(trait.turns, kTurnsForeseen));
}

double exact_mean_of(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex unit) {
  if (effect.kind == EffectKind::kDamage && effect.settled()) return damage_of(battle, cause, effect, unit);
  double mean = 0;
  for_each_way(battle, cause, effect, unit, [&](const Fraction& amount, double odds) {
    mean += odds * (effect.kind == EffectKind::kDamage ? damage_from(battle, cause, amount, effect.damage, unit)
                                                       : amount_from(battle, cause, amount, unit));
  });
  return mean;
}

double accuracy_of(const Battle& battle, const Cause& cause, const Ability& ability) {
  double odds = chance_of(battle, cause, ability) / 100.0;
  if (ability.attack)
    for_each_dodge(battle, cause, [&](TraitIndex /*trait*/, uint32_t percent) { odds *= (100 - percent) / 100.0; });
  return odds;
}

int64_t threat_of(const Battle& battle, UnitIndex unit) {
  const int64_t magic = std::min<int64_t>(battle.base_stat(unit, Stat::kMana), kUsualSpell);
  return std::max(
      {int64_t{stat_of(battle, unit, Stat::kStrength)}, int64_t{stat_of(battle, unit, Stat::kAgility)}, magic});
}

int64_t firepower_of(const Battle& battle, UnitIndex unit) {
  return firepower(*battle.catalog, battle.catalog->types[battle.units[unit].type],
                   [&](Stat stat) { return battle.base_stat(unit, stat); });
}

int64_t firepower_as(const Battle& battle, UnitIndex unit, const UnitType& type) {
  return firepower(*battle.catalog, type, [&](Stat stat) {
    return stat == Stat::kStrength ? battle.base_stat(unit, stat) : type.stats[stat];
  });
}

}  // namespace sandtable
