#include "core/rules/rolls.hpp"

#include <cmath>

#include "core/rules/forecast.hpp"

namespace sandtable {
namespace {

bool is_rolled(const Formula& formula) { return formula.depends(kOnDice | kOnLets); }

// The last of a factor's sequence is the formula itself, which tells what the terms before it belong to.
Fraction roll_and_tell(Play& play, const Scene& scene, const Formula& formula, Factor::Kind kind,
                       const Witness& witness) {
  std::optional<Fraction> value;
  if (play.dice.enumerates() && is_rolled(formula)) {
    if (!formula.depends(kOnDice)) {
      value = value_in(scene, formula);
    } else if (const auto ways = distribution_of(scene, formula); ways->exact) {
      value = ways->values[play.dice.draw(ways->odds)];
    }
  }
  if (value) {
    tell_known_terms(scene, formula, witness);
  } else {
    value = roll(scene, formula, play.dice, witness);
  }
  witness.tell(kind, formula, *value);
  return *value;
}

void roll_into(LetValues& values, Play& play, Scene scene, std::span<const Effect> lets, const Witness& witness) {
  scene.lets = &values;
  if (play.dice.enumerates()) {
    if (const auto ways = distribution_of(scene, lets); ways->exact) {
      for (const Effect& let : lets) {
        tell_known_terms(scene, let.amount, witness);
        witness.tell(Factor::Kind::kLet, let.amount, is_rolled(let.amount) ? 0 : value_in(scene, let.amount));
      }
      values = ways->values[play.dice.draw(ways->odds)];
      return;
    }
  }
  if (lets.size() == 1) {
    roll(scene, lets[0], values, play.dice, witness);
    return;
  }
  for (const Effect& let : lets) roll_into(values, play, scene, {&let, 1}, witness);
}

// Whatever can hurt does so by at least 1, or a look-ahead would take a long shot for no shot at all.
uint32_t mean_damage(const Battle& battle, const Cause& cause, const Effect& damage, UnitIndex victim) {
  double mean = 0;
  for_each_way(battle, cause, damage, victim, [&](const Fraction& amount, double odds) {
    mean += odds * damage_from(battle, cause, amount, damage.damage, victim);
  });
  return mean == 0 ? 0
                   : static_cast<uint32_t>(
                         std::clamp<int64_t>(std::llround(mean * cause.sureness / 100), 1, limits::kComputedStat));
}

}  // namespace

Distribution<LetValues> roll_lets(Play& play, const Cause& cause, std::span<const Effect> lets) {
  if (play.dice.expects()) return foresee_lets(play.battle, cause, lets);
  Distribution<LetValues> fallen = cause.lets != nullptr ? *cause.lets : Distribution<LetValues>{{LetValues()}, {1}};
  roll_into(fallen.values[0], play, cause.scene(play.battle, cause.actor), lets, {play, cause.actor, cause.target});
  return fallen;
}

bool roll_condition(Play& play, const Cause& cause, const Effect& effect, UnitIndex recipient) {
  const Scene scene = cause.scene(play.battle, recipient);
  if (play.dice.expects()) {
    double total = 0;
    for_each_way(play.battle, cause, effect, recipient,
                 [&](const Fraction& /*amount*/, double odds) { total += odds; });
    // The mean of damage has the misses in it.
    return effect.kind == EffectKind::kDamage ? total > 0 : total > 0.499;
  }
  const Witness witness(play, cause.doer(recipient), recipient);
  if (!is_rolled(effect.when)) {
    const bool holds = value_in(scene, effect.when) != 0;
    if (!holds || !witness.listens()) return holds;
  }
  if (roll_and_tell(play, scene, effect.when, Factor::Kind::kCondition, witness) != 0) return true;
  play.emit(cause.event(EventKind::kFailed, recipient));
  return false;
}

Fraction roll_amount(Play& play, const Cause& cause, const Effect& effect, UnitIndex recipient) {
  const Witness witness(play, cause.doer(recipient), recipient);
  if (!is_rolled(effect.amount)) return settled_amount(play.battle, cause, effect, recipient, witness);
  if (!play.dice.expects()) {
    return roll_and_tell(play, cause.scene(play.battle, recipient), effect.amount, Factor::Kind::kAmount, witness);
  }
  constexpr auto kMost = static_cast<double>(limits::kComputedStat);
  double sum = 0;
  double total = 0;
  for_each_way(play.battle, cause, effect, recipient, [&](const Fraction& amount, double odds) {
    sum += odds * std::clamp(amount.approximately(), -kMost, kMost);
    total += odds;
  });
  return total == 0 ? 0 : static_cast<int64_t>(std::llround(sum / total));
}

uint32_t roll_damage(Play& play, const Cause& cause, const Effect& damage, UnitIndex victim) {
  const Battle& battle = play.battle;
  const auto width = static_cast<uint32_t>(battle.rules[Rule::kDamageSpread]);
  if (play.dice.expects() && (!damage.settled() || cause.sureness != 100))
    return mean_damage(battle, cause, damage, victim);
  if (width == 0 && damage.settled() && !play.explains()) return damage_of(battle, cause, damage, victim);
  const Witness witness(play, cause.doer(victim), victim);
  const Fraction base = roll_amount(play, cause, damage, victim);
  if (width != 0 && battle.format == Format::kOne) {
    // It rounds down, which lowers the mean.
    const bool noted = battle.activity.change == battle.now();
    if (!noted && damage_from(battle, cause, base, damage.damage, victim, {}, 100 + width) != 0) play.note_change();
    return damage_from(battle, cause, base, damage.damage, victim, witness, play.dice.around_100(width));
  }
  const uint32_t whole = damage_from(battle, cause, base, damage.damage, victim, witness);
  if (width == 0 || whole == 0) return whole;
  play.note_change();
  const Spread spread = roll_spread(play.dice, width, whole);
  if (spread.percent != 100) witness.tell({.kind = Factor::Kind::kFinalSpread, .value = spread.percent});
  return static_cast<uint32_t>(std::min<uint64_t>(spread.of(whole), limits::kComputedStat));
}

}  // namespace sandtable
