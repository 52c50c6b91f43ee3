#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

constexpr const char* kThreeTeams = R"(
  SPAWN dummy 9 0 0 team=green
  SPAWN dummy 5 4 0 team=blue
  SPAWN dummy 1 8 0 team=red
)";

Run three_teams(const std::string& lines) { return army(kThreeTeams + lines); }

TEST_CASE("turns: three teams go in the order of their first units, for good") {
  three_teams(R"(
    SPAWN dummy 2 0 9 team=green
    REMOVE 9
    EXPECT REFUSED MOVE 5 4 1
    MOVE 2 0 8
    END_TURN
    EXPECT REFUSED MOVE 1 8 1
    MOVE 5 4 1
    END_TURN
    MOVE 1 8 1
    END_TURN
    MOVE 2 0 7)");
}

TEST_CASE("turns: a team with no units takes no tick, and comes back in its old place") {
  const Run played = three_teams("REMOVE 5\nEND_TURN\nMOVE 1 8 1\nSPAWN dummy 6 4 0 team=blue\nWAIT 2\nMOVE 6 4 1");
  CHECK(played.lines_with("UNIT_MOVED") == "[3] UNIT_MOVED unitId=1 x=8 y=1\n[5] UNIT_MOVED unitId=6 x=4 y=1\n");
}

TEST_CASE("turns: with two teams left the battle goes on") {
  three_teams(R"(
    SET 9 x=3 hp=5
    ATTACK 9 5
    EXPECT 9 dead
    EXPECT outcome=unfinished
    EXPECT REFUSED MOVE 5 4 1
    END_TURN
    MOVE 5 4 1)");
}

TEST_CASE("turns: a poison that kills the last of a team ends the battle") {
  duel("DEFINE unit foe: on turn, kill self\nEND_TURN\nEXPECT outcome=victory winner=blue");
}

TEST_CASE("turns: a controller plays only the units that have neither moved nor acted") {
  duel(R"(
    CONTROL blue hold
    SPAWN dummy 3 3 0 team=blue strength=1
    SPAWN dummy 4 3 2 team=blue strength=30
    MOVE 3 2 0
    ATTACK 1 2
    END_TURN
    EXPECT 2 hp=60)");
}

TEST_CASE("marches: an army's unit goes at its speed, round what is in the way, whatever its controller") {
  for (const std::string who : {"human", "passive", "hold", "greedy"}) {
    const Run played = army("CONTROL blue " + who + R"(
      SPAWN dummy 1 0 0 team=blue
      SPAWN dummy 2 4 0 team=blue speed=0
      SPAWN dummy 3 11 11 team=red
      MARCH 1 7 0
      END_TURN
      WAIT 4
      EXPECT 1 x=7 y=0)");
    CHECK(played.lines_with("MARCH_ENDED") == "[6] MARCH_ENDED unitId=1 x=7 y=0\n");
  }
}

TEST_CASE("marches: a unit attacks after its move, if it can") {
  duel("SET 2 x=5 y=2\nMARCH 1 11 1\nEND_TURN\nEXPECT 1 x=4 y=1 hp=95\nEXPECT 2 hp=90");
}

TEST_CASE("marches: one to a taken cell gets as near as it can, and the battle still ends") {
  const Run played = army(R"(
    CONTROL blue passive
    CONTROL red passive
    SPAWN dummy 1 0 0 team=blue
    SPAWN dummy 2 5 0 team=blue
    SPAWN dummy 3 11 11 team=red
    MARCH 1 5 0
    FINISH
    EXPECT 1 x=4 y=0
    EXPECT outcome=idle)");
  CHECK(played.count("MARCH_ENDED") == 0);
}

TEST_CASE("marches: a squad stops in an enemy's cell, charges, and goes on") {
  const Run played = squads(R"(
    SPAWN clubman 1 0 0 team=blue speed=3
    SPAWN clubman 2 2 2 team=red facing=se count=20
    MARCH 1 4 4
    WAIT 3)");
  CHECK(played.lines_from(2) == R"([2] UNIT_MOVED unitId=1 x=2 y=2
[2] SQUAD_STRUCK attackerUnitId=1 targetUnitId=2 weapon=melee side=rear damage=20 killed=10 left=10
[2] UNIT_FACED unitId=2 facing=nw
[2] SQUAD_STRUCK attackerUnitId=2 targetUnitId=1 weapon=melee side=front damage=20 killed=5 left=5
[4] UNIT_MOVED unitId=1 x=4 y=4
[4] MARCH_ENDED unitId=1 x=4 y=4
)");
}

TEST_CASE("skirmish: units take no orders but MARCH") {
  skirmish(R"(
    SPAWN dummy 1 0 0
    SPAWN dummy 2 1 0
    EXPECT REFUSED MOVE 1 0 1
    EXPECT REFUSED ATTACK 1 2
    EXPECT REFUSED USE 1 melee 2
    EXPECT REFUSED FACE 1 n)");
}

TEST_CASE("skirmish: a healer heals the most wounded, and nobody who is whole") {
  const Run played = skirmish(R"(
    DEFINE ability bandage target=ally range=3 pick=wounded: heal target by 10
    DEFINE unit medic can=bandage
    SPAWN medic 1 0 0 team=blue
    SPAWN dummy 2 1 0 team=blue hp=5 max_hp=10
    SPAWN dummy 3 2 0 team=blue hp=88 max_hp=100
    WAIT 9)");
  CHECK(played.lines_with("HEALED") ==
        R"([2] UNIT_HEALED sourceUnitId=1 targetUnitId=3 cause=bandage amount=10 targetHp=98
[3] UNIT_HEALED sourceUnitId=1 targetUnitId=2 cause=bandage amount=5 targetHp=10
[4] UNIT_HEALED sourceUnitId=1 targetUnitId=3 cause=bandage amount=2 targetHp=100
)");
}

TEST_CASE("skirmish: a summoned unit first acts in the next tick, and advances if its master does") {
  const std::string text = opening("skirmish") + R"(
    DEFINE ability call target=empty: summon dummy up to 1
    DEFINE unit caller speed=0 can=call
    SPAWN caller 1 0 5 team=blue order=advance
    SPAWN dummy 2 9 4 team=red
    WAIT 2)";
  CHECK(passes("VERSION 1\n" + text).lines_with("unitId=3") ==
        "[2] UNIT_SPAWNED unitId=3 unitType=Dummy x=0 y=4\n[3] UNIT_MOVED unitId=3 x=1 y=4\n");
  // The enemy is to the north, so south is the top of blue's map.
  CHECK(passes(text).lines_with("unitId=3") ==
        "[2] UNIT_SPAWNED unitId=3 unitType=Dummy x=0 y=6\n[3] UNIT_MOVED unitId=3 x=1 y=5\n");
}

TEST_CASE("skirmish: a hunter does not shoot with an enemy adjacent, and the built-ins never change form") {
  const Run played = skirmish(R"(
    SPAWN hunter 1 0 0 team=blue strength=1 agility=2 range=5 hp=999
    SPAWN werewolf 2 1 0 team=red
    SPAWN soldier 3 3 0 team=red
    WAIT 5)");
  CHECK(played.count("attackerUnitId=1 targetUnitId=2 damage=1 ") == 5);
  CHECK(played.count("ABILITY_USED") == 0);
}

}  // namespace
}  // namespace sandtable::engine_tests
