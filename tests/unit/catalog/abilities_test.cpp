#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

// The hero can do only `act`, which these words define.
Run acting(const std::string& definition, const std::string& lines) {
  return duel("DEFINE unit hero mana=50 can=act\nDEFINE " + definition + "\n" + lines);
}

TEST_CASE("ability keys: target says whom it is for") {
  const std::string friend_3 = "SPAWN dummy 3 1 2 team=blue\n";
  acting("ability act: damage target by 1",
         friend_3 + "EXPECT REFUSED USE 1 act 1\nEXPECT REFUSED USE 1 act 3\nUSE 1 act 2");
  acting("ability act target=ally: damage target by 1",
         friend_3 + "EXPECT REFUSED USE 1 act 2\nUSE 1 act 1\nEXPECT 1 hp=99");
  acting("ability act target=other: damage target by 1",
         friend_3 + "EXPECT REFUSED USE 1 act 1\nUSE 1 act 3\nEXPECT 3 hp=99");
  acting("ability act target=self: damage target by 1", "EXPECT REFUSED USE 1 act 2\nUSE 1 act\nEXPECT 1 hp=99");
  acting("ability act target=cell: damage target by 1", "EXPECT REFUSED USE 1 act 3 1\nUSE 1 act 2 1\nEXPECT 2 hp=99");
  acting("ability act target=empty: summon dummy",
         "EXPECT REFUSED USE 1 act 2 1\nUSE 1 act 0 0\nEXPECT 3 x=0 y=0 team=blue");
}

TEST_CASE("ability keys: range and min_range, as numbers and as stats") {
  const std::string ring = R"(
    EXPECT REFUSED USE 1 act 2
    SET 2 x=3
    EXPECT REFUSED USE 1 act 2
    SET 2 x=6
    EXPECT REFUSED USE 1 act 2
    SET 2 x=4
    USE 1 act 2
    WAIT 2
    SET 2 x=5 y=5
    USE 1 act 2
    EXPECT 2 hp=98)";
  acting("ability act min_range=3 range=4: damage target by 1", ring);
  acting("ability act min_range=reach+2 range=speed+1: damage target by 1", ring);
  acting("ability act min_range=speed range=range-2: damage target by 1", "SET 1 range=6" + ring);
}

TEST_CASE("ability keys: mana is paid even when the chance fails") {
  const Run failed = acting("ability act mana=25 chance=0: damage target by 1", R"(
    USE 1 act 2
    WAIT 2
    USE 1 act 2
    WAIT 2
    EXPECT REFUSED USE 1 act 2
    EXPECT 1 mana=0 max_mana=50
    EXPECT 2 hp=100)");
  CHECK(failed.count("CHANCE_FAILED unitId=1 cause=act") == 2);
}

TEST_CASE("ability keys: unless and engaged forbid its use") {
  acting("ability act unless=undead: damage target by 1", "DEFINE unit foe has=undead\nEXPECT REFUSED USE 1 act 2");
  acting("ability act from infect unless=none", "DEFINE unit foe has=cursed\nUSE 1 act 2\nEXPECT 2 type=hero");
  acting("ability act range=3 engaged=off: damage target by 1", "EXPECT REFUSED USE 1 act 2\nMOVE 1 0 1\nUSE 1 act 2");
}

TEST_CASE("ability keys: only an attack answers to ATTACK, and only melee draws a counterattack") {
  acting("ability act attack=melee: damage target by 7", "ATTACK 1 2\nEXPECT 1 hp=95\nEXPECT 2 hp=93");
  acting("ability act attack=shot: damage target by 7", "ATTACK 1 2\nEXPECT 1 hp=100\nEXPECT 2 hp=93");
  acting("ability act from melee attack=off",
         "EXPECT REFUSED ATTACK 1 2\nUSE 1 act 2\nEXPECT 1 hp=100\nEXPECT 2 hp=90");
}

// In a skirmish, 2 is the nearest, 3 has the least HP, and 4 has lost the most.
Run picking(const std::string& keys, const std::string& lines) {
  return skirmish("DEFINE ability act range=5 " + keys + R"(: damage target by 1
    DEFINE unit hero can=act
    SPAWN hero 1 0 0 team=blue
    SPAWN dummy 2 2 0 team=red hp=100
    SPAWN dummy 3 3 0 team=red hp=70
    SPAWN dummy 4 4 0 team=red hp=80 max_hp=200
  )" + lines);
}

TEST_CASE("ability keys: pick and auto say how a skirmisher uses it") {
  picking("pick=nearest", "WAIT 1\nEXPECT 2 hp=99");
  picking("pick=weakest", "WAIT 1\nEXPECT 3 hp=69");
  picking("pick=wounded", "WAIT 1\nEXPECT 4 hp=79");
  CHECK(picking("auto=off", "WAIT 3").lines_from(2) == "");
  const Run random = picking("pick=random attack=shot lock=off", "WAIT 60");
  for (const char* target : {"targetUnitId=2", "targetUnitId=3", "targetUnitId=4"}) CHECK(random.count(target) >= 10);
}

