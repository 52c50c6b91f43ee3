#include <cmath>

#include "core/experiments/figures.hpp"
#include "core/experiments/settling.hpp"
#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {
namespace {

// The chance that the interval at which a row stops holds the truth, summed over every way that its seeds can fall.
double coverage(const Study& study, double truth) {
  double covered = 0;
  std::vector<double> going_on{1};  // by wins so far
  for (uint64_t seeds = 1; seeds <= study.seeds(); ++seeds) {
    going_on.push_back(0);
    for (size_t wins = seeds; wins > 0; --wins) going_on[wins] += (going_on[wins - 1] - going_on[wins]) * truth;
    going_on[0] *= 1 - truth;
    for (size_t wins = 0; wins <= seeds && is_look(study, seeds); ++wins) {
      const Tally tally{.rounds = seeds, .seeds = seeds, .runs = seeds, .settling = true, .teams = {{.wins = {wins}}}};
      if (!is_finished(study, tally)) continue;
      const Estimate rate = tally.rate({wins});
      covered += rate.low <= truth && truth <= rate.high ? going_on[wins] : 0;
      going_on[wins] = 0;
    }
  }
  return covered;
}

}  // namespace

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
        const Estimate rate = tally.rate(tally.team("red").wins);
        covered += rate.low <= truth && truth <= rate.high ? 1 : 0;
      }
      CAPTURE(truth);
      CHECK(covered >= 915);
      CHECK(covered <= 975);
    }
  }

  TEST_CASE("stopping when a row is settled keeps its interval honest, whatever the true rate") {
    const std::vector<Study> studies{
        planned_as_asked(kWager, {}), planned_as_asked(kClubmen, {}),
        planned_as_asked(kWager, {.kind = Kind::kSolve, .vary = {"p=1..9"}, .target = 10})};
    for (const Study& study : studies) {
      for (int percent = 1; percent < 100; percent += percent < 12 ? 1 : 3) {
        CAPTURE(percent);
        CHECK(coverage(study, percent / 100.0) >= 0.95);
      }
    }
  }

  TEST_CASE("a lopsided row stops early, an even one goes on, and given seeds are all played") {
    const Tallies tallies = played(planned_as_asked(kWatchedWager, {.vary = {"p=1,50"}, .both_orders = false}));
    CHECK(tallies.at(0).seeds <= 100);
    CHECK(tallies.at(1).seeds == 400);
    CHECK(played(kWager, {.vary = {"p=1"}, .seeds = 400}).at(0).seeds == 400);
  }

  TEST_CASE("a share that is neither nothing nor the whole never reads as either") {
    CHECK(percent(0.99979, 1) == ">99.9");
    CHECK(percent(0.00021, 1) == "<0.1");
    CHECK(percent(0.996) == ">99");
    CHECK(percent(0.004) == "<1");
    CHECK(percent(1, 1) == "100.0");
    CHECK(percent(0) == "0");
    CHECK(percent_range({0.99979, 0.99968, 0.99986}, 1) == "99.97–99.99");
    CHECK(percent_range(wilson(1, 1'000'000), 1) == "99.9996–100.0");
    CHECK(fraction(0.99999, 4) == "0.99999");
    CHECK(fraction(0.00002, 4) == "0.00002");
    CHECK(points(-0.998) == "-99.8");
    CHECK(points(-0.002) == "+0");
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
    CHECK(tally.rate({20}).high == wilson(0.5, 20).high);
  }
}

}  // namespace sandtable::experiments::testing
