#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

// What the foe loses to 15 damage of one kind, given the clauses of each.
uint32_t loss(const std::string& kind, const std::string& hero, const std::string& foe) {
  const Run hit = duel("DEFINE ability hit: damage target by 15 " + kind + "\nDEFINE unit hero can=hit" + hero +
                       "\nDEFINE unit foe has=undead" + foe + "\nUSE 1 hit 2");
  return 100 - hit.unit(2).hp();
}

TEST_CASE("modifiers: percents multiply and round down once, and flat changes follow") {
  CHECK(loss("", ": deal 50%", ": take 200%") == 15);
  CHECK(loss("", ": deal 150%; deal 150%", "") == 33);
  CHECK(loss("", ": deal +4", ": take 50%") == 11);
  CHECK(loss("", "", ": take -20") == 0);
}

TEST_CASE("modifiers: the product stays exact as it outgrows 32 and then 64 bits") {
  duel(R"(
    DEFINE unit hero strength=999999999 agility=43383507: strength 99%; strength 99%; strength 99%; strength 99%; strength 99%; strength 99%; agility 99%; agility 101%
    EXPECT 1 strength=941480148 agility=43379168)");
}

TEST_CASE("modifiers: one that names a kind or a trait applies to that alone") {
  CHECK(loss("physical", "", ": take physical -5; take magical -1") == 10);
  CHECK(loss("magical", "", ": take physical -5; take magical -1") == 14);
  CHECK(loss("pure", ": deal 200%", ": take -5") == 15);
  CHECK(loss("pure", "", ": take pure -5") == 10);
  CHECK(loss("", ": deal +1 against undead; deal +10 against cursed", "") == 16);
  CHECK(loss("", " has=cursed", ": take -1 against undead; take -10 against cursed") == 5);
}

TEST_CASE("modifiers: cast scales the spells of one school, and a spell's damage is magical") {
  duel(R"(
    DEFINE spell spark school=storm: damage target by 10
    DEFINE spell zap: damage target by 10
    DEFINE unit hero can=spark,zap: cast storm 250%
    DEFINE unit foe: take magical +1; take physical +7
    CAST 1 spark 2
    EXPECT 2 hp=74
    WAIT 2
    CAST 1 zap 2
    EXPECT 2 hp=63)");
}

TEST_CASE("modifiers: every stat can change, within its bounds") {
  duel(R"(
    DEFINE unit hero mana=10 agility=7 range=2: max_hp +20; max_mana 300%; strength 125%; agility +1; range +3; reach +1; speed -9
    DEFINE unit foe strength=1000000000: strength 900%; max_hp 0%
    EXPECT 1 hp=120 max_hp=120 mana=30 max_mana=30 strength=12 agility=8 range=5 reach=2 speed=0
    EXPECT 2 strength=4000000000 hp=1 max_hp=1)");
}

TEST_CASE("modifiers: a dodge avoids an attack whole, but no spell, and is still followed by the counterattack") {
  duel(R"(
    DEFINE spell zap: damage target by 7
    DEFINE unit hero can=melee,zap: on hit, kill target
    DEFINE unit foe: dodge 100%
    ATTACK 1 2
    EXPECT 1 hp=95
    EXPECT 2 hp=100
    WAIT 2
    CAST 1 zap 2
    EXPECT 2 hp=93)");
  const Run dance = skirmish(R"(
    DEFINE unit dancer hp=1000000 can=none: dodge 25%
    SPAWN dummy 1 0 0
    SPAWN dancer 2 1 0
    WAIT 2000)");
  // 500 are expected, with a standard deviation of 19.
  CHECK(dance.count("ATTACK_DODGED") > 440);
  CHECK(dance.count("ATTACK_DODGED") < 560);
}

