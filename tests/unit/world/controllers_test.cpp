#include "tests/unit/world/maps.hpp"

namespace sandtable::world_tests {
namespace {

engine_tests::Run played(const std::string& text) { return engine_tests::passes(text, Playback::kNever); }

// Walls with a gap at one end and the other by turns.
std::string winding_map(std::string_view ruleset) {
  std::string text = fmt::format("RULESET {}\nCREATE_MAP 41 40\nCONTROL red passive\n", ruleset);
  for (int x = 1; x < 40; x += 2)
    text += fmt::format("PAINT wall {0} {1} {0} {2}\n", x, x % 4 == 1 ? 0 : 1, x % 4 == 1 ? 38 : 39);
  return text;
}

TEST_CASE("a route of any length is found in each ruleset and format") {
  for (const int version : {1, 2}) {
    const auto winner = [&](std::string_view ruleset, std::string_view units) {
      return played(fmt::format("VERSION {}\n{}{}", version, winding_map(ruleset), units)).winner();
    };
    const std::string duel = "SPAWN warrior 1 0 0 team=blue order=advance\nSPAWN warrior 2 40 0 team=red strength=1\n";
    CHECK(winner("skirmish", duel) == "blue");
    CHECK(winner("army", duel) == "blue");
    CHECK(winner("squads", "SPAWN knight 1 0 0 team=blue\nSPAWN clubman 2 40 0 team=red\n") == "blue");
  }
}

TEST_CASE("a marcher goes round a friend who holds the bridge, and up to an enemy who holds the only one") {
  const std::string river =
      "RULESET army\nCREATE_MAP 12 20\nCONTROL blue passive\nCONTROL red passive\nPAINT water 4 0 6 19\n"
      "PAINT bridge 4 1 6 1\nSPAWN warrior 1 0 1 team=blue\nSPAWN warrior 2 11 19 team=red\n";
  CHECK(played(river + "PAINT bridge 4 18 6 18\nSPAWN warrior 3 5 1 team=blue\nMARCH 1 11 1\n").unit(1).cell ==
        Cell{11, 1});
  CHECK(played(river + "SPAWN warrior 3 5 1 team=red strength=1\nMARCH 1 11 1\n").unit(1).cell == Cell{11, 1});
  const Battle head_on =
      played(river + "PAINT bridge 4 18 6 18\nSPAWN warrior 3 10 1 team=blue\nMARCH 1 11 1\nMARCH 3 0 0\n").battle;
  CHECK(head_on.tick < 100);
}

TEST_CASE("greedy goes for the enemy that it can come at") {
  const engine_tests::Run run = played(R"(RULESET army
CREATE_MAP 20 9
CONTROL red passive
PAINT water 2 0 6 4
PAINT none 4 2 4 2
SPAWN warrior 1 0 2 team=blue
SPAWN warrior 2 4 2 team=red
SPAWN warrior 3 19 8 team=red strength=1
)");
  CHECK_FALSE(run.unit(3).alive());
  CHECK(run.battle.outcome == Outcome::kIdle);
}

TEST_CASE("a shooter walks to where it can see, and shoots across water that it cannot cross") {
  const std::string map = "CREATE_MAP 14 14\nCONTROL red passive\nPAINT water 7 0 8 13\nPAINT wall 6 0 6 8\n";
  CHECK(played("RULESET army\n" + map + "SPAWN archer 1 0 0 team=blue\nSPAWN warrior 2 9 9 team=red\n").winner() ==
        "blue");
  CHECK(
      played("RULESET skirmish\n" + map + "SPAWN archer 1 0 0 team=blue order=advance\nSPAWN warrior 2 9 9 team=red\n")
          .winner() == "blue");
  CHECK(played("RULESET squads\n" + map + "SPAWN bowman 1 0 0 team=blue\nSPAWN clubman 2 9 9 team=red\n").winner() ==
        "blue");
  CHECK(
      played("RULESET squads\n" + map + "SPAWN longship 1 7 0 team=blue\nSPAWN clubman 2 10 12 team=red\n").winner() ==
      "blue");
}

TEST_CASE("greedy strikes from cover, and keeps off lava") {
  engine_tests::passes(R"(RULESET army
CREATE_MAP 9 9
CONTROL red passive
PAINT forest 4 5 4 5
SPAWN warrior 1 2 4 team=blue speed=5
SPAWN warrior 2 4 4 team=red
WAIT 1
EXPECT 1 x=4 y=5
)");
  const engine_tests::Run run = played(R"(RULESET army
CREATE_MAP 16 7
CONTROL red passive
PAINT lava 5 0 7 4
SPAWN warrior 1 0 1 team=blue
SPAWN warrior 2 15 1 team=red strength=0
)");
  CHECK(run.unit(1).hp() == 100);
  const std::string moat =
      "RULESET army\nCREATE_MAP 12 9\nCONTROL red passive\nSPAWN archer 1 2 1 team=blue\n"
      "SPAWN warrior 2 9 1 team=red\nPAINT lava 3 0 4 ";
  CHECK(played(moat + "5\n").unit(1).hp() == 80);
  CHECK(played(moat + "8\n").winner() == "blue");
}

TEST_CASE("greedy runs for its goal, bars the way to the enemy's, and hunts a king") {
  for (const auto& [ruleset, type] : {std::pair("army", "warrior"), {"squads", "knight"}}) {
    const std::string start =
        fmt::format("RULESET {}\nCREATE_MAP 20 12\nCONTROL blue hold\nPAINT water 9 0 9 9\n", ruleset);
    const engine_tests::Run capture = played(
        start +
        fmt::format(
            "PAINT flag 19 0 19 0\nSPAWN {0} 1 0 0 team=red\nSPAWN {0} 2 0 5 team=blue\nGOAL red: any red on flag\n",
            type));
    CHECK(capture.battle.muster.met == 0);
    const engine_tests::Run hunt = played(
        start +
        fmt::format("DEFINE trait king\nDEFINE {1} royal from {0} has=king {2}=1\nSPAWN {0} 1 0 0 team=red\n"
                    "SPAWN {0} 2 0 11 team=blue\nSPAWN royal 3 19 0 team=blue\nGOAL red: not any blue with king\n",
                    type, ruleset == std::string("army") ? "unit" : "design",
                    ruleset == std::string("army") ? "hp" : "count"));
    CHECK(hunt.battle.muster.met == 0);
    CHECK(hunt.unit(2).alive());
  }
  const engine_tests::Run guard = played(R"(RULESET army
CREATE_MAP 20 12
PAINT flag 10 1 10 1
SPAWN warrior 1 10 6 team=blue hp=300
SPAWN rogue 2 0 9 team=red
GOAL red: any red on flag
)");
  CHECK(guard.winner() == "blue");
}

TEST_CASE("random battles on random ground end, and leave nobody where it cannot be") {
  int decided = 0;
  constexpr int kBattles = 60;
  for (uint64_t seed = 0; seed < kBattles; ++seed) {
    const std::string_view ruleset = kRulesetNames[seed % 3];
    std::string text = fmt::format(
        "RULESET {}\nSEED {}\nCREATE_MAP 18 14\nPATCHES water 15%\nPATCHES forest 15%\nPATCHES wall 5% size=2\nPATCHES "
        "lava 4% size=2\n",
        ruleset, seed);
    const std::array types = ruleset == "squads" ? std::array{"bowman", "glider", "knight"}
                                                 : std::array{"archer", "warlock", "vampire mount=pegasus"};
    for (const std::string_view type : types) {
      const std::string_view name = type.substr(0, type.find(' '));
      for (const auto& [team, x] : {std::pair("blue", 0), {"red", 12}})
        text += fmt::format("SCATTER {} 2 {} 0 {} 13 team={} order=advance{}\n", name, x, x + 5, team,
                            type.substr(name.size()));
    }
    INFO(text);
    const Battle battle = played(text).battle;
    CHECK(battle.tick < 400);
    battle.for_each_living(
        [&](UnitIndex unit) { CHECK(battle.ground.bears(battle.units[unit].cell, battle.units[unit].travel)); });
    decided += battle.outcome == Outcome::kVictory ? 1 : 0;
  }
  CHECK(decided >= kBattles * 8 / 10);
}

}  // namespace
}  // namespace sandtable::world_tests
