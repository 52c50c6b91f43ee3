#include "core/rules/amounts.hpp"

#include "core/rules/spell_book.hpp"
#include "core/rules/sum.hpp"

namespace sandtable {
namespace {

using Kind = Factor::Kind;

class Calculation {
 public:
  [[gnu::always_inline]] Calculation(const Battle& battle, const Cause& cause, const Amount& amount,
                                     UnitIndex recipient, const Play* witness)
      : battle_(battle), cause_(cause), recipient_(recipient), witness_(witness), sum_(start(amount)) {
    scale(Kind::kShare, amount.percent);
    if (cause.origin == Origin::kCounterattack) scale(Kind::kCounter, battle.rules[Rule::kCounterattack]);
    if (cause.origin != Origin::kSpell) return;
    SpellBook(battle, cause.actor)
        .for_each_aptitude(*battle.catalog->abilities[cause.source].spell,
                           [&](TraitIndex trait, Change change) { apply(trait, change); });
  }

  void scale(Kind kind, uint32_t percent, TraitIndex trait = kNoTrait) {
    if (percent == 100) return;
    sum_.scale(percent);
    tell({.kind = kind, .trait = trait, .value = percent});
  }

  void apply_modifiers(UnitIndex owner, UnitIndex other, Hook hook, DamageKind kind) {
    for_each_trait(battle_, owner, hook, [&](TraitIndex index, const Trait& trait) {
      for (const DamageModifier& modifier : hook == Hook::kDeal ? trait.deals : trait.takes) {
        const bool fits = modifier.kind ? *modifier.kind == kind : kind != DamageKind::kPure;
        if (fits && (modifier.against == kNoTrait || has_trait(battle_, other, modifier.against))) {
          apply(index, modifier.change);
        }
      }
    });
  }

  [[nodiscard]] uint32_t total() const { return sum_.total(); }

 private:
  [[nodiscard]] uint32_t start(const Amount& amount) const {
    Factor factor{.kind = Kind::kFixed, .stat = amount.stat, .value = amount.fixed};
    if (amount.basis == Amount::Basis::kOwnStat) {
      factor = {Kind::kOwnStat, amount.stat, kNoTrait, stat_of(battle_, cause_.actor, amount.stat)};
    } else if (amount.basis == Amount::Basis::kTargetStat) {
      // In an effect on the actor itself, "target" is still the other party.
      const UnitIndex target = recipient_ == cause_.actor && cause_.target != kNobody ? cause_.target : recipient_;
      factor = {Kind::kTargetStat, amount.stat, kNoTrait, stat_of(battle_, target, amount.stat)};
    } else if (amount.basis == Amount::Basis::kDealt) {
      factor = {.kind = Kind::kDealt, .value = cause_.dealt};
    }
    tell(factor);
    return static_cast<uint32_t>(factor.value);
  }

  void apply(TraitIndex trait, Change change) {
    scale(Kind::kPercent, change.percent, trait);
    if (change.flat == 0) return;
    sum_.apply({.flat = change.flat});
    tell({.kind = Kind::kFlat, .trait = trait, .value = change.flat});
  }

  [[gnu::always_inline]] void tell(Factor factor) const {
    if (witness_ != nullptr) witness_->explain(cause_.actor, recipient_, factor);
  }

  const Battle& battle_;
  const Cause& cause_;
  UnitIndex recipient_;
  const Play* witness_;
  Sum sum_;
};

}  // namespace

uint32_t amount_of(const Battle& battle, const Cause& cause, const Amount& amount, UnitIndex recipient,
                   const Play* witness) {
  return Calculation(battle, cause, amount, recipient, witness).total();
}

uint32_t modified_damage(const Battle& battle, const Cause& cause, const Damage& damage, UnitIndex victim,
                         uint32_t spread_percent, const Play* witness) {
  Calculation calculation(battle, cause, damage.amount, victim, witness);
  if (victim != cause.actor && may_have(battle, cause.actor, Hook::kDeal)) {
    calculation.apply_modifiers(cause.actor, victim, Hook::kDeal, damage.kind);
  }
  if (may_have(battle, victim, Hook::kTake)) calculation.apply_modifiers(victim, cause.actor, Hook::kTake, damage.kind);
  calculation.scale(Kind::kSpread, spread_percent);
  return calculation.total();
}

}  // namespace sandtable
