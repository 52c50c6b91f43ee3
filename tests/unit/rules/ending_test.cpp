#include "core/rules/ending.hpp"
#include "core/words/goal_words.hpp"

#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

std::string end_of(const std::string& ruleset, const std::string& lines) {
  return describe_outcome(passes(opening(ruleset) + lines, Playback::kNever).battle).english();
}

// Each tick the first loses 10 HP, and heals as much at its next turn.
constexpr const char* kTreadmill = R"(
  DEFINE unit troll can=none: on turn, heal self by 10
  SPAWN troll 1 0 0
  SPAWN dummy 2 1 0
)";

TEST_CASE("the end: victory and draw") {
  CHECK(end_of("skirmish", "SPAWN dummy 1 0 0\nSPAWN dummy 2 1 0 hp=30") ==
        "victory for 1 at tick 4: no other team is left");
  CHECK(end_of("skirmish", "SPAWN dummy 1 0 0\nSPAWN dummy 2 1 0") == "draw at tick 11: nobody is left");
  CHECK(end_of("army", "") == "draw at tick 1: nobody is left");
  duel("DEFINE unit foe hp=1: on death, kill target\nATTACK 1 2\nEXPECT outcome=draw");
}

TEST_CASE("the end: a round that changes nothing is idle, or a stalemate if anyone attacked") {
  CHECK(end_of("skirmish", "SPAWN dummy 1 0 0\nSPAWN dummy 2 5 5\nMARCH 1 2 0").starts_with("idle at tick 4"));
  CHECK(end_of("skirmish", "SPAWN dummy 1 0 0 strength=0\nSPAWN dummy 2 1 0 strength=0") ==
        "stalemate at tick 2: the attacks change nothing");
  const std::string three =
      "CONTROL 1 hold\nCONTROL 2 hold\nCONTROL 3 hold\nSPAWN dummy 1 0 0 strength=0\nSPAWN dummy 3 9 9\n";
  CHECK(end_of("army", three + "SPAWN dummy 2 5 5").starts_with("idle at tick 4"));
  CHECK(end_of("army", three + "SPAWN dummy 2 1 0 strength=0").starts_with("stalemate at tick 4"));
}

TEST_CASE("the end: a roll that could have changed something keeps the battle going") {
  skirmish(R"(
    DEFINE unit ghost hp=1 can=none: dodge 90%
    SPAWN ghost 1 0 0
    SPAWN dummy 2 1 0
    FINISH
    EXPECT outcome=victory winner=2)");
  CHECK(end_of("skirmish", "DEFINE unit ghost can=none: dodge 100%\nSPAWN ghost 1 0 0\nSPAWN dummy 2 1 0")
            .starts_with("stalemate at tick 2"));
}

TEST_CASE("the end: patience runs out when no team reaches a new low") {
  CHECK(end_of("skirmish", kTreadmill) == "stalemate at tick 102: no progress in 100 rounds");
  CHECK(end_of("skirmish", std::string("RULE patience 7") + kTreadmill).starts_with("stalemate at tick 9:"));
}

TEST_CASE("the end: marching and closing in are progress, also after a death") {
  const std::string far_off = R"(
    RULE patience 2
    SPAWN dummy 1 0 0 team=blue speed=1 order=advance
    SPAWN dummy 2 2 0 team=red hp=1 strength=0
    SPAWN dummy 3 11 11 team=red hp=1 strength=0
    CONTROL red passive
  )";
  CHECK(end_of("skirmish", far_off).starts_with("victory for blue"));
  CHECK(end_of("army", far_off).starts_with("victory for blue"));
  CHECK(end_of("skirmish", "RULE patience 1\nSPAWN dummy 1 2 0\nSPAWN dummy 2 0 0\nMARCH 1 11 0")
            .starts_with("idle at tick 11"));
}

TEST_CASE("the end: the tick limit stops FINISH, but not WAIT") {
  const std::string limited = std::string("RULE tick_limit 20") + kTreadmill;
  CHECK(end_of("skirmish", limited).starts_with("tick_limit at tick 20"));
  CHECK(end_of("skirmish", limited + "WAIT 30\nEXPECT outcome=unfinished").starts_with("tick_limit at tick 31"));
}

TEST_CASE("the end: the last blow of an army ends it at once, and only SPAWN or SET reopens it") {
  const std::string won = R"(
    SPAWN dummy 3 5 5 team=blue
    SET 2 hp=1
    ATTACK 1 2
    EXPECT REFUSED MOVE 3 5 6
    EXPECT REFUSED MARCH 3 5 6
    WAIT 5
    FINISH
    RULE steps 8
    EXPECT outcome=victory winner=blue
  )";
  CHECK(duel(won).battle.tick == 2);
  duel(won + "SET 3 hp=5\nEXPECT outcome=unfinished");
  duel(won + "SPAWN dummy 4 5 6 team=red\nEXPECT outcome=unfinished\nATTACK 4 3");
}

TEST_CASE("the end: a reopened stalemate gets a whole new round") {
  skirmish(R"(
    SPAWN dummy 1 0 0 strength=0
    SPAWN dummy 2 1 0 strength=0
    FINISH
    EXPECT outcome=stalemate
    SET 2 strength=50
    FINISH
    EXPECT outcome=victory winner=2)");
}

}  // namespace
}  // namespace sandtable::engine_tests
