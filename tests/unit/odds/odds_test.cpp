#include <cmath>

#include "core/odds/claims.hpp"
#include "tests/unit/odds/support.hpp"

namespace sandtable::odds_tests {
namespace {

constexpr odds::Budget kNoStates{.states = 0, .samples = 2000};

std::string remarks(const std::string& text, const odds::Budget& budget = {}) {
  std::string all;
  for (const Diagnostic& said : odds::check_claims(parsed(text), budget)) all += said.message.english() + "\n";
  return all;
}

}  // namespace

TEST_SUITE_BEGIN("odds");

TEST_CASE("a long run of misses ends as the rules' patience says") {
  const odds::Odds odds = odds_in(striking(": damage target by 1 if d100 is 1", 1));
  CHECK(odds.exact());
  CHECK_CHANCE(odds.of(Outcome::kStalemate), std::pow(0.99, 100));
  CHECK_CHANCE(odds.wins("a"), 1 - std::pow(0.99, 100));
  CHECK(odds.states < 20);
}

TEST_CASE("the tick limit and --ticks cut a loop short") {
  const std::string coin = ": damage target by 1 if d2 is 1";
  CHECK_CHANCE(odds_in(striking(coin, 1, "RULE tick_limit 7")).of(Outcome::kTickLimit), 1.0 / 8);
  CHECK_CHANCE(odds_in(striking(coin, 1), 5).of(Outcome::kUnfinished), 1.0 / 8);
  CHECK_CHANCE(odds_in(striking(coin, 1, "WAIT 3"), 0).wins("a"), 3.0 / 4);
  const odds::Odds slow =
      odds_in(striking(": damage target by 1 if d1000 is 1", 1, "RULE patience 9999\nRULE tick_limit 2001"));
  CHECK(slow.exact());
  CHECK_CHANCE(slow.of(Outcome::kTickLimit), std::pow(0.999, 1000));
}

TEST_CASE("a walk that could go up and down for ever has the gambler's answer") {
  const odds::Odds odds = odds_in(
      "RULESET army\nRULE counterattack 0\nRULE patience 1000000\nDEFINE ability bet attack=melee: let r be d3, "
      "heal self by 1 if r is 1, damage target by 1 if r is 1, heal target by 1 if r > 1, damage self by 1 if r > 1\n"
      "DEFINE unit u can=bet max_hp=9\nCREATE_MAP 2 1\nCONTROL a hold\nCONTROL b passive\n"
      "SPAWN u 1 0 0 team=a hp=3 max_hp=9\nSPAWN u 2 1 0 team=b hp=2 max_hp=9\n");
  CHECK(odds.exact());
  CHECK_CHANCE(odds.wins("a"), 7.0 / 31);
}

TEST_CASE("many strikes are merged between them") {
  const odds::Odds odds = odds_in(striking("strikes=12: damage target by d10", 200, "ATTACK 1 2"), 0);
  REQUIRE(odds.exact());
  CHECK(odds.units[1].left.size() == 109);
  CHECK_CHANCE(odds.units[1].mean(), 200 - 66);
  CHECK(chance_of_left(odds, 2, 187) == doctest::Approx(12e-12).scale(0));
}

TEST_CASE("where units are scattered is a roll too") {
  const odds::Odds odds = odds_in(
      "RULESET army\nDEFINE unit u\nCREATE_MAP 5 1\nCONTROL a hold\nCONTROL b passive\n"
      "SPAWN u 1 0 0 team=a\nSCATTER u 1 1 0 4 0 team=b hp=1\n");
  CHECK(odds.exact());
  CHECK_CHANCE(odds.wins("a"), 1.0 / 4);
}

TEST_CASE("a battle with no roll is exact at any size, and a line that only some rolls refuse is skipped on those") {
  CHECK(odds_in(striking(": damage target by 1", 50), Playback::kNever, kNoStates).exact());
  const std::string twice = striking(": damage target by 1 if d4 is 1", 1, "ATTACK 1 2\nWAIT 2\nATTACK 1 2\n");
  const odds::Odds odds = odds_in(twice, 0);
  CHECK_CHANCE(odds.wins("a"), 7.0 / 16);
  REQUIRE(odds.refusals.size() == 1);
  CHECK_CHANCE(odds.refusals[0].chance, 1.0 / 4);
  CHECK(remarks(twice + "EXPECT ODDS 7/16 2 dead").starts_with("the odds skip this line on the 25% of rolls"));
}

TEST_CASE("past any part of its budget it samples, and gives intervals") {
  const std::string text = striking(": damage target by d6", 20);
  const double truth = odds_in(text, 9).wins("a");
  for (const odds::Budget& budget : {kNoStates, odds::Budget{.work = 100}, odds::Budget{.bytes = 50'000}}) {
    const odds::Odds odds = odds_in(text, 9, budget);
    REQUIRE_FALSE(odds.exact());
    const Estimate estimate = odds.estimate(odds.wins("a"));
    CHECK(estimate.low < truth);
    CHECK(estimate.high > truth);
    CHECK(estimate.high - estimate.low < 0.05);
  }
}

TEST_CASE("EXPECT ODDS takes a fraction, a percentage to its last digit, or a range") {
  const std::string attack = striking(": damage target by 1 if d3 is 1", 1, "ATTACK 1 2");
  const auto said = [&](std::string_view claim, const odds::Budget& budget = {}) {
    return remarks(fmt::format("{}EXPECT ODDS {}", attack, claim), budget);
  };
  for (const char* right : {"1/3 2 dead", "33% 2 dead", "33.3333% 2 dead", "66.67% 2 hp=1", "30%..1/3 2 dead",
                            "0 1 dead", "1/3 outcome=victory winner=a"}) {
    CHECK_MESSAGE(said(right) == "", right);
  }
  CHECK(said("34% 2 dead") == "the chance is 33.33% where 34% was expected\n");
  for (const char* wrong : {"333/1000 2 dead", "33.4% 2 dead", "33.30% 2 dead", "0%..33% 2 dead", "66.66% 2 hp=1"}) {
    CHECK_MESSAGE(said(wrong).starts_with("the chance is"), wrong);
  }
  CHECK(said("0% 9 dead") == "there is no unit 9\n");
  CHECK(said("0% outcome=victory winner=c") == "there is no team c\n");

  CHECK(said("25%..40% 2 dead", kNoStates) == "");
  CHECK(said("33% 2 dead", kNoStates).contains("only a range can pass"));
  CHECK(said("40%..50% 2 dead", kNoStates).starts_with("40%..50% was expected, but 2000 samples give"));
  for (const char* bad : {"", "half", "0.5", "50", "1/0", "3/2", "101%", "55%..45%", "45..55%", "-5%", "1.2.3%"}) {
    CHECK_MESSAGE(!parse(fmt::format("{}EXPECT ODDS {} 2 dead", attack, bad)).valid(), bad);
  }
}

TEST_CASE("a claim is exact even where a later one has to be sampled") {
  const std::string text = striking(": damage target by d6", 200,
                                    "ATTACK 1 2\nEXPECT ODDS 1/6 2 hp=199\nFINISH\nEXPECT ODDS 99%..100% 2 dead");
  CHECK_FALSE(odds_in(text, 0, {.work = 5000, .samples = 1000}).exact());
  CHECK(remarks(text, {.work = 5000, .samples = 1000}) == "");
}

TEST_SUITE_END();

}  // namespace sandtable::odds_tests
