#include <cmath>

#include "core/experiments/dealer.hpp"
#include "core/experiments/regression.hpp"
#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {
namespace {

constexpr std::string_view kFaction = R"(RULESET army
DEFINE unit pawn hp=60 strength=20 // the yardstick
DEFINE unit twin from pawn cost=400
DEFINE unit ogre hp=180 strength=60
DEFINE status inspired: strength +20
DEFINE unit banner hp=30 can=none: aura inspired for allies within 9
DEFINE unit pole hp=30 can=none
)";

Study price(std::string_view scenario, std::vector<std::string> types) {
  return planned(scenario, {.kind = Kind::kPrice,
                            .seeds = 400,
                            .duels = {.types = std::move(types), .units = 3, .board = 8, .distance = 2}});
}

}  // namespace

TEST_SUITE("experiments price") {
  TEST_CASE(
      "a clone prices as its original whatever it costs, a banner by what it adds, and the costs can be written") {
    const Study study = price(kFaction, {"pawn", "twin", "ogre", "banner", "pole"});
    const Tallies tallies = played(study);
    const Answer answer = answer_of(study, tallies);
    REQUIRE(answer.complete);
    std::map<std::string, double> fair;
    for (const Answer::Row& row : answer.rows) fair[row.id] = std::stod(row.figure);
    CHECK(fair["twin"] == doctest::Approx(fair["pawn"]).epsilon(0.1));
    // Three times the blow and the HP match three pawns at least, and nine at most.
    CHECK(fair["ogre"] > 2 * fair["pawn"]);
    CHECK(fair["ogre"] < 9 * fair["pawn"]);
    CHECK(answer.rows[3].bar.low > answer.rows[4].bar.high);

    const std::string text = with_costs(kFaction, study, answer);
    CHECK(text.contains("// the yardstick"));
    const Script script = parse(text);
    REQUIRE(script.valid());
    for (const auto& [name, cost] : fair) CHECK((*find_type(script, name))->cost == cost);

    for (const Answer::Row& row : answer.rows) {
      const Answer::Example& example = row.examples.front();
      const Battle battle = replayed(study, example.index, example.run, example.armies);
      CHECK(example.replay().scenario.contains("SPAWN " + row.id));
      CHECK(tallies.at(example.index).ended(battle.outcome).runs != 0);
      CHECK(tallies.at(example.index).lengths.contains(battle.tick));
    }
  }

  TEST_CASE("a cost changes no battle of format 2") {
    const auto clubmen_left = [](const std::string& definition) {
      const Script script = parse("RULESET squads\n" + definition +
                                  "\nCREATE_MAP 9 9\nSPAWN bowman 1 0 4 team=a count=30\n"
                                  "SPAWN clubman 2 4 3 team=b\nSPAWN spear_thrower 3 4 5 team=b\nWAIT 1\n");
      Playback playback(script);
      REQUIRE(playback.run(script, nullptr, 0));
      return playback.battle().units[1].hp();
    };
    CHECK(clubmen_left("DEFINE design clubman from clubman cost=900") == clubmen_left(""));
    CHECK(clubmen_left("VERSION 1\nDEFINE design clubman from clubman cost=900") != clubmen_left("VERSION 1"));
    CHECK(clubmen_left("DEFINE part club from club stake=900") != clubmen_left(""));
  }

  TEST_CASE("only the built-ins whose cost is surely off are defined again") {
    const Study study = price("RULESET army\n", {"rogue", "archer"});
    const Answer answer{.rows = {{.id = "rogue", .figure = "7", .bar = {-0.9, -1, -0.8}},
                                 {.id = "archer", .figure = "111", .bar = {0, -0.1, 0.1}}}};
    CHECK(with_costs("RULESET army\nCREATE_MAP 3 3\n", study, answer) ==
          "RULESET army\nDEFINE unit rogue from rogue cost=7\nCREATE_MAP 3 3\n");
  }

  TEST_CASE("the intervals hold a known worth about 95 times in 100") {
    const Study study = price("RULESET army\n", {"rogue", "archer", "wizard"});
    const std::array<Estimate, 3> truth{{{50}, {100}, {200}}};
    const std::array<Listing, 3> listed{{{100}, {100}, {100}}};
    Random random(1);
    int held = 0;
    double widths = 0;
    constexpr int kRepeats = 100;
    for (int repeat = 0; repeat < kRepeats; ++repeat) {
      Dealer dealer(study.tournament(), 4, truth, random.next());
      std::vector<Armies> armies(150);
      std::vector<Bout> bouts;
      for (Armies& pair : armies) {
        pair = dealer.deal(bouts.size());
        std::array<double, 2> worth{};
        for (const Lot& lot : pair) worth.at(lot.side) += lot.count * truth.at(lot.type).value;
        // Not the curve that is fitted.
        const double chance = 0.5 + (3 * (worth[0] - worth[1]) / (worth[0] + worth[1]));
        bouts.push_back({&pair, random.below(1000) < 1000 * chance ? 0.7 : -0.7});
      }
      const Estimate found = fit_worth(bouts, listed).back();
      held += found.low <= 200 && 200 <= found.high ? 1 : 0;
      widths += found.high - found.low;
    }
    CHECK(held >= 88);
    CHECK(widths / kRepeats < 60);
  }

  TEST_CASE("bad terms are refused") {
    const auto refusal = [](Duels duels, uint64_t seeds = 1) {
      return refusal_of("RULESET army\n", {.kind = Kind::kPrice, .seeds = seeds, .duels = std::move(duels)});
    };
    CHECK(refusal({.types = {"rogue", "Rogue"}}).contains("at least two types"));
    CHECK(refusal({.units = 4, .board = 3, .distance = 2}).contains("from 1 to 1 units"));
    CHECK(refusal({}, kMostCases + 1).contains("at most 100000 seeds"));
  }
}

}  // namespace sandtable::experiments::testing