TEST_CASE("modifiers: cannot and ignore") {
  duel("DEFINE unit hero: cannot move\nEXPECT REFUSED MOVE 1 0 1\nATTACK 1 2");
  duel("DEFINE unit hero: cannot act\nEXPECT REFUSED ATTACK 1 2\nMOVE 1 0 1");
  duel("DEFINE unit foe: cannot counterattack\nATTACK 1 2\nEXPECT 1 hp=100");
  duel("DEFINE unit foe can=none\nATTACK 1 2\nEXPECT 1 hp=100");
  duel("DEFINE unit hero: ignore counterattacks\nATTACK 1 2\nEXPECT 1 hp=100");
  duel(R"(
    DEFINE spell doom mana=5: give target wolf, kill target
    DEFINE unit hero mana=5 can=doom
    DEFINE unit foe: ignore spells
    CAST 1 doom 2
    EXPECT 1 mana=0
    EXPECT 2 hp=100)");
}

TEST_CASE("modifiers: an aura follows its bearer, does not stack, and dies with it") {
  duel(R"(
    DEFINE status bold: strength +5
    DEFINE status cowed: strength -3
    DEFINE unit captain: aura bold for allies within 2; aura cowed for enemies within 1
    SPAWN captain 3 3 2 team=blue
    SPAWN captain 4 1 3 team=blue
    EXPECT 1 strength=15
    EXPECT 2 strength=7
    EXPECT 3 strength=15
    MOVE 3 4 2
    EXPECT 1 strength=15
    EXPECT 2 strength=10
    REMOVE 4
    EXPECT 1 strength=10)");
}

TEST_CASE("statuses: a poison ticks at the start of three of its bearer's turns, and a new dose restarts it") {
  const std::string poisoned = R"(
    DEFINE status poisoned turns=3: on turn, damage self by 5
    DEFINE ability spit: give target poisoned
    DEFINE unit hero can=spit
    USE 1 spit 2
    EXPECT 2 hp=100
    END_TURN
    EXPECT 2 hp=95
    END_TURN
  )";
  duel(poisoned + "WAIT 20\nEXPECT 2 hp=85");
  duel(poisoned + "USE 1 spit 2\nWAIT 20\nEXPECT 2 hp=80");
}

TEST_CASE("statuses: a stun costs one turn, in an army and in a skirmish") {
  const std::string stun = R"(
    DEFINE status stunned turns=1: cannot move; cannot act
    DEFINE ability bash mana=1: give target stunned
    DEFINE unit hero mana=1 can=bash
  )";
  duel(stun + "USE 1 bash 2\nEND_TURN\nEXPECT REFUSED MOVE 2 3 1\nEXPECT REFUSED ATTACK 2 1\nWAIT 2\nATTACK 2 1");
  skirmish(stun + "SPAWN hero 1 0 0\nSPAWN dummy 2 1 0\nWAIT 4\nEXPECT 1 hp=70");
  skirmish(stun + "SPAWN dummy 2 1 0\nSPAWN hero 1 0 0\nWAIT 4\nEXPECT 1 hp=70");
}

TEST_CASE("statuses: a change of max_hp keeps the share of HP, rounding up") {
  duel(R"(
    DEFINE status shrunk turns=1: max_hp 30%
    DEFINE ability hex: give target shrunk
    DEFINE unit hero can=hex
    SET 2 hp=55
    USE 1 hex 2
    EXPECT 2 hp=17 max_hp=30
    WAIT 2
    EXPECT 2 hp=57 max_hp=100)");
}

// Each trigger here is named after its moment, and leaves that name in the log.
std::string moments(const std::string& lines) {
  const Run played = duel(R"(
    DEFINE unit hero can=melee,zap,bolt has=attack,hit,kill
    DEFINE unit foe can=none has=struck,hurt,death
    DEFINE spell zap: damage target by 10
    DEFINE ability bolt attack=shot: damage target by 10
    DEFINE trait attack: on attack, damage self by 0
    DEFINE trait hit: on hit, damage self by 0
    DEFINE trait kill: on kill, damage self by 0
    DEFINE trait struck: on struck, damage self by 0
    DEFINE trait hurt: on hurt, damage self by 0
    DEFINE trait death: on death, damage target by 0
  )" + lines);
  std::string names;
  for (size_t at = played.log.find("cause="); at != std::string::npos; at = played.log.find("cause=", at)) {
    at += std::string_view("cause=").size();
    names += played.log.substr(at, played.log.find(' ', at) + 1 - at);
  }
  return names;
}