TEST_CASE("ability keys: lock keeps an attack on its last target") {
  const std::string nearer = "WAIT 1\nSET 2 x=5\nWAIT 1\n";
  picking("attack=shot", nearer + "EXPECT 2 hp=98");
  picking("attack=shot lock=off", nearer + "EXPECT 2 hp=99\nEXPECT 3 hp=69");
}

TEST_CASE("effects: an amount is a number, a stat of either party, or a share of what was dealt") {
  acting("ability act: damage target by 150% of strength", "USE 1 act 2\nEXPECT 2 hp=85");
  acting("ability act: damage target by 33% of target hp", "SET 2 hp=50\nUSE 1 act 2\nEXPECT 2 hp=34");
  acting("ability act: damage target by mana, damage self by target speed",
         "USE 1 act 2\nEXPECT 2 hp=50\nEXPECT 1 hp=97");
  acting("ability act: damage target by 500, heal self by 50% of dealt",
         "SET 1 hp=1\nSET 2 hp=41\nUSE 1 act 2\nEXPECT 1 hp=21");
}

TEST_CASE("effects: heal and recharge stop at the maximum, and raise nobody") {
  acting("ability act target=self: heal self by 30, recharge self by 30", R"(
    SET 1 hp=60 mana=30
    USE 1 act
    EXPECT 1 hp=90 mana=50
    WAIT 2
    USE 1 act
    EXPECT 1 hp=100)");
  acting("ability act: kill target, heal target by 30", "USE 1 act 2\nEXPECT 2 dead");
}

TEST_CASE("effects: give, cure and toggle") {
  const std::string states = "DEFINE status slow: speed -2\nDEFINE form big: strength +5\n";
  acting("ability act: give target slow", states + "USE 1 act 2\nWAIT 20\nEXPECT 2 speed=1");
  acting("ability act: give target slow, give target slow", states + "USE 1 act 2\nEXPECT 2 speed=1");
  acting("ability act: give target slow, cure target of slow", states + "USE 1 act 2\nEXPECT 2 speed=3");
  acting("ability act: toggle target big", states + R"(
    SET 2 form=wolf
    USE 1 act 2
    EXPECT 2 form=big strength=15 hp=100
    WAIT 2
    USE 1 act 2
    EXPECT 2 form=none strength=10)");
}

TEST_CASE("effects: a change of type keeps HP, strength, mount and statuses, and drops the form") {
  acting("ability act: give target weak, turn target into toad", R"(
    DEFINE status weak: strength -1
    DEFINE unit toad hp=5 strength=1 speed=1 mana=9
    DEFINE mount pony cost=5: speed +4
    SET 2 hp=61 mount=pony
    SET 2 form=wolf
    USE 1 act 2
    EXPECT 2 type=toad team=red hp=61 max_hp=100 strength=9 speed=5 mana=9 mount=pony form=none)");
}

TEST_CASE("effects: summons take the nearest free cells and new ids, up to their limit, and wait a turn") {
  acting("ability act target=empty: summon 2 dummy up to 3", R"(
    SPAWN dummy 40 9 9 team=red
    USE 1 act 0 0
    EXPECT 41 x=0 y=0 team=blue
    EXPECT 42 x=1 y=0
    EXPECT REFUSED MOVE 41 0 1
    WAIT 2
    USE 1 act 1 2
    EXPECT 43 x=1 y=2
    EXPECT REFUSED REMOVE 44
    WAIT 2
    EXPECT REFUSED USE 1 act 0 2
    REMOVE 41
    USE 1 act 0 2
    EXPECT 44 x=0 y=2)");
}

TEST_CASE("effects: each area takes in its own kind of unit, within its radius") {
  const auto hurt = [](const std::string& who) {
    const Run blast = acting("ability act target=cell: damage " + who + " within 1 by 5",
                             "SPAWN dummy 3 1 3 team=blue\nSPAWN dummy 4 4 2 team=red\nUSE 1 act 2 2");
    std::string ids;
    for (const UnitId id : {1, 2, 3, 4}) ids += blast.unit(id).hp() == 95 ? std::to_string(id) : "";
    return ids;
  };
  CHECK(hurt("enemies") == "2");
  CHECK(hurt("allies") == "13");
  CHECK(hurt("others") == "23");
  CHECK(hurt("everyone") == "123");
}

TEST_CASE("effects: a chance is rolled for each recipient") {
  const Run blast = acting("ability act target=self: kill enemies within 11 with chance 25%",
                           "SCATTER dummy 119 0 2 11 11 team=red\nUSE 1 act");
  CHECK(blast.count("UNIT_DIED") + blast.count("CHANCE_FAILED") == 120);
  // 30 are expected, with a standard deviation of 4.7.
  CHECK(blast.count("UNIT_DIED") > 15);
  CHECK(blast.count("UNIT_DIED") < 45);
}

}  // namespace
}  // namespace sandtable::engine_tests
