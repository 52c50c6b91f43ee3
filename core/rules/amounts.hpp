#pragma once

#include "core/rules/distributions.hpp"
#include "core/rules/short_cuts.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {

// Who is doing something to whom, and with what.
struct Cause {
  UnitIndex actor = kNobody;
  UnitIndex target = kNobody;
  Cell centre;  // of areas
  Origin origin = Origin::kMelee;
  uint16_t source = 0;
  uint32_t dealt = 0;         // HP that it has removed so far
  UnitIndex giver = kNobody;  // of the status that it comes from, under credit=giver
  Placing planned{};
  const Distribution<LetValues>* lets = nullptr;  // as they fell, or in a forecast each way in which they can
  uint32_t sureness = 100;  // under dice that expect, the percentage of the time that the strike lands

  [[nodiscard]] bool blow() const { return origin <= Origin::kCounterattack; }
  // Who counts as having done it.
  [[nodiscard]] UnitIndex doer(UnitIndex recipient) const {
    return giver != kNobody && recipient == actor ? giver : actor;
  }

  [[nodiscard]] Event event(EventKind kind, UnitIndex recipient) const {
    return {.kind = kind, .origin = origin, .source = source, .actor = doer(recipient), .target = recipient};
  }

  // In an effect on the actor itself, "target" is still the other party.
  [[nodiscard]] Scene scene(const Battle& battle, UnitIndex recipient) const {
    return {battle,  actor, recipient == actor ? target : recipient,
            planned, dealt, lets == nullptr ? nullptr : lets->values.data()};
  }
};

inline Origin origin_of(const Ability& ability) {
  if (ability.attack) return ability.attack->melee ? Origin::kMelee : Origin::kShot;
  return ability.spell ? Origin::kSpell : Origin::kSkill;
}

// The rules, the preview and the controllers all take their numbers from these. Each starts from what the effect's
// formula came to, and applies the modifiers.
uint32_t amount_from(const Battle& battle, const Cause& cause, const Fraction& base, UnitIndex recipient,
                     const Witness& witness = {});
// Format 1 takes its spread among the percentages.
uint32_t damage_from(const Battle& battle, const Cause& cause, const Fraction& base, DamageKind kind, UnitIndex victim,
                     const Witness& witness = {}, uint32_t spread_percent = 100);
// The same under short_cut::kBareAmount, with nobody to tell.
uint32_t bare_damage_from(const Battle& battle, const Cause& cause, uint32_t base, DamageKind kind, UnitIndex victim);
// A squad's, which may be far more than any other amount.
uint64_t strike_damage_from(const Battle& battle, const Cause& cause, Wide base, const Witness& witness = {});

// What the formula of an effect with no dice and no lets comes to.
Fraction settled_amount(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex recipient,
                        const Witness& witness = {});

// The share of its amounts that a cause deals: less than the whole for a counterattack, unless those are full.
inline uint32_t share_of(const Battle& battle, const Cause& cause) {
  const int32_t rule = battle.rules[Rule::kCounterattack];
  return cause.origin == Origin::kCounterattack && rule != kFullAnswer ? static_cast<uint32_t>(rule) : 100;
}

// Of an effect with no dice and no lets.
[[gnu::always_inline]] inline uint32_t damage_of(const Battle& battle, const Cause& cause, const Effect& damage,
                                                 UnitIndex victim) {
  const Formula& amount = damage.amount;
  const bool bare = (amount.op == Op::kNumber || (amount.op == Op::kStat && !amount.of_target)) &&
                    allows(battle, short_cut::kBareAmount);
  if (!bare) return damage_from(battle, cause, settled_amount(battle, cause, damage, victim), damage.damage, victim);
  const uint32_t base =
      amount.op == Op::kNumber ? static_cast<uint32_t>(amount.value) : stat_of(battle, cause.actor, amount.stat);
  if (may_have(battle, cause.actor, Hook::kDeal) || may_have(battle, victim, Hook::kTake) ||
      (cause.origin == Origin::kSpell && may_have(battle, cause.actor, Hook::kCast))) {
    return bare_damage_from(battle, cause, base, damage.damage, victim);
  }
  if (cause.origin != Origin::kCounterattack) return base;
  return static_cast<uint32_t>(std::min(int64_t{base} * share_of(battle, cause) / 100, limits::kComputedStat));
}

// A roll under RULE damage_spread in format 2. What it scales is rounded up as often as its fraction says, so that the
// mean stays what it was.
struct Spread {
  uint8_t percent = 100;
  uint8_t rounding = 0;  // hundredths that are added before rounding down

  [[nodiscard]] uint64_t of(uint64_t amount) const { return (amount * percent + rounding) / 100; }
};
Spread roll_spread(Dice& dice, uint32_t width, uint64_t amount);

}  // namespace sandtable
