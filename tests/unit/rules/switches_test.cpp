#include <set>

#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

TEST_CASE("RULE distance: euclidean rounds a range off, but neighbours stay adjacent") {
  const std::string corner = "SET 1 reach=5\nSET 2 x=5 y=5\n";
  duel(corner + "ATTACK 1 2");
  duel(corner + "RULE distance euclidean\nEXPECT REFUSED ATTACK 1 2\nSET 2 x=4\nATTACK 1 2");
  duel("RULE distance euclidean\nSET 2 y=2\nATTACK 1 2\nEXPECT 1 hp=95");
}

TEST_CASE("RULE damage_spread: a blow takes each value in the spread and no other, by the seed") {
  const std::string text = R"(
    RULE damage_spread 20
    DEFINE unit post hp=1000000 can=none
    SPAWN dummy 1 0 0 strength=100
    SPAWN post 2 1 0
    WAIT 1000
  )";
  const Run played = skirmish(text);
  int blows = 0;
  for (int damage = 80; damage <= 120; ++damage) {
    const int count = played.count("damage=" + std::to_string(damage) + " ");
    CHECK(count > 0);
    blows += count;
  }
  CHECK(blows == 1000);
  CHECK(skirmish(text + "SEED 0").log == played.log);
  CHECK(skirmish(text + "SEED 1").log != played.log);
}

TEST_CASE("RULE damage_spread: squads roll it too") {
  std::set<uint32_t> left;
  for (int seed = 0; seed < 30; ++seed) {
    left.insert(squads("SEED " + std::to_string(seed) + R"(
      RULE damage_spread 50
      SPAWN clubman 1 0 0 team=blue count=4
      SPAWN clubman 2 0 0 team=red
      ATTACK 1 2)")
                    .unit(2)
                    .hp());
  }
  CHECK(left == std::set<uint32_t>{7, 8, 9});
}

TEST_CASE("RULE target_lock") {
  const std::string weaker_comes =
      "SPAWN dummy 1 0 0 team=blue\nSPAWN dummy 2 1 0 team=red\nWAIT 1\n"
      "SPAWN dummy 3 0 1 team=red hp=50\nWAIT 1\n";
  skirmish(weaker_comes + "EXPECT 2 hp=80\nEXPECT 3 hp=50");
  skirmish("RULE target_lock off\n" + weaker_comes + "EXPECT 2 hp=90\nEXPECT 3 hp=40");
}

TEST_CASE("RULE dead_act") {
  const std::string last_blow = "SPAWN dummy 1 0 0\nSPAWN dummy 2 1 0 hp=10\nWAIT 2\n";
  skirmish(last_blow + "EXPECT 1 hp=90");
  skirmish("RULE dead_act off\n" + last_blow + "EXPECT 1 hp=100");
  const std::string kill = "SPAWN dummy 3 2 2 team=blue\nSPAWN dummy 4 9 9 team=red\nSET 2 hp=1\nATTACK 1 2\n";
  duel(kill + "MOVE 3 2 1");
  duel("RULE dead_act on\n" + kill + "EXPECT REFUSED MOVE 3 2 1\nWAIT 2\nMOVE 3 2 1");
}

TEST_CASE("RULE counterattack") {
  duel("RULE counterattack 0\nATTACK 1 2\nEXPECT 1 hp=100");
  duel("RULE counterattack 275\nATTACK 1 2\nEXPECT 1 hp=73\nEXPECT 2 hp=90");
  skirmish(
      "RULE counterattack 50\nSPAWN dummy 1 0 0\nSPAWN dummy 2 1 0 strength=20\nWAIT 1\nEXPECT 1 hp=70\nEXPECT 2 "
      "hp=85");
}

TEST_CASE("RULE steps") {
  const std::string cornered = "SPAWN dummy 1 0 0 team=blue\nSPAWN dummy 2 1 0 team=red\nSPAWN dummy 3 0 1 team=red\n";
  army(cornered + "EXPECT REFUSED MOVE 1 1 1\nRULE steps 8\nMOVE 1 3 3");
  skirmish("RULE steps 4\nSPAWN dummy 1 0 0\nMARCH 1 1 3\nWAIT 2\nEXPECT 1 x=0 y=2");
  squads("RULE steps 4\nSPAWN clubman 1 0 0 speed=2\nEXPECT REFUSED MOVE 1 2 1\nMOVE 1 1 1\nEXPECT 1 facing=s");
}

TEST_CASE("RULE mana_regen: at the start of the team's turn, up to the maximum") {
  duel(R"(
    RULE mana_regen 4
    SET 2 mana=0 max_mana=10
    END_TURN
    EXPECT 2 mana=4
    END_TURN
    EXPECT 2 mana=4
    WAIT 3
    EXPECT 2 mana=10)");
  skirmish("RULE mana_regen 4\nSPAWN dummy 1 0 0 mana=0 max_mana=10\nWAIT 2\nEXPECT 1 mana=8");
}

TEST_CASE("RULE mana_regen: the first turn of a battle has it too") {
  duel("RULE mana_regen 20\nDEFINE unit hero mana=0 max_mana=20 can=fireball\nCAST 1 fireball 2\nEXPECT 1 mana=0");
}

TEST_CASE("RULE infection_converts") {
  const std::string bite = "DEFINE unit hero can=melee,infect\nUSE 1 infect 2\n";
  duel(bite + "EXPECT 2 type=hero team=red");
  duel("RULE infection_converts on\n" + bite + "EXPECT outcome=victory winner=blue");
  duel("RULE infection_converts on\nSPAWN dummy 3 9 9 team=red\n" + bite + R"(
    EXPECT 2 team=blue
    EXPECT REFUSED MOVE 2 3 1
    END_TURN
    EXPECT REFUSED MOVE 2 3 1
    END_TURN
    MOVE 2 3 1)");
}

TEST_CASE("RULE pierce_limit") {
  const std::string clash = "SPAWN clubman 1 0 0 team=blue\nSPAWN clubman 2 0 0 team=red\nATTACK 1 2\n";
  squads("RULE pierce_limit 4\n" + clash + "EXPECT 2 count=5");
  squads("RULE pierce_limit 3\n" + clash + "EXPECT 2 count=10");
}

TEST_CASE("RULE turn_order") {
  duel("RULE turn_order reversed\nEXPECT REFUSED ATTACK 1 2\nATTACK 2 1\nEND_TURN\nATTACK 1 2");
  skirmish(
      "RULE turn_order reversed\nRULE dead_act off\nSPAWN dummy 1 0 0 hp=1\nSPAWN dummy 2 1 0 hp=1\nWAIT 1\nEXPECT 2 "
      "hp=1");
}

TEST_CASE("a RULE takes effect at its line, and --rule beats it") {
  const std::string text = duel_of("ATTACK 1 2\nRULE counterattack 100\nWAIT 2\nATTACK 1 2\n");
  passes(text + "EXPECT 1 hp=85");
  passes(text + "EXPECT 1 hp=96", 0, {.rules = {{Rule::kCounterattack, 20}}});
}

}  // namespace
}  // namespace sandtable::engine_tests
