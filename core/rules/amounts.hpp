#pragma once

#include "core/rules/play.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {

// Who is doing something to whom, and with what.
struct Cause {
  UnitIndex actor = kNobody;
  UnitIndex target = kNobody;
  Cell centre;  // of areas
  Origin origin = Origin::kMelee;
  uint16_t source = 0;
  uint32_t dealt = 0;  // HP that it has removed so far

  [[nodiscard]] bool blow() const { return origin <= Origin::kCounterattack; }

  [[nodiscard]] Event event(EventKind kind, UnitIndex recipient) const {
    return {.kind = kind, .origin = origin, .source = source, .actor = actor, .target = recipient};
  }
};

inline Origin origin_of(const Ability& ability) {
  if (ability.attack) return ability.attack->melee ? Origin::kMelee : Origin::kShot;
  return ability.spell ? Origin::kSpell : Origin::kSkill;
}

// The rules, the preview and the controllers all take their numbers from amount_of() and damage_of(). A `witness` hears
// each factor.
uint32_t amount_of(const Battle& battle, const Cause& cause, const Amount& amount, UnitIndex recipient,
                   const Play* witness = nullptr);
uint32_t modified_damage(const Battle& battle, const Cause& cause, const Damage& damage, UnitIndex victim,
                         uint32_t spread_percent, const Play* witness);

[[gnu::always_inline]] inline uint32_t damage_of(const Battle& battle, const Cause& cause, const Damage& damage,
                                                 UnitIndex victim, uint32_t spread_percent = 100,
                                                 const Play* witness = nullptr) {
  // Most blows are a plain number that nobody wants explained.
  const Amount& amount = damage.amount;
  const bool plain = spread_percent == 100 && amount.percent == 100 && amount.basis <= Amount::Basis::kOwnStat &&
                     (witness == nullptr || !witness->explains()) && !may_have(battle, cause.actor, Hook::kDeal) &&
                     !may_have(battle, victim, Hook::kTake) &&
                     (cause.origin != Origin::kSpell || !may_have(battle, cause.actor, Hook::kCast));
  if (!plain) return modified_damage(battle, cause, damage, victim, spread_percent, witness);
  const bool fixed = amount.basis == Amount::Basis::kFixed;
  const uint32_t base = fixed ? amount.fixed : stat_of(battle, cause.actor, amount.stat);
  if (cause.origin != Origin::kCounterattack) return base;
  const int64_t scaled = int64_t{base} * battle.rules[Rule::kCounterattack] / 100;
  return static_cast<uint32_t>(std::min(scaled, limits::kComputedStat));
}

}  // namespace sandtable
