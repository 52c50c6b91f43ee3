#include "core/rules/amounts.hpp"

#include <ranges>

#include "core/rules/sum.hpp"

namespace sandtable {
namespace {

using Kind = Factor::Kind;

enum class Lent : uint8_t { kNone, kAny };

template <Lent kLent, typename Visit>
[[gnu::always_inline]] inline void for_traits(const Battle& battle, UnitIndex unit, Hook hook, Visit visit) {
  if constexpr (kLent == Lent::kAny) {
    for_each_trait(battle, unit, hook, visit);
  } else if (battle.units[unit].hooks.has(hook)) {
    for_each_own_trait(battle, unit,
                       [&] [[gnu::always_inline]] (TraitIndex index) { visit(index, battle.catalog->traits[index]); });
  }
}

// These two call visit(trait, modifier, owner, other) for each clause that has a say in an amount.
template <Lent kLent, typename Visit>
[[gnu::always_inline]] inline void for_each_aptitude(const Battle& battle, const Cause& cause, UnitIndex recipient,
                                                     Visit visit) {
  if (cause.origin != Origin::kSpell) return;
  const std::string& school = battle.catalog->abilities[cause.source].spell->school;
  for_traits<kLent>(battle, cause.actor, Hook::kCast,
                    [&] [[gnu::always_inline]] (TraitIndex index, const Trait& trait) {
                      for (const SchoolModifier& modifier : trait.schools) {
                        if (modifier.school == school) visit(index, modifier, cause.actor, recipient);
                      }
                    });
}

template <Lent kLent, typename Visit>
[[gnu::always_inline]] inline void for_each_deal_and_take(const Battle& battle, const Cause& cause, DamageKind kind,
                                                          UnitIndex victim, Visit visit) {
  const auto look = [&] [[gnu::always_inline]] (UnitIndex owner, UnitIndex other, Hook hook) {
    for_traits<kLent>(battle, owner, hook, [&] [[gnu::always_inline]] (TraitIndex index, const Trait& trait) {
      for (const DamageModifier& modifier : hook == Hook::kDeal ? trait.deals : trait.takes) {
        const bool fits = modifier.kind ? *modifier.kind == kind : kind != DamageKind::kPure;
        if (fits && (modifier.against == kNoTrait || has_trait(battle, other, modifier.against)))
          visit(index, modifier, owner, other);
      }
    });
  };
  const UnitIndex doer = cause.doer(victim);
  if (victim != doer && may_have(battle, doer, Hook::kDeal)) look(doer, victim, Hook::kDeal);
  if (may_have(battle, victim, Hook::kTake)) look(victim, doer, Hook::kTake);
}

class Calculation {
 public:
  Calculation(const Battle& battle, const Cause& cause, Sum base, UnitIndex recipient, const Witness& witness)
      : battle_(battle), cause_(cause), recipient_(recipient), witness_(witness), sum_(base) {}

  void scale(Kind kind, uint32_t percent, TraitIndex trait = kNoTrait) {
    if (percent == 100) return;
    sum_.scale(percent);
    witness_.tell({.kind = kind, .trait = trait, .value = percent});
  }

  [[gnu::always_inline]] void apply_origin() {
    scale(Kind::kCounter, share_of(battle_, cause_));
    for_each_aptitude<Lent::kAny>(battle_, cause_, recipient_, [this](const auto&... clause) { apply(clause...); });
  }

  void apply_deal_and_take(DamageKind kind) {
    for_each_deal_and_take<Lent::kAny>(battle_, cause_, kind, recipient_,
                                       [this](const auto&... clause) { apply(clause...); });
  }

  [[nodiscard]] const Sum& sum() const { return sum_; }

 private:
  void apply(TraitIndex trait, const Modifier& modifier, UnitIndex owner, UnitIndex other) {
    const Change change =
        modifier.fixed() ? modifier.change : change_in({battle_, owner, other, cause_.planned}, modifier);
    scale(Kind::kPercent, change.percent, trait);
    if (change.flat == 0) return;
    sum_.apply({.flat = change.flat});
    witness_.tell({.kind = Kind::kFlat, .trait = trait, .value = change.flat});
  }