TEST_CASE("triggers: which of them a blow, a shot and a spell set off, and in what order") {
  CHECK(moments("ATTACK 1 2") == "attack hit struck hurt ");
  CHECK(moments("USE 1 bolt 2") == "attack hit hurt ");
  CHECK(moments("CAST 1 zap 2") == "attack zap hurt ");
  CHECK(moments("SET 1 strength=0\nATTACK 1 2") == "attack hit struck ");
  CHECK(moments("SET 2 hp=10\nATTACK 1 2") == "attack hit death kill ");
}

TEST_CASE("triggers: every living watcher hears of a death, by any hand") {
  duel(R"(
    DEFINE ability mark range=9: watch target
    DEFINE unit seer hp=10 max_hp=100 can=mark: on watched_death, heal self by 30% of target max_hp
    SPAWN seer 3 5 5 team=blue
    SPAWN seer 4 6 5 team=blue
    SPAWN seer 5 7 5 team=blue
    USE 3 mark 2
    USE 4 mark 2
    SET 2 hp=1
    ATTACK 1 2
    EXPECT 3 hp=40
    EXPECT 4 hp=40
    EXPECT 5 hp=10)");
}

TEST_CASE("triggers: a mine goes off when an enemy ends a move near it, or is near as its turn starts") {
  const std::string mine = R"(
    DEFINE unit mine can=none: on enemy within 1, damage target by 30, kill self
    SPAWN mine 3 1 4 team=red
    SPAWN mine 4 0 2 team=blue
  )";
  duel(mine + "MOVE 1 1 3\nEXPECT 1 hp=70\nEXPECT 3 dead\nEXPECT 4 hp=100");
  duel(mine + "SET 1 y=3\nEXPECT 1 hp=100\nEND_TURN\nEXPECT 1 hp=70");
  duel(mine + "MOVE 1 1 2\nWAIT 4\nEXPECT 1 hp=100");
}

TEST_CASE("triggers: a slime's death leaves two, so its team has not lost") {
  duel(R"(
    DEFINE unit foe hp=1: on death, summon 2 dummy
    ATTACK 1 2
    EXPECT outcome=unfinished
    EXPECT 3 team=red x=2 y=1
    EXPECT 4 team=red x=2 y=0
    END_TURN
    ATTACK 3 1)");
}

TEST_CASE("triggers: a loop fizzles 32 deep, with an event and a warning") {
  const Run loop = duel(R"(
    DEFINE unit hero: on hurt, damage target by 1; ignore counterattacks
    DEFINE unit foe from hero
    ATTACK 1 2
    EXPECT 1 hp=84
    EXPECT 2 hp=74)");
  CHECK(loop.lines_with("FIZZLED") == "[2] EFFECTS_FIZZLED unitId=2 limit=trigger_depth\n");
  CHECK(loop.messages(Diagnostic::Severity::kWarning) == "triggers went 32 deep, and the rest fizzled");
}

TEST_CASE("triggers: one action sets off at most 10,000") {
  const Run storm = duel(R"(
    DEFINE unit hero hp=1000000: on hurt, damage target by 1, damage target by 1; ignore counterattacks
    DEFINE unit foe from hero
    ATTACK 1 2)");
  CHECK(storm.count("UNIT_DAMAGED") == 2 * 10'000);
  CHECK(storm.count("EFFECTS_FIZZLED") == 1);
}

TEST_CASE("triggers: a summoning fizzles when the ids run out") {
  const Run last = duel(R"(
    DEFINE unit foe hp=1: on death, summon 2 dummy
    SPAWN dummy 4294967294 9 9 team=red
    ATTACK 1 2
    EXPECT 4294967295 team=red)");
  CHECK(last.lines_with("FIZZLED") == "[2] EFFECTS_FIZZLED unitId=2 limit=unit_limit\n");
}

}  // namespace
}  // namespace sandtable::engine_tests
