#include "core/script/log.hpp"

#include <fmt/format.h>

#include "core/script/state.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

TEST_CASE("log: every field is followed by a space, and a set-up command carries the last finished tick") {
  CHECK(skirmish("SPAWN dummy 7 1 2\nWAIT 10\nSET 7 x=3\nREMOVE 7").log ==
        "[1] MAP_CREATED width=12 height=12 \n"
        "[1] UNIT_SPAWNED unitId=7 unitType=Dummy x=1 y=2 \n"
        "[11] UNIT_EDITED unitId=7 x=3 y=2 \n"
        "[11] UNIT_REMOVED unitId=7 \n");
}

TEST_CASE("log: a vampire drinks before the counterattack lands") {
  CHECK(duel("DEFINE unit hero hp=50 max_hp=100 has=drain\nDEFINE unit foe has=reaper\nATTACK 1 2").lines_from(2) ==
        R"([2] UNIT_ATTACKED attackerUnitId=1 targetUnitId=2 damage=10 targetHp=90
[2] UNIT_HEALED sourceUnitId=1 targetUnitId=1 cause=drain amount=5 targetHp=55
[2] WATCH_STARTED unitId=2 targetUnitId=1
[2] UNIT_COUNTERATTACKED attackerUnitId=2 targetUnitId=1 damage=5 targetHp=50
)");
}

TEST_CASE("log: an ability, and each of its effects") {
  const Run played = duel(R"(
    RULE infection_converts on
    DEFINE spell hex mana=5: damage target by 3, recharge self by 2, give target undead, cure target of undead, infect target
    DEFINE unit hero mana=9 can=hex
    CAST 1 hex 2)");
  CHECK(played.lines_from(2) == R"([2] ABILITY_USED unitId=1 ability=hex x=2 y=1 mana=5
[2] UNIT_DAMAGED sourceUnitId=1 targetUnitId=2 cause=hex damage=3 targetHp=97
[2] UNIT_RECHARGED sourceUnitId=1 targetUnitId=1 cause=hex amount=2 targetMana=6
[2] STATE_GAINED unitId=2 kind=trait name=undead hp=97
[2] STATE_LOST unitId=2 kind=trait name=undead hp=97
[2] TYPE_CHANGED sourceUnitId=1 targetUnitId=2 cause=hex unitType=Hero
[2] TEAM_CHANGED sourceUnitId=1 targetUnitId=2 cause=hex team=blue
)");
}

TEST_CASE("log: numbers of every length") {
  std::vector<uint64_t> ids{0, 4'294'967'295, 1'234'567'890, 100'000'001};
  for (uint64_t power = 10; power <= 1'000'000'000; power *= 10) ids.insert(ids.end(), {power - 1, power});
  std::string text;
  std::string expected;
  for (const uint64_t id : ids) {
    text += fmt::format("SPAWN dummy {0} 0 0\nREMOVE {0}\n", id);
    expected += fmt::format("[1] UNIT_REMOVED unitId={}\n", id);
  }
  CHECK(skirmish(text).lines_with("REMOVED") == expected);
}

TEST_CASE("log: damage is shown in full, and never wraps") {
  CHECK(duel("DEFINE unit hero strength=1000000000: deal 1000000%; deal 1000000%\nATTACK 1 2")
            .count("damage=4000000000 targetHp=0 ") == 1);
  CHECK(squads(R"(
    SPAWN clubman 1 0 0 count=1000000000 melee_lethality=1000000000 melee_frequency=999999999
    SPAWN clubman 2 0 0 count=1000000000 defence=1000000000
    ATTACK 1 2)")
            .count("damage=999999999000000000000000000 killed=1000000000 left=0 ") == 1);
  CHECK(decimal(Wide{1} << 64) == "18446744073709551616");
}

TEST_CASE("log: steps read the same whether or not they are the first of their tick") {
  std::string text = "RULESET skirmish\nCREATE_MAP 4096 4096\n";
  const std::array<std::pair<uint32_t, int>, 6> marchers{
      {{5, 8}, {0, 98}, {999'999, 998}, {1'000'000, 1998}, {1000, 3007}, {4'294'967'295, 4092}}};
  std::string expected;
  for (const auto& [id, start] : marchers)
    text += fmt::format("SPAWN warrior {0} {1} {1}\nMARCH {0} 4095 4095\n", id, start);
  for (const int steps : {1, 2}) {
    for (const auto& [id, start] : marchers) {
      expected += fmt::format("[{0}] UNIT_MOVED unitId={1} x={2} y={2} \n", steps + 1, id, start + steps);
    }
  }
  const std::string log = passes(text + "WAIT 2").log;
  CHECK(log.substr(log.find("[2]")) == expected);
}

TEST_CASE("log: JSON Lines hold the same fields") {
  const Script script = parse("CREATE_MAP 3 3\nSPAWN_WARRIOR 1 0 0 5 2\nMARCH 1 -4 0");
  std::string lines;
  LogWriter writer(LogFormat::kJsonLines, [&](std::string_view piece) { lines += piece; });
  Playback(script).run(script, &writer, 0);
  writer.flush();
  CHECK(lines == R"({"tick":1,"event":"MAP_CREATED","width":3,"height":3}
{"tick":1,"event":"UNIT_SPAWNED","unitId":1,"unitType":"Warrior","x":0,"y":0}
{"tick":1,"event":"MARCH_STARTED","unitId":1,"x":0,"y":0,"targetX":-4,"targetY":0}
)");
}

TEST_CASE("hash: it follows the state, and not the way there") {
  const auto hash = [](std::string_view lines) { return state_hash(duel(lines).battle); };
  const std::string start = hash("");
  CHECK(hash("SET 1 x=5 hp=3\nSET 1 x=1 hp=100\nDEFINE unit unused") == start);
  for (const char* change : {"SET 1 x=0", "SET 1 hp=99", "SET 1 speed=1", "SET 1 team=red", "SET 1 mount=horse",
                             "SET 1 order=advance", "MARCH 1 0 0", "SEED 1", "WAIT 2", "REMOVE 2"}) {
    CHECK_MESSAGE(hash(change) != start, change);
  }
}

}  // namespace
}  // namespace sandtable::engine_tests
