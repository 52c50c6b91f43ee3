#include "core/ai/strategist.hpp"

#include <doctest/doctest.h>

#include "core/rules/turns.hpp"
#include "core/script/state.hpp"
#include "core/words/advice.hpp"
#include "tests/unit/ai/invented_armies.hpp"

namespace sandtable::testing::strategy {
namespace {

// Types of its own keep these positions apart from the balance of the built-in ones.
std::string field(std::string_view lines) {
  return fmt::format(
      "RULESET army\n"
      "DEFINE unit man hp=100 strength=20 speed=3 can=melee\n"
      "DEFINE unit bow hp=60 strength=5 agility=20 range=4 speed=3 can=shoot,melee\n"
      "CREATE_MAP 12 12\nCONTROL red strategist\n{}",
      lines);
}

const Unit& unit_with(const Battle& battle, UnitId id) { return battle.units[battle.find(id)]; }

struct Steps {
  int64_t total = 0;
  int64_t longest = 0;
};

// With so little work allowed, each call of run_tick() is one step.
Steps steps_of_a_turn(Battle& battle) {
  Steps steps;
  for (bool finished = false; !finished;) {
    Battle copy = battle;  // all that it has thought must be in the battle
    Play play(copy);
    Work work(1);
    finished = run_tick(play, work, Humans::kReplaced);
    steps.total += 1 - work.left();
    steps.longest = std::max(steps.longest, 1 - work.left());
    battle = copy;
  }
  return steps;
}

Steps steps_of_a_turn(const std::string& scenario) {
  Battle battle = battle_from(scenario);
  return steps_of_a_turn(battle);
}

std::string reason(const std::string& scenario) {
  const Battle battle = battle_from(scenario);
  Work work;
  return reason_for(battle, strategist_advice(battle, battle.find(1), work)).english();
}

TEST_CASE("strategist: a later unit clears the way for an earlier one, which the tactician cannot arrange") {
  const std::string queue =
      "RULESET army\nRULE counterattack 0\nCREATE_MAP 6 1\n"
      "SPAWN warrior 1 0 0 team=red strength=20 speed=1 reach=3\nSPAWN warrior 2 1 0 team=red strength=20 speed=2\n"
      "SPAWN warrior 3 4 0 team=blue hp=40\n";
  CHECK(battle_from(queue + "CONTROL red strategist\nWAIT 1\n").over());
  CHECK_FALSE(battle_from(queue + "CONTROL red tactician\nWAIT 1\n").over());
}

TEST_CASE("strategist: an archer kites a slower fighter and is never hit") {
  const Battle end =
      battle_from(field("SPAWN bow 1 5 5 team=red\nSPAWN man 2 8 5 team=blue hp=200 strength=60 speed=2\nFINISH\n"));
  CHECK(end.outcome == Outcome::kVictory);
  CHECK(unit_with(end, 1).hp() == 60);
}

TEST_CASE("strategist: it closes in on those who never come, and two of them fight it out") {
  for (const char* who : {"human", "passive", "hold", "strategist"}) {
    INFO(who);
    const Battle end = battle_from(field(
        fmt::format("SPAWN man 1 0 5 team=red\nSPAWN man 2 11 5 team=blue hp=60\nCONTROL blue {}\nWAIT 90\n", who)));
    CHECK(end.outcome == Outcome::kVictory);
  }
}

TEST_CASE("strategist: it plays the same however the work is doled out, and its plan does not depend on the seed") {
  for (const Ruleset ruleset : kTurnBased) {
    const std::string scenario = invented_armies(ruleset, 0) + "CONTROL red strategist\nRULE effort 30\n";
    Battle sliced = battle_from(scenario);
    for (int tick = 0; tick < 4 && !sliced.over(); ++tick) steps_of_a_turn(sliced);
    CHECK(state_hash(sliced) == state_hash(battle_from(scenario + "WAIT 4\n")));

    Battle one = battle_from(scenario);
    Battle other = battle_from("SEED 77\n" + scenario);
    Work work;
    CHECK(strategist_advice(one, 0, work) == strategist_advice(other, 0, work));
  }
}

TEST_CASE("strategist: effort scales its work, and no step is long") {
  const auto steps_at = [](int effort) {
    return steps_of_a_turn(mirrored_armies(Ruleset::kArmy, 2, 5, 8) +
                           fmt::format("CONTROL red strategist\nRULE effort {}\n", effort));
  };
  const Steps usual = steps_at(100);
  const Steps more = steps_at(400);
  CHECK(2 * steps_at(10).total < usual.total);
  CHECK(2 * usual.total < more.total);
  CHECK(more.longest < 100'000);
}

TEST_CASE("strategist: every unit of a large team gets its turn, and a huge battle is left to greedy") {
  const auto crowd = [](int size, std::string_view who) {
    return fmt::format(
        "RULESET army\nRULE effort 1\nCREATE_MAP 60 60\nSCATTER soldier {0} 0 0 12 59 team=red\n"
        "SCATTER soldier {0} 25 0 37 59 team=blue\nCONTROL red {1}\n",
        size, who);
  };
  Battle battle = battle_from(crowd(24, "strategist"));
  const Battle start = battle;
  steps_of_a_turn(battle);
  for (UnitIndex unit = 0; unit < 24; ++unit) {
    CHECK((battle.units[unit].cell != start.units[unit].cell || battle.units[unit].type != start.units[unit].type));
  }
  CHECK(state_hash(battle_from(crowd(501, "strategist") + "WAIT 1\n")) ==
        state_hash(battle_from(crowd(501, "greedy") + "WAIT 1\n")));
}

TEST_CASE("strategist: triggers that run wild cut its thinking short") {
  const Steps steps = steps_of_a_turn(
      "RULESET army\nDEFINE unit echo hp=1000000: on hurt, damage others within 2 by 1\nCREATE_MAP 9 9\nRULE effort "
      "10\n"
      "SPAWN echo 1 4 4 team=red\nSPAWN echo 2 5 4 team=blue\nSPAWN echo 3 5 5 team=blue\nCONTROL red strategist\n");
  CHECK(steps.longest < 500'000);
}

TEST_CASE("strategist: an ability of its user's own is aimed at its user, as a recorded turn would have it") {
  const Battle battle = battle_from(field(
      "DEFINE ability whirl target=self: damage enemies within 2 by 30\nDEFINE unit dervish can=whirl\n"
      "SPAWN dervish 1 2 5 team=red\nSPAWN man 2 6 5 team=blue\nSPAWN man 3 6 6 team=blue\nCONTROL blue passive\n"));
  Work work;
  const Plan plan = strategist_advice(battle, 0, work)[0].plan;
  CHECK(plan.action.value_or(Action{}).target == 0);
}

TEST_CASE("strategist: a tank keeps out of a tank's reach, also where clauses leave the damage as it is") {
  const auto survives_on = [](std::string_view ground) {
    const Battle battle =
        battle_from(fmt::format("RULESET squads\nDEFINE terrain meadow: take magical 50%\nCREATE_MAP 16 8\n{}SPAWN "
                                "tank 1 11 3 team=red count=1\n"
                                "SPAWN clubman 2 4 2 team=blue count=30 facing=w\nSPAWN tank 3 3 7 team=blue count=1\n"
                                "CONTROL red strategist\nWAIT 2\n",
                                ground));
    return unit_with(battle, 1).alive();
  };
  CHECK(survives_on(""));
  CHECK(survives_on("PAINT meadow 0 0 15 7\n"));
}

TEST_CASE("those who look ahead go for their own goal, and stop the enemy's") {
  const auto winner = [](const std::string& scenario) {
    const Battle end = battle_from(scenario + "FINISH\n");
    return end.outcome == Outcome::kVictory ? end.teams.name(end.winner) : "nobody";
  };
  for (const std::string who : {"tactician", "strategist"}) {
    INFO(who);
    const std::string map = "RULESET army\nCREATE_MAP 12 7\nPAINT flag 11 3 11 3\nCONTROL red " + who + "\n";
    // Round a giant, and not at it.
    CHECK(winner(map +
                 "CONTROL blue hold\nSPAWN rogue 1 0 3 team=red\nSPAWN warrior 2 5 3 team=blue hp=900 strength=200\n"
                 "GOAL red: any red on flag\nGOAL blue: round > 6\n") == "red");
    // It holds the one bridge against a runner that is too quick to catch.
    CHECK(winner(map + "PAINT water 6 0 6 6\nPAINT bridge 6 5 6 5\nSPAWN warrior 1 8 5 team=red hp=900 strength=1\n"
                       "SPAWN rogue 2 0 3 team=blue speed=8\nGOAL blue: any blue on flag\nGOAL red: round > 8\n") ==
          "red");
    // It shoots the king, though its guard is the easier kill.
    CHECK(winner(map + "DEFINE unit king hp=30 speed=0 strength=0\nSPAWN archer 1 2 3 team=red speed=0\n"
                       "SPAWN king 2 5 3 team=blue\nSPAWN warrior 3 5 4 team=blue hp=10 speed=0\n"
                       "GOAL red: not any blue with king\nGOAL blue: round > 2\n") == "red");
  }
}

TEST_CASE("strategist: its advice comes with a true reason") {
  CHECK(reason(field("SPAWN bow 1 5 5 team=red\nSPAWN man 2 8 5 team=blue hp=20\n")) == "That should win the battle.");
  const std::string two = "SPAWN bow 1 2 5 team=red\nSPAWN bow 2 2 6 team=red\nSPAWN man 4 11 11 team=blue\n";
  CHECK(reason(field(two + "SPAWN man 3 6 5 team=blue hp=20 strength=90 speed=9\nMOVE 2 0 6\n")) ==
        "That should finish Man 3.");
  CHECK(reason(field(two + "SPAWN man 3 6 5 team=blue hp=40 strength=90 speed=9\n")) ==
        "The others can then finish Man 3 in this turn.");
  CHECK(reason(field("SPAWN bow 1 5 5 team=red\nSPAWN man 2 8 5 team=blue hp=200 strength=60 speed=2\n")) ==
        "It strikes from where no enemy can reach it next turn.");
}

}  // namespace
}  // namespace sandtable::testing::strategy
