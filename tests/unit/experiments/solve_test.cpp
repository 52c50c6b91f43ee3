#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {
namespace {

// Red wins exactly when its one blow is at least blue's HP.
constexpr std::string_view kOneBlow = R"(RULESET skirmish
RULE dead_act off
LET blow 500
LET hp 777777
CREATE_MAP 2 1
SPAWN warrior 1 0 0 team=red hp=1 strength=$blow
SPAWN warrior 2 1 0 team=blue hp=$hp
)";

struct Answer {
  Solution solution;
  std::string sentences;
  size_t tried = 0;
};

Answer answer(std::string_view scenario, Experiment experiment) {
  experiment.kind = Kind::kSolve;
  const Study study = planned(scenario, experiment);
  const Search found = search(study, played(study));
  return {found.solution.value(), Text::joined(describe(study, found), " ").english(), found.tried.size()};
}

}  // namespace

TEST_SUITE("experiments solve") {
  TEST_CASE("an exact break-even is found among a billion values, rising or falling") {
    const Answer rising = answer(kOneBlow, {.vary = {"blow=1..1000000000"}});
    CHECK(rising.sentences.starts_with("Red wins at least 50% from blow = 777777."));
    CHECK(rising.solution.exact);
    CHECK(rising.tried < 100);
    CHECK(answer(kOneBlow, {.vary = {"hp=1..9000"}}).sentences.starts_with("Red wins at least 50% up to hp = 500."));
    CHECK(answer(kOneBlow, {.vary = {"hp=1..9000"}, .team = "Blue"}).sentences.contains("from hp = 501."));
  }

  TEST_CASE("it says when there is no break-even") {
    CHECK(answer(kOneBlow, {.vary = {"blow=1..9"}}).sentences.starts_with("No break-even: Red wins less than 50%"));
    CHECK(answer(kOneBlow, {.vary = {"hp=1..9"}}).solution.found == Solution::Found::kAlways);
  }

  TEST_CASE("it says when the response is not monotonic") {
    // An archer cannot shoot a neighbour, nor beyond its range.
    const Answer hump = answer(
        "RULESET skirmish\nCREATE_MAP 12 1\nSPAWN archer 1 0 0 team=red hp=1 range=5\n"
        "SPAWN warrior 2 $x 0 team=blue\n",
        {.vary = {"x=1..10"}});
    CHECK(hump.sentences.starts_with("Red wins at least 50% from x = 2. The response is not monotonic"));
  }

  TEST_CASE("it says where the target is met only in one move order") {
    const Answer even = answer(kOneBlow, {.vary = {"blow=1..1000000000"}, .both_orders = true});
    CHECK(even.sentences.contains("From 777777 to 1000000000 the move order decides."));
    const std::string slow = std::string(kOneBlow) + "SET 1 hp=30\nSET 2 hp=1000 strength=20\n";
    CHECK(answer(slow, {.vary = {"blow=1..100000"}, .both_orders = true})
              .sentences.starts_with("Red wins at least 50% from blow = 500. From 500 to 999 the move order decides."));
  }

  TEST_CASE("its uncertainty holds a known break-even, and noise is not taken for a turn") {
    int held = 0;
    for (uint64_t repeat = 0; repeat < 20; ++repeat) {
      const Solution solution =
          answer(kWager, {.vary = {"p=0..100:5"}, .overrides = {.seed = repeat * 100}, .target = 70}).solution;
      CHECK(solution.monotonic);
      CHECK(solution.high.value() - solution.low.value() <= 7);
      held += solution.low <= 70 / 5 && 70 / 5 <= solution.high ? 1 : 0;
    }
    CHECK(held >= 18);
  }

  TEST_CASE("it needs one rising range and a real team") {
    CHECK(refusal_of(kWager, {.kind = Kind::kSolve}).contains("one rising range"));
    CHECK(refusal_of(kWager, {.kind = Kind::kSolve, .vary = {"p=5,3"}}).contains("one rising range"));
    CHECK(refusal_of(kWager, {.kind = Kind::kSolve, .vary = {"p=1..9"}, .team = "bleu"}).contains("blue"));
  }
}

}  // namespace sandtable::experiments::testing
