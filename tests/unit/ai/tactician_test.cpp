#include <doctest/doctest.h>

#include "core/ai/plan.hpp"
#include "core/rules/turns.hpp"
#include "core/script/state.hpp"
#include "tests/unit/ai/mirror_match.hpp"

namespace sandtable::testing {
namespace {

#ifdef NDEBUG
constexpr bool kOptimised = true;
#else
constexpr bool kOptimised = false;
#endif

// Types of its own keep these positions apart from the balance of the built-in ones.
std::string army(std::string_view lines, int side = 12) {
  return fmt::format(
      "RULESET army\n"
      "DEFINE unit man hp=100 strength=20 speed=3 can=melee\n"
      "DEFINE unit bow hp=60 strength=5 agility=20 range=4 speed=3 can=shoot,melee\n"
      "CREATE_MAP {0} {0}\n{1}",
      side, lines);
}

Battle played_by(std::string_view who, const std::string& scenario, std::string_view time = "FINISH") {
  return battle_from(fmt::format("{}CONTROL red {}\n{}\n", scenario, who, time));
}

const Unit& unit_of(const Battle& battle, UnitId id) { return battle.units[battle.find(id)]; }
bool red_won(const Battle& battle) { return battle.outcome == Outcome::kVictory && battle.winner == 0; }

Plan hint(const Battle& battle, UnitId id) {
  Work work;
  return plan_turn(battle, battle.find(id), Controller::kTactician, work);
}

int64_t work_of_a_turn(const std::string& scenario) {
  Battle battle = battle_from(scenario);
  Play play(battle);
  Work work;
  run_tick(play, work, Humans::kReplaced);
  return Work().left() - work.left();
}

void check_only_the_tactician_wins(const std::string& scenario) {
  CHECK_FALSE(red_won(played_by("greedy", scenario)));
  CHECK(red_won(played_by("tactician", scenario)));
}

TEST_CASE("tactician: two archers join to kill the dangerous enemy rather than scratch the weakest") {
  const std::string scenario = army(
      "SPAWN bow 1 0 4 team=red speed=0\nSPAWN bow 2 0 6 team=red speed=0\n"
      "SPAWN man 3 3 4 team=blue hp=30 strength=1\nSPAWN man 4 3 6 team=blue hp=40 strength=60\n");
  CHECK(unit_of(played_by("greedy", scenario, "WAIT 1"), 4).alive());
  CHECK_FALSE(unit_of(played_by("tactician", scenario, "WAIT 1"), 4).alive());
}

TEST_CASE("tactician: an archer kites a slower fighter and is never hit") {
  const Battle end =
      played_by("tactician", army("SPAWN bow 1 5 5 team=red\nSPAWN man 2 8 5 team=blue hp=200 strength=60 speed=2\n"));
  CHECK(red_won(end));
  CHECK(unit_of(end, 1).hp() == 60);
}

TEST_CASE("tactician: it stops out of reach, so that the first blow is its own") {
  check_only_the_tactician_wins(army("RULE counterattack 0\nSPAWN man 1 1 5 team=red\nSPAWN man 2 8 5 team=blue\n"));
}

TEST_CASE("tactician: a fighter blocks the way to its caster") {
  const std::string scenario =
      "RULESET army\nDEFINE spell zap school=battle mana=10 range=6: damage target by 40\n"
      "DEFINE unit mage hp=10 strength=1 speed=0 mana=100 can=zap\n"
      "DEFINE unit man hp=100 strength=5 speed=2 can=melee\nDEFINE unit rock hp=900 strength=0 speed=0 can=none\n"
      "CREATE_MAP 7 2\nSPAWN mage 1 0 0 team=red\nSPAWN rock 2 0 1 team=red\nSPAWN rock 3 1 1 team=red\n"
      "SPAWN man 4 1 0 team=red\nSPAWN man 5 4 1 team=blue hp=150 strength=20 speed=6\n";
  CHECK_FALSE(unit_of(played_by("greedy", scenario), 1).alive());
  CHECK(unit_of(played_by("tactician", scenario), 1).alive());
}

TEST_CASE("tactician: a squad goes round to the flank when the front would cost it the fight") {
  check_only_the_tactician_wins(
      "RULESET squads\nCREATE_MAP 8 8\nCONTROL blue hold\nSPAWN clubman 1 3 4 team=red count=10\n"
      "SPAWN clubman 2 4 4 team=blue count=14 facing=w near_front=5 near_flank=1 near_rear=1\n");
}

TEST_CASE("tactician: it finds what a user's ability and a user's trait do together") {
  check_only_the_tactician_wins(
      army("DEFINE status marked turns=2\nDEFINE ability mark range=3: give target marked\n"
           "DEFINE unit scout hp=20 strength=5 can=melee,mark\n"
           "DEFINE unit slayer hp=40 strength=10 can=melee: deal 1000% against marked\n"
           "SPAWN scout 1 4 4 team=red\nSPAWN slayer 2 4 5 team=red\nSPAWN man 3 5 5 team=blue\n"));
}

TEST_CASE("tactician: it aims a user's blast where it catches two enemies and no friend") {
  const Battle battle =
      played_by("tactician",
                army("DEFINE spell blast school=battle target=cell range=6 mana=10: damage everyone within 1 by 50\n"
                     "DEFINE unit mage hp=50 mana=10 speed=0 can=blast\n"
                     "SPAWN mage 1 0 5 team=red\nSPAWN man 2 3 5 team=red speed=0 strength=0\n"
                     "SPAWN man 3 5 4 team=blue hp=50\nSPAWN man 4 5 6 team=blue hp=50\n"),
                "WAIT 1");
  CHECK(red_won(battle));
  CHECK(unit_of(battle, 2).hp() == 100);
}

TEST_CASE("tactician: it takes a long shot that pays, and its plan does not depend on the seed") {
  for (int seed = 0; seed < 8; ++seed) {
    const Battle battle =
        battle_from(army(fmt::format("SEED {}\nDEFINE ability doom range=3 chance=30: kill target\n"
                                     "DEFINE unit witch hp=200 strength=5 speed=0 can=melee,doom\n"
                                     "SPAWN witch 1 4 5 team=red\nSPAWN man 2 5 5 team=blue hp=500\n",
                                     seed)));
    const Plan plan = hint(battle, 1);
    REQUIRE(plan.action);
    CHECK(battle.catalog->abilities[plan.action->ability].name == "doom");
  }
}

TEST_CASE("tactician: a hint for a unit that has moved is only an action") {
  const Battle battle =
      battle_from(army("SPAWN bow 1 2 5 team=red\nSPAWN man 2 6 5 team=blue\nCONTROL red human\nMOVE 1 3 5\n"));
  const Plan plan = hint(battle, 1);
  CHECK_FALSE(plan.move);
  REQUIRE(plan.action);
  CHECK_FALSE(check_action(battle, battle.find(1), *plan.action));
}

TEST_CASE("tactician: every hint is legal, and asking for it changes nothing") {
  for (const Ruleset ruleset : kTurnBased) {
    Battle battle = battle_from(mirrored_armies(ruleset, 1, 18, 12) + "RULE damage_spread 20\n");
    Play play(battle);
    for (int turn = 0; turn < 4 && !battle.over(); ++turn) {
      open_turn(play);
      for (const UnitIndex unit : std::vector(battle.rosters[active_team(battle)])) {
        if (check_ready(battle, unit)) continue;
        const std::string before = state_hash(battle);
        const Plan plan = hint(battle, battle.units[unit].id);
        CHECK(state_hash(battle) == before);
        if (plan.move) CHECK_FALSE(check_move(battle, unit, as_point(*plan.move)));
        carry_out(play, unit, {.move = plan.move, .face = plan.face});
        if (plan.action) CHECK_FALSE(check_action(battle, unit, *plan.action));
        carry_out(play, unit, {.action = plan.action});
      }
      close_turn(play);
    }
  }
}

TEST_CASE("tactician: it plays the same however the work is doled out") {
  for (const Ruleset ruleset : kTurnBased) {
    const std::string scenario = mirrored_armies(ruleset, 2, 5, 10);
    Battle sliced = battle_from(scenario + "CONTROL red tactician\n");
    Play play(sliced);
    while (sliced.tick < 7 && !sliced.over()) {
      Work work(1);
      run_tick(play, work, Humans::kReplaced);
    }
    CHECK(state_hash(sliced) == state_hash(played_by("tactician", scenario, "WAIT 6")));
  }
}

TEST_CASE("tactician: a fight in the middle of a vast map goes as on a smaller one") {
  const auto fight = [](int side) {
    const int at = side / 2;
    const std::string spawns = fmt::format(
        "SPAWN bow 1 {0} {0} team=red\nSPAWN man 2 {0} {1} team=red\nSPAWN man 3 {2} {0} team=blue\n"
        "SPAWN bow 4 {2} {1} team=blue\n",
        at, at + 2, at + 7);
    const Battle end = played_by("tactician", army(spawns, side));
    REQUIRE(red_won(end));
    return std::tuple(end.tick, unit_of(end, 1).hp(), unit_of(end, 2).hp(), unit_of(end, 1).cell.x - at);
  };
  CHECK(fight(4096) == fight(100));
}

TEST_CASE("tactician: a turn's work grows slower than the army, and a huge battle is left to greedy") {
  const auto work_with = [](uint32_t size, std::string_view who, int version) {
    const std::string rows =
        fmt::format("SCATTER man {0} 0 0 19 39 team=red\nSCATTER man {0} 20 0 39 39 team=blue\n", size);
    return work_of_a_turn(army(fmt::format("{}CONTROL red {}\nVERSION {}\n", rows, who, version), 40));
  };
  // Format 1 uses all the trials that it may, and the later ones fewer.
  const int64_t forty = work_with(40, "tactician", 1);
  CHECK(2 * work_with(40, "tactician", 2) < forty);
  for (const int version : {1, 2}) {
    CHECK(work_with(40, "tactician", version) > 100 * work_with(40, "greedy", version));
    CHECK(work_with(400, "tactician", version) < 3 * forty);
    CHECK(work_with(501, "tactician", version) == work_with(501, "greedy", version));
  }
}

TEST_CASE("tactician: triggers that run wild cut its thinking short") {
  const std::string crowd =
      "DEFINE unit echo hp=1000000 strength=1 speed=1: on hurt, damage others within 3 by 1\n"
      "SPAWN echo 1 4 4 team=red\nSPAWN echo 2 5 4 team=blue\nSPAWN echo 3 5 5 team=blue\nCONTROL red tactician\n";
  CHECK(work_of_a_turn(army(crowd)) < 300'000);
}

TEST_CASE("tactician: it closes in on a player who only passes") {
  const Battle battle = played_by(
      "tactician", army("SPAWN man 1 0 5 team=red\nSPAWN man 2 11 5 team=blue\nCONTROL blue human\n"), "WAIT 60");
  CHECK(red_won(battle));
}

TEST_CASE("tactician: it closes in on hold and passive, and beats them") {
  for (const Ruleset ruleset : kTurnBased) {
    for (const Controller opponent : {Controller::kHold, Controller::kPassive}) {
      const MatchResult result = play_match(ruleset, opponent, kFirstHeldOutSeed, 2);
      CHECK(result.won == result.games);
    }
  }
}

TEST_CASE("tactician: two of them fight it out") {
  for (const Ruleset ruleset : kTurnBased) {
    const std::string scenario = mirrored_armies(ruleset, 3, 3, 16) + "CONTROL blue tactician\n";
    CHECK(played_by("tactician", scenario).outcome == Outcome::kVictory);
  }
}

TEST_CASE("tactician: it beats greedy over 200 mirrored armies from both sides" * doctest::skip(!kOptimised)) {
  for (const Ruleset ruleset : kTurnBased) {
    const MatchResult result = play_match(ruleset, Controller::kGreedy, kFirstHeldOutSeed, 200);
    INFO(name_of(ruleset), ": won ", result.won, ", lost ", result.lost);
    CHECK(result.meets_targets());
  }
}

}  // namespace
}  // namespace sandtable::testing
