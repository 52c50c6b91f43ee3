#include "core/experiments/settling.hpp"
#include "tests/unit/experiments/support.hpp"

namespace sandtable::experiments::testing {
namespace {

// Greedy stands and trades blows with the brute, and dies. The strategist shoots and runs.
constexpr std::string_view kKiting = R"(VERSION 1
RULESET army
CREATE_MAP 12 12
DEFINE unit bow hp=60 strength=5 agility=20 range=4 speed=3 can=shoot,melee
SPAWN bow 1 5 5 team=red
SPAWN warrior 2 8 5 team=blue hp=200 strength=60 speed=2
)";

bool plays_both_orders(std::string_view scenario, const Experiment& experiment = {}) {
  return planned_as_asked(scenario, experiment).terms().both_orders();
}

std::string controllers_of(const Study& study, Run run = {}) {
  const Battle battle = replayed(study, 0, run);
  std::string names;
  for (TeamIndex team = 0; team < battle.teams.size(); ++team) {
    names += battle.teams.name(team) + '=' + std::string(name_of(battle.teams.controller(team))) + ' ';
  }
  return names;
}

}  // namespace

TEST_SUITE("experiments fairness") {
  TEST_CASE("both move orders are played, unless the scenario or the question fixes one") {
    const std::string clubmen(kClubmen);
    CHECK(plays_both_orders(clubmen));
    CHECK(plays_both_orders(clubmen + "FINISH\nEXPECT outcome=victory\nNOTE over\nLET m 1\n"));
    CHECK(plays_both_orders(clubmen + "ATTACK 1 2\n", {.moves = false}));
    CHECK(plays_both_orders(clubmen + "RULE turn_order normal\n", {.both_orders = true}));
    CHECK_FALSE(plays_both_orders(clubmen, {.both_orders = false}));
    CHECK_FALSE(plays_both_orders(clubmen + "ATTACK 1 2\n"));
    CHECK_FALSE(plays_both_orders(clubmen + "WAIT 1\n"));
    CHECK_FALSE(plays_both_orders(clubmen + "RULE turn_order normal\n"));
    CHECK_FALSE(plays_both_orders(clubmen, {.vary = {"turn_order=normal,reversed"}}));
    CHECK_FALSE(plays_both_orders(clubmen, {.overrides = {.rules = {{Rule::kTurnOrder, 1}}}}));
    CHECK(
        said_of(planned_as_asked(clubmen + "ATTACK 1 2\n", {})).contains("one move order is played, as the scenario"));
  }

  TEST_CASE("the strategist plays the teams that the scenario leaves to nobody or to a human") {
    const std::string three = std::string(kClubmen) + "SPAWN clubman 3 7 7\nCONTROL red human\nCONTROL blue hold\n";
    for (const char* ending : {"", "FINISH\nDEFINE design x from clubman\n", "ATTACK 1 2\nEND_TURN\n"}) {
      const Study study = planned_as_asked(three + ending, {});
      CHECK(controllers_of(study) == "red=strategist blue=hold 3=strategist ");
      CHECK(controllers_of(study, {.by_greedy = true}) == "red=human blue=hold 3=greedy ");
    }
    CHECK(said_of(planned_as_asked(three, {})).starts_with("Played by hold: Blue. Played by strategist: Red, "));
    CHECK(controllers_of(planned_as_asked(three, {.controller = Controller::kPassive})) ==
          "red=passive blue=hold 3=passive ");
  }

  TEST_CASE("the largest battle of a study chooses one controller for all its rows") {
    const std::string crowd =
        "RULESET army\nCREATE_MAP 9 9\nSCATTER soldier $n 0 0 3 8 team=red\nSPAWN rogue 99 8 8 team=blue\n";
    const auto chosen = [&](std::string values) { return planned_as_asked(crowd, {.vary = {std::move(values)}}); };
    CHECK(chosen("n=1..23").terms().controller() == Controller::kStrategist);
    CHECK(chosen("n=1,24,2").terms().controller() == Controller::kGreedy);
    CHECK(said_of(chosen("n=24")).contains("Played by greedy: Red, Blue. A battle here has up to 25 units"));
    CHECK_FALSE(planned_as_asked(kWager, {}).terms().controller().has_value());
  }

  TEST_CASE("a row is marked where greedy gets another result, and is then not called exact") {
    const Study study =
        planned_as_asked(kKiting, {.vary = {"2.hp=1,200"}, .both_orders = false, .controller = Controller::kTactician});
    const Tallies tallies = played(study);
    CHECK(tallies.at(0).beyond_doubt());
    CHECK(tallies.at(1).team("red").wins.runs == 1);
    CHECK(tallies.at(1).team("blue").greedy_wins == 1);
    CHECK(tallies.at(1).runs == 1);
    CHECK(tallies.at(1).depends_on_skill());
    CHECK_FALSE(tallies.at(1).beyond_doubt());
    CHECK(said_of(study).contains("1 of these 2 results depends on skill"));
  }

  TEST_CASE("chance alone does not mark a row") {
    const auto marked = [](uint64_t wins, uint64_t greedy_wins) {
      return Tally{.seeds = 100, .runs = 100, .compared = true, .teams = {{.wins = {wins}, .greedy_wins = greedy_wins}}}
          .depends_on_skill();
    };
    CHECK_FALSE(marked(56, 44));
    CHECK_FALSE(marked(100, 97));
    CHECK(marked(65, 40));
    CHECK(marked(100, 90));
  }

  TEST_CASE("a row does not stop while it is unclear whether greedy does otherwise") {
    const Study study = planned_as_asked(kClubmen, {.both_orders = false});
    const auto stops = [&](uint64_t greedy_wins) {
      const std::vector<TeamTally> teams{{.greedy_wins = greedy_wins}, {.wins = {25}, .greedy_wins = 25 - greedy_wins}};
      return is_finished(study,
                         {.rounds = 25, .seeds = 25, .runs = 25, .settling = true, .compared = true, .teams = teams});
    };
    CHECK(stops(0));
    CHECK_FALSE(stops(4));
    CHECK(stops(15));
  }

  TEST_CASE("what is dropped from a scenario is named") {
    const std::string scenario =
        std::string(kClubmen) + "RULE turn_order reversed\nEXPECT 1 count=10\nATTACK 2 1\n// then\nEND_TURN\nFINISH\n";
    CHECK(said_of(planned(scenario, {})).contains("Left out of the scenario: its expectations (line 7)."));
    CHECK(said_of(planned(scenario, {.both_orders = true, .moves = false}))
              .contains("its expectations (line 7); its moves (lines 8–10); its move order (line 6)."));
    CHECK(said_of(planned(scenario, {.kind = Kind::kMatrix, .duels = {.types = {"clubman"}}}))
              .contains("its board and units (lines 3–5)"));
    CHECK_FALSE(said_of(planned(std::string(kClubmen) + "FINISH\n", {})).contains("Left out"));
  }

  TEST_CASE("a move behind a parameter is a move") {
    const std::string scenario = std::string(kClubmen) + "LET v ATTACK\n$v 1 2\n";
    CHECK(said_of(planned(scenario, {.moves = false})).contains("its moves (line 7)"));
  }

  TEST_CASE("each seed plays its own ending of a recorded game") {
    const std::string opening = "VERSION 2\n" + std::string(kClubmen) + "FACE 1 n\nWAIT 1\nTURN greedy: 2 attack 1\n";
    CHECK_FALSE(said_of(planned(opening, {})).contains("Left out"));
    CHECK(said_of(planned(opening + "FINISH\nEXPECT 1 dead\n", {})).contains("recorded turns to the end (line 9)"));
  }

  TEST_CASE("the old format is played only if it is stated or the moves need it, and is then named") {
    const auto format = [](const std::string& scenario, const Experiment& experiment) {
      return parse(planned(scenario, experiment).replay(0, {}).scenario).format;
    };
    const std::string played_by_hand = std::string(kClubmen) + "ATTACK 1 2\n";
    const std::string classic = "CREATE_MAP 3 3\nSPAWN_WARRIOR 1 0 0 5 2\nSPAWN_WARRIOR 2 1 0 5 2\n";
    CHECK(format(played_by_hand, {}) == Format::kOne);
    CHECK(format(played_by_hand, {.moves = false}) == kNewestFormat);
    CHECK(format("VERSION 1\n" + played_by_hand, {.moves = false}) == Format::kOne);
    CHECK(format(std::string(kClubmen) + "WAIT 1\n", {.controller = Controller::kHold}) == kNewestFormat);
    CHECK(format(classic, {.moves = false}) == Format::kOne);
    CHECK(format(classic, {.kind = Kind::kMatrix}) == kNewestFormat);
    CHECK(said_of(planned(played_by_hand, {})).contains("is of VERSION 1"));
    CHECK_FALSE(said_of(planned(played_by_hand, {.moves = false})).contains("VERSION"));
    CHECK_FALSE(said_of(planned(classic, {})).contains("VERSION"));
  }

  TEST_CASE("a warning of any battle is kept, with its line, its values and its seed") {
    const std::string scenario = std::string(kWager) + "WAIT 1\nMARCH 2 0 0\n";
    const Study study = planned(scenario, {.vary = {"p=0,30"}});
    const Tallies tallies = played(study);
    const std::vector<Diagnostic> warnings = Findings(study, tallies).warnings();
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].line == 10);
    CHECK(warnings[0].message.english().starts_with("with p=30: "));
    CHECK(warnings[0].message.english().contains("so this line is skipped (seed "));
  }
}

}  // namespace sandtable::experiments::testing
