#pragma once

#include "core/rules/amounts.hpp"

namespace sandtable {

// What effects may do, worked out with no roll made.

// The lets that a list starts with.
inline std::span<const Effect> leading_lets(std::span<const Effect> effects) {
  return {effects.begin(),
          std::ranges::find_if(effects, [](const Effect& effect) { return effect.kind != EffectKind::kLet; })};
}

// Each way in which the cause's lets can stand after these further ones.
Distribution<LetValues> foresee_lets(const Battle& battle, const Cause& cause, std::span<const Effect> lets);

template <typename Test>
bool any_effect(const Battle& battle, Cause& cause, std::span<const Effect> effects, Test test);

template <typename Test>
[[gnu::noinline]] bool any_effect_after_lets(const Battle& battle, Cause& cause, std::span<const Effect> effects,
                                             Test test) {
  const std::span<const Effect> lets = leading_lets(effects);
  const Distribution<LetValues> ways = foresee_lets(battle, cause, lets);
  const Distribution<LetValues>* const before = std::exchange(cause.lets, &ways);
  const bool found = any_effect(battle, cause, effects.subspan(lets.size()), test);
  cause.lets = before;
  return found;
}

// Asks test(effect) of each effect but the lets, until one passes. Meanwhile the cause has the lets so far.
template <typename Test>
[[gnu::always_inline]] inline bool any_effect(const Battle& battle, Cause& cause, std::span<const Effect> effects,
                                              Test test) {
  for (const Effect& effect : effects) {
    if (effect.kind == EffectKind::kLet)
      return any_effect_after_lets(battle, cause, {&effect, effects.data() + effects.size()}, test);
    if (test(effect)) return true;
  }
  return false;
}

// Asks test(amount, odds) of each way in which the effect's condition holds, until one passes. The amount is its
// formula's. Where the ways are only a sample, one that was left out may pass, so that counts too.
template <typename Test>
bool any_way(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex recipient, Test test) {
  Scene scene = cause.scene(battle, recipient);
  const bool reads_lets = effect.amount.depends(kOnLets) || effect.when.depends(kOnLets);
  bool exact = !reads_lets || cause.lets->exact;
  for (size_t way = 0; way < (reads_lets ? cause.lets->values.size() : 1); ++way) {
    if (reads_lets) scene.lets = &cause.lets->values[way];
    const Likelihood holds = odds_that(scene, effect.when);
    const double odds = (reads_lets ? cause.lets->odds[way] : 1) * holds.odds;
    exact &= holds.exact;
    if (odds == 0) continue;
    if (!effect.amount.depends(kOnDice)) {
      if (test(value_in(scene, effect.amount), odds)) return true;
      continue;
    }
    const auto amounts = distribution_of(scene, effect.amount, Purpose::kForecast);
    exact &= amounts->exact;
    for (size_t i = 0; i < amounts->values.size(); ++i) {
      if (test(amounts->values[i], odds * amounts->odds[i])) return true;
    }
  }
  return !exact;
}

template <typename Visit>
void for_each_way(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex recipient, Visit visit) {
  any_way(battle, cause, effect, recipient, [&](const Fraction& amount, double odds) {
    visit(amount, odds);
    return false;
  });
}

// Whether the effects could change anything: healing the unhurt, or a status that is already there, would not.
bool would_matter(const Battle& battle, Cause cause, std::span<const Effect> effects);
// The same for one of them on one unit, within any_effect().
bool would_matter_to(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex unit);

}  // namespace sandtable
