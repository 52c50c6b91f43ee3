#include "core/experiments/regression.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sandtable::experiments {
namespace {

using Vector = std::vector<double>;
using Square = std::vector<Vector>;

// A weak pull towards the listed cost, in logarithms, keeps a worthless or an unbeatable type finite.
constexpr double kPullOfCost = 0.1;
constexpr double kPullOfSteepness = 1;
constexpr double kUsualSteepness = 6;
constexpr double kUnknownCost = 100;
constexpr int kMostSteps = 60;
constexpr double kLongestStep = 0.5;
constexpr double kSettledStep = 1e-5;
// A type on which the battles say less than this takes no part in setting the scale.
constexpr double kLeastInformation = 5;
constexpr double kWidestReach = 5;

constexpr double kWidthOfLikeness = 0.3;
constexpr double kNoiseOfSeed = 0.5;

double dot(const Vector& one, const Vector& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

Vector times(const Square& square, const Vector& vector) {
  Vector product;
  for (const Vector& row : square) product.push_back(dot(row, vector));
  return product;
}

// Of a positive definite matrix, which needs no pivoting.
Square inverse(Square square) {
  for (size_t k = 0; k < square.size(); ++k) {
    const double pivot = std::exchange(square[k][k], 1);
    for (double& value : square[k]) value /= pivot;
    for (size_t i = 0; i < square.size(); ++i) {
      if (i == k) continue;
      const double factor = std::exchange(square[i][k], 0);
      for (size_t j = 0; j < square.size(); ++j) square[i][j] -= factor * square[k][j];
    }
  }
  return square;
}

// A logistic regression at one guess. Its unknowns are the logarithms of each type's worth and, last, of the steepness.
struct Slope {
  Slope(std::span<const Bout> bouts, const Vector& guess, const Vector& start)
      : gradient(guess.size()), information(guess.size(), gradient), scatter(information) {
    Vector plain;
    for (size_t i = 0; i < guess.size(); ++i) {
      const double pull = i + 1 == guess.size() ? kPullOfSteepness : kPullOfCost;
      gradient[i] = pull * (start[i] - guess[i]);
      information[i][i] = scatter[i][i] = pull;
      plain.push_back(std::exp(guess[i]));
    }
    for (const Bout& bout : bouts) add(bout, plain);
  }

  void add(const Bout& bout, const Vector& worth) {
    std::array<double, 2> totals{};
    for (const Lot& lot : *bout.armies) totals.at(lot.side) += lot.count * worth[lot.type];
    const double steepness = worth.back();
    const double odds = steepness * std::log(totals[0] / totals[1]);
    const double expected = 1 / (1 + std::exp(-odds));
    const double surprise = ((bout.lead + 1) / 2) - expected;
    std::vector<std::pair<size_t, double>> effects{{worth.size() - 1, odds}};
    for (const Lot& lot : *bout.armies) {
      const double share = lot.count * worth[lot.type] / totals.at(lot.side);
      effects.emplace_back(lot.type, steepness * (lot.side == 0 ? share : -share));
    }
    for (const auto& [i, effect] : effects) {
      gradient[i] += surprise * effect;
      for (const auto& [j, other] : effects) {
        information[i][j] += expected * (1 - expected) * effect * other;
        scatter[i][j] += surprise * surprise * effect * other;
      }
    }
  }

  Vector gradient;
  Square information;
  Square scatter;  // as it was seen, so that the intervals hold even where the curve's shape is wrong
};

// The weight of each type in the scale.
Vector middle_half(const Vector& gains, std::span<const Listing> types, const Square& information) {
  std::vector<std::pair<double, size_t>> ranked;
  for (const double least : {kLeastInformation, 0.0}) {
    if (!ranked.empty()) break;
    for (size_t i = 0; i < types.size(); ++i) {
      if (least == 0 || (types[i].sets_scale && information[i][i] >= least)) ranked.emplace_back(gains[i], i);
    }
  }
  std::ranges::sort(ranked);
  const size_t cut = ranked.size() / 4;
  Vector weights(gains.size());
  for (size_t i = cut; i < ranked.size() - cut; ++i) {
    weights[ranked[i].second] = 1 / static_cast<double>(ranked.size() - (2 * cut));
  }
  return weights;
}

// A part that all mixes share, one that is linear in the shares, and one for what near mixes have in common.
double likeness(const Vector& one, const Vector& other) {
  const double shared = dot(one, other);
  return 1 + shared + std::exp(((2 * shared) - dot(one, one) - dot(other, other)) / kWidthOfLikeness) / 4;
}

}  // namespace

std::vector<Estimate> fit_worth(std::span<const Bout> bouts, std::span<const Listing> types) {
  Vector start;
  for (const Listing& type : types) start.push_back(std::log(type.cost == 0 ? kUnknownCost : type.cost));
  start.push_back(std::log(kUsualSteepness));
  Vector guess = start;
  Slope slope(bouts, guess, start);
  for (int steps = 0; steps < kMostSteps; ++steps) {
    const Vector step = times(inverse(slope.information), slope.gradient);
    const double length = std::sqrt(dot(step, step));
    if (length < kSettledStep) break;
    for (size_t i = 0; i < guess.size(); ++i) guess[i] += step[i] * std::min(1.0, kLongestStep / length);
    slope = Slope(bouts, guess, start);
  }

  Vector gains = guess;
  for (size_t i = 0; i < gains.size(); ++i) gains[i] -= start[i];
  const Vector scale = middle_half(gains, types, slope.information);
  const Square spread = inverse(slope.information);
  std::vector<Estimate> worth;
  for (size_t type = 0; type < types.size(); ++type) {
    Vector contrast = scale;
    contrast[type] -= 1;
    const Vector sway = times(spread, contrast);
    const double reach = std::min(kZ95 * std::sqrt(dot(sway, times(slope.scatter, sway))), kWidestReach);
    const double value = guess[type] - dot(scale, gains);
    worth.push_back({std::exp(value), std::exp(value - reach), std::exp(value + reach)});
  }
  return worth;
}

Landscape::Landscape(std::vector<Sample> samples) : samples_(std::move(samples)) {
  Square together;
  Vector leads;
  for (const Sample& sample : samples_) {
    Vector& row = together.emplace_back();
    for (const Sample& other : samples_) row.push_back(likeness(sample.mix, other.mix));
    row[leads.size()] += kNoiseOfSeed / static_cast<double>(sample.seeds);
    leads.push_back(sample.lead);
  }
  weights_ = times(inverse(std::move(together)), leads);
}

double Landscape::at(const Mix& mix) const {
  double lead = 0;
  for (size_t i = 0; i < samples_.size(); ++i) lead += weights_[i] * likeness(mix, samples_[i].mix);
  return lead;
}

}  // namespace sandtable::experiments
