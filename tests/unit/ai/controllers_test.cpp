#include <fmt/format.h>

#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

// Red has 2 beside blue's unit, and the weaker 3 and 4 as well; 5 is weakest of all, and 2 cells off.
Run surrounded(const std::string& who, const std::string& lines, const std::string& version = "") {
  return passes(version + duel_of("CONTROL blue " + who + R"(
    DEFINE unit hero agility=50 range=5 can=shoot,melee
    SPAWN dummy 4 0 1 team=red hp=60
    SPAWN dummy 3 1 2 team=red hp=60
    SPAWN dummy 5 3 3 team=red hp=20
  )" + lines));
}

TEST_CASE("controllers: human and passive do nothing, but counterattack") {
  for (const char* who : {"human", "passive"}) {
    CHECK(surrounded(who, "WAIT 2").lines_from(2) == "");
    surrounded(who, "END_TURN\nATTACK 2 1\nEXPECT 2 hp=95");
  }
}

TEST_CASE(
    "controllers: hold attacks in melee alone, the lowest HP and then the first cell, or in format 1 the lowest id") {
  surrounded("hold", "END_TURN\nEXPECT 3 hp=60\nEXPECT 4 hp=50\nEXPECT 5 hp=20\nEXPECT 1 x=1 y=1");
  surrounded("hold", "END_TURN\nEXPECT 3 hp=50\nEXPECT 4 hp=60\nEXPECT 5 hp=20\nEXPECT 1 x=1 y=1", "VERSION 1\n");
}

TEST_CASE("controllers: hold shoots if it has no melee attack") {
  duel("CONTROL blue hold\nDEFINE unit hero agility=7 range=5 can=shoot\nSET 2 x=4\nEND_TURN\nEXPECT 2 hp=93");
}

TEST_CASE("controllers: greedy takes the kill") { surrounded("greedy", "END_TURN\nEXPECT 5 dead"); }

TEST_CASE("controllers: under FINISH greedy stands in for a human, and says from which tick") {
  const Run played = duel("CONTROL red passive\nWAIT 4\nFINISH\nEXPECT outcome=victory winner=blue");
  CHECK(played.messages(Diagnostic::Severity::kNote) ==
        "the computer (greedy) plays blue from tick 6, since nobody gave it orders");
}

TEST_CASE("controllers: greedy finds its way round a wall of up to ten cells") {
  for (int length = 3; length <= 10; ++length) {
    for (const int speed : {1, 3, 5}) {
      duel(fmt::format(R"(
        CONTROL red passive
        DEFINE unit wall speed=0 can=none
        SET 1 speed={}
        SET 2 x=8
        SCATTER wall {} 4 0 4 {} team=blue
        FINISH
        EXPECT outcome=victory winner=blue)",
                       speed, length, length - 1));
    }
  }
}

TEST_CASE("controllers: greedy spares its friends a blast that would cost more than it gains") {
  duel(R"(
    CONTROL blue greedy
    DEFINE spell blast range=5: damage everyone within 1 by 30
    DEFINE unit hero speed=0 can=blast
    DEFINE unit wall speed=0 can=none
    SET 2 x=5
    SPAWN wall 3 6 1 team=blue
    SPAWN wall 4 5 2 team=blue
    WAIT 2
    EXPECT 2 hp=100
    SPAWN dummy 5 1 5 team=red
    WAIT 2
    EXPECT 5 hp=70)");
}

TEST_CASE("controllers: a greedy squad shoots from beyond the answer, and goes round a front it cannot pierce") {
  const std::string shooters = " shoot_lethality=1 shoot_frequency=1 shoot_range=";
  squads("CONTROL red passive\nSPAWN clubman 1 0 0 team=blue" + shooters + "4\nSPAWN clubman 2 9 0 team=red" +
         shooters + "3\nFINISH\nEXPECT 1 count=10\nEXPECT 2 dead");
  const Run flanked = squads(R"(
    CONTROL red passive
    SPAWN clubman 1 0 5 team=blue count=20
    SPAWN clubman 2 6 5 team=red near_front=99 near_flank=99
    FINISH
    EXPECT 1 count=20
    EXPECT 2 dead)");
  CHECK(flanked.count("side=rear") == 1);
}

}  // namespace
}  // namespace sandtable::engine_tests