  const Battle& battle_;
  const Cause& cause_;
  UnitIndex recipient_;
  const Witness& witness_;
  Sum sum_;
};

[[gnu::noinline]] uint32_t any_damage_from(const Battle& battle, const Cause& cause, uint32_t base, DamageKind kind,
                                           UnitIndex victim) {
  return damage_from(battle, cause, base, kind, victim);
}

// Rolls that come to the same are one outcome, told as the one nearest 100%.
Spread draw_spread(Dice& dice, uint32_t width, uint64_t amount) {
  std::vector<Spread> rolls;
  std::vector<double> odds;
  const auto add = [&](Spread roll, uint64_t hundredths) {
    if (hundredths == 0) return;
    const auto latest_first = std::views::reverse(rolls);
    const auto same =
        std::ranges::find_if(latest_first, [&](Spread other) { return other.of(amount) <= roll.of(amount); });
    const double chance = static_cast<double>(hundredths) / 100 / (2 * width + 1);
    if (same == latest_first.end() || same->of(amount) != roll.of(amount)) {
      rolls.push_back(roll);
      odds.push_back(chance);
      return;
    }
    odds[static_cast<size_t>(latest_first.end() - same - 1)] += chance;
    if (roll.percent <= 100) *same = roll;
  };
  for (uint32_t percent = 100 - width; percent <= 100 + width; ++percent) {
    const uint64_t fraction = amount * percent % 100;
    add({static_cast<uint8_t>(percent), 0}, 100 - fraction);
    add({static_cast<uint8_t>(percent), 99}, fraction);
  }
  return rolls[dice.draw(odds)];
}

}  // namespace

Fraction settled_amount(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex recipient,
                        const Witness& witness) {
  const Fraction value = effect.amount.op == Op::kNumber
                             ? effect.amount.value
                             : value_in(cause.scene(battle, recipient), effect.amount, witness);
  witness.tell(Kind::kAmount, effect.amount, value);
  return value;
}

uint32_t amount_from(const Battle& battle, const Cause& cause, const Fraction& base, UnitIndex recipient,
                     const Witness& witness) {
  Calculation calculation(battle, cause, Sum(base), recipient, witness);
  calculation.apply_origin();
  return calculation.sum().total();
}

uint32_t damage_from(const Battle& battle, const Cause& cause, const Fraction& base, DamageKind kind, UnitIndex victim,
                     const Witness& witness, uint32_t spread_percent) {
  Calculation calculation(battle, cause, Sum(base), victim, witness);
  calculation.apply_origin();
  calculation.apply_deal_and_take(kind);
  calculation.scale(Kind::kSpread, spread_percent);
  return calculation.sum().total();
}

uint32_t bare_damage_from(const Battle& battle, const Cause& cause, uint32_t base, DamageKind kind, UnitIndex victim) {
  if (battle.influence.of_auras.any()) return any_damage_from(battle, cause, base, kind, victim);
  // Mostly one thing changes it, or none.
  Change change{.percent = share_of(battle, cause)};
  int changes = change.percent != 100 ? 1 : 0;
  const auto note = [&](TraitIndex /*trait*/, const Modifier& modifier, UnitIndex /*owner*/, UnitIndex /*other*/) {
    change = modifier.change;
    ++changes;
  };
  for_each_aptitude<Lent::kNone>(battle, cause, victim, note);
  for_each_deal_and_take<Lent::kNone>(battle, cause, kind, victim, note);
  return changes <= 1 ? Sum::of(base, change) : any_damage_from(battle, cause, base, kind, victim);
}

uint64_t strike_damage_from(const Battle& battle, const Cause& cause, Wide base, const Witness& witness) {
  Calculation calculation(battle, cause, Sum(base, 1), cause.target, witness);
  calculation.apply_deal_and_take(DamageKind::kPhysical);
  const Wide total = calculation.sum().wide_total();
  return total == base ? Strike::kUnchanged : static_cast<uint64_t>(std::min<Wide>(total, Strike::kUnchanged - 1));
}

Spread roll_spread(Dice& dice, uint32_t width, uint64_t amount) {
  if (dice.enumerates()) return draw_spread(dice, width, amount);
  const auto percent = static_cast<uint8_t>(dice.around_100(width));
  return {percent, static_cast<uint8_t>(dice.pick(100))};
}

}  // namespace sandtable
