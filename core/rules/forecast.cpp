#include "core/rules/forecast.hpp"

#include <map>

#include "core/rules/effects.hpp"

namespace sandtable {
namespace {

constexpr size_t kMostForeseen = 400;

// Ways at even steps of the odds stand for all of them.
Distribution<LetValues> thinned(const std::map<LetValues, double>& ways) {
  constexpr double kStep = 1.0 / kMostForeseen;
  Distribution<LetValues> result{.exact = ways.size() <= kMostForeseen};
  double owed = 0;
  for (const auto& [lets, odds] : ways) {
    owed += odds;
    if (!result.exact && owed < kStep) continue;
    result.values.push_back(lets);
    result.odds.push_back(std::exchange(owed, 0));
  }
  return result;
}

}  // namespace

Distribution<LetValues> foresee_lets(const Battle& battle, const Cause& cause, std::span<const Effect> lets) {
  Scene scene = cause.scene(battle, cause.actor);
  std::map<LetValues, double> ways;
  bool exact = cause.lets == nullptr || cause.lets->exact;
  for (size_t earlier = 0; earlier < (cause.lets != nullptr ? cause.lets->values.size() : 1); ++earlier) {
    if (cause.lets != nullptr) scene.lets = &cause.lets->values[earlier];
    const auto further = distribution_of(scene, lets, Purpose::kForecast);
    if (cause.lets == nullptr && further->values.size() <= kMostForeseen) return *further;
    exact &= further->exact;
    const double odds = cause.lets != nullptr ? cause.lets->odds[earlier] : 1;
    for (size_t i = 0; i < further->values.size(); ++i) ways[further->values[i]] += odds * further->odds[i];
  }
  Distribution<LetValues> result = thinned(ways);
  result.exact &= exact;
  return result;
}

bool would_matter_to(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex unit) {
  if (unit == kNobody || !battle.units[unit].alive() || shrugs_off(battle, cause, unit)) return false;
  if (effect.settled()) return changes_anything(battle, cause, effect, unit, nullptr);
  return any_way(battle, cause, effect, unit, [&](const Fraction& amount, double /*odds*/) {
    return changes_anything(battle, cause, effect, unit, &amount);
  });
}

bool would_matter(const Battle& battle, Cause cause, std::span<const Effect> effects) {
  return any_effect(battle, cause, effects, [&](const Effect& effect) {
    const auto matters_to = [&](UnitIndex unit) { return would_matter_to(battle, cause, effect, unit); };
    if (effect.recipients.area()) return std::ranges::any_of(units_in(battle, cause, effect.recipients), matters_to);
    return matters_to(effect.recipients.who == Recipients::Who::kSelf ? cause.actor : cause.target);
  });
}

}  // namespace sandtable
