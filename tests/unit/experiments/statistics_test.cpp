#include <cmath>

#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {

TEST_SUITE("experiments statistics") {
  TEST_CASE("each end of a Wilson interval is where the observed rate lies 1.96 standard errors away") {
    for (const uint64_t samples : {7, 100, 100'000}) {
      for (const double rate : {0.01, 0.3, 0.5, 0.93}) {
        const Estimate estimate = wilson(rate, samples);
        const auto errors_from = [&](double p) {
          return (rate - p) / std::sqrt(p * (1 - p) / static_cast<double>(samples));
        };
        CHECK(errors_from(estimate.low) == doctest::Approx(1.959964));
        CHECK(errors_from(estimate.high) == doctest::Approx(-1.959964));
      }
    }
  }

  TEST_CASE("no wins and all wins still leave a range") {
    CHECK(wilson(0, 100).low == 0);
    CHECK(wilson(0, 100).high == doctest::Approx(0.036993).epsilon(1e-5));
    CHECK(wilson(1, 100).high == 1);
  }

  TEST_CASE("intervals from real battles cover a known win rate about 95% of the time") {
    constexpr uint64_t kSeeds = 100;
    constexpr uint64_t kRepeats = 1000;
    const Study study = planned(kWager, {.vary = {"p=15,30,50"}});
    for (uint64_t index = 0; index < study.cases(); ++index) {
      const double truth = std::stod(study.values(index).front()) / 100;
      Trial trial = Trial::prepare(study, index).value();
      uint64_t covered = 0;
      for (uint64_t repeat = 0; repeat < kRepeats; ++repeat) {
        const Tally tally = trial.play(repeat * kSeeds, kSeeds).value();
        const Estimate rate = tally.rate(tally.team("red").wins.runs);
        covered += rate.low <= truth && truth <= rate.high ? 1 : 0;
      }
      CAPTURE(truth);
      CHECK(covered >= 915);
      CHECK(covered <= 975);
    }
  }

  TEST_CASE("the first-move advantage has a range that holds its true value, and is narrow for a sure winner") {
    // Red wins p times in a hundred when it moves first, and never otherwise.
    const Estimate wager = played(kWager, {.seeds = 2000, .both_orders = true}).at(0).first_move_advantage();
    CHECK(wager.low < 0.3);
    CHECK(wager.high > 0.3);
    CHECK(wager.high - wager.low < 0.05);
    const Estimate rout =
        played(kMelee, {.vary = {"n=12"}, .seeds = 30, .both_orders = true}).at(0).first_move_advantage();
    CHECK(rout.value == 0);
    CHECK(rout.high == doctest::Approx(wilson(0, 30).high));
  }

  TEST_CASE("the two orders of a seed count as one sample") {
    const Tally tally = played(kMelee, {.seeds = 20, .both_orders = true}).at(0);
    CHECK(tally.runs == 40);
    CHECK(tally.rate(20).high == wilson(0.5, 20).high);
  }
}

}  // namespace sandtable::experiments::testing
