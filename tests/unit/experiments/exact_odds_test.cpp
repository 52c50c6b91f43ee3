#include "core/experiments/json.hpp"
#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {

TEST_SUITE("experiments") {
  TEST_CASE("a small battle's rates are its exact odds, unless seeds are asked for") {
    const Study study = planned_as_asked(kWager, {.vary = {"p=1,37"}});
    const Tallies tallies = played(study);
    for (const auto& [index, tally] : tallies) {
      // Red has its one blow only in the order in which it moves first.
      const double chance = index == 0 ? 0.01 : 0.37;
      const Estimate rate = tally.rate(tally.team("red").wins);
      CHECK(rate.value == doctest::Approx(chance / 2).epsilon(1e-9));
      CHECK(rate.low == rate.high);
      CHECK(tally.first_move_advantage().value == doctest::Approx(chance).epsilon(1e-9));
      CHECK(tally.survivors(tally.team("blue")) == doctest::Approx(1 - (chance / 2)).epsilon(1e-6));
      CHECK(tally.seeds == 100);
    }
    CHECK(read_report(write_report({.tallies = tallies}, {})).value().tallies == tallies);
    CHECK(said_of(study).contains("exact, over every roll"));
    CHECK(played(planned_as_asked(kWager, {.seeds = 50})).at(0).has_ranges());
  }

  TEST_CASE("solve finds the very value at which exact odds meet the target") {
    const Study study = planned_as_asked(kWager, {.kind = Kind::kSolve, .vary = {"p=1..99"}, .target = 30});
    CHECK(said_of(study).starts_with("Red wins at least 30% from p = 60."));
  }
}

}  // namespace sandtable::experiments::testing
