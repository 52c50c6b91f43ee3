#pragma once

#include <memory>

#include "core/rules/formulas.hpp"

namespace sandtable {

// What something can come to, in rising order, and how likely each is.
template <typename Value>
struct Distribution {
  std::vector<Value> values;
  std::vector<double> odds;
  bool exact = true;  // or else there were too many ways, and this is a small sample that no battle's dice gave
};

// A forecast is asked for thousands of times a turn, so it turns to a sample much sooner.
enum class Purpose : uint8_t { kOdds, kForecast };

// These never walk the orderings of dice, and remember their answers by the values that went in.

std::shared_ptr<const Distribution<Fraction>> distribution_of(const Scene& scene, const Formula& formula,
                                                              Purpose purpose = Purpose::kOdds);
// Of the scene's lets after a run of further ones. Rolls that no later effect can tell apart are one.
std::shared_ptr<const Distribution<LetValues>> distribution_of(const Scene& scene, std::span<const Effect> lets,
                                                               Purpose purpose = Purpose::kOdds);

struct Likelihood {
  double odds = 1;
  bool exact = true;
};

// The chance that a condition holds, for a forecast.
Likelihood odds_that(const Scene& scene, const Formula& condition);

}  // namespace sandtable
