#include <set>

#include "core/assets.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

Run played(std::string_view name, const std::string& more = "") {
  return passes(example(name) + more, Playback::kNever);
}

TEST_CASE("examples: each has a title, one note, and blue against red; those to be watched end in a victory") {
  int count = 0;
  for (const Asset& asset : assets()) {
    if (!asset.path.starts_with("examples/")) continue;
    INFO(asset.path);
    ++count;
    const Script script = parse(asset.text);
    CHECK(!script.title.empty());
    CHECK(script.notes.size() == 1);
    REQUIRE(script.diagnostics.empty());
    Playback playback(script);
    REQUIRE(playback.run(script, nullptr, 0));
    const Teams& teams = playback.battle().teams;
    REQUIRE(teams.size() == 2);
    CHECK(teams.name(0) + " " + teams.name(1) == "blue red");
    if (teams.controller(0) == Controller::kHuman || script.units_placed > 1000) continue;
    Work work;
    playback.finish(nullptr, work);
    CHECK(playback.battle().outcome == Outcome::kVictory);
    CHECK(playback.diagnostics().empty());
  }
  CHECK(count >= 12);
}

TEST_CASE("examples: those of other games say whose rules they are, and can be won") {
  for (const char* name : {"wesnoth", "heroes", "fire-emblem", "advance-wars", "d20", "risk", "axis-and-allies",
                           "twilight-imperium", "into-the-breach"}) {
    INFO(name);
    CHECK(parse(example(name)).notes.at(0).starts_with("After "));
    bool won = false;
    for (uint64_t seed = 0; seed < 8 && !won; ++seed) {
      won = passes(example(name) + "CONTROL blue tactician\n", Playback::kNever, {.seed = seed}).winner() == "blue";
    }
    CHECK(won);
  }
  CHECK(played("into-the-breach", "CONTROL blue tactician\n").battle.round == 2);
}

TEST_CASE("examples: the three army boards show every built-in type between them") {
  std::set<std::string> shown;
  for (const int side : {8, 16, 24}) {
    const Battle battle = passes(example("army-" + std::to_string(side))).battle;
    CHECK((battle.board.width() == side && battle.board.height() == side));
    for (const Unit& unit : battle.units) shown.insert(battle.catalog->types[unit.type].name);
  }
  const Script built_in = parse("RULESET army");
  for (const UnitType& type : built_in.catalog->types.items) {
    if (!type.squad()) CHECK_MESSAGE(shown.contains(type.name), type.name);
  }
}

TEST_CASE("examples: the fronts of the hundred thousand meet within five ticks") {
  const Script script = parse(example("hundred-thousand"));
  Playback playback(script);
  REQUIRE(playback.run(script, nullptr, 5));
  CHECK(playback.battle().units.size() == 100'000);
  CHECK(playback.battle().activity.attack != 0);
}

TEST_CASE("examples: ten against ten goes as in the source") {
  const Run fight = played("ten-against-ten");
  std::string standing;
  for (size_t at = fight.log.find("left="); at != std::string::npos; at = fight.log.find("left=", at + 1)) {
    standing += fight.log.substr(at + 5, 2);
  }
  CHECK(standing == "5 7 4 3 1 3 2 0 ");
}

TEST_CASE("examples: what the notes promise is so") {
  CHECK(played("tower").winner() == "blue");
  CHECK(played("tower", "REMOVE 3\nREMOVE 4\nREMOVE 5").winner() == "red");
  CHECK(played("medic").winner() == "blue");
  CHECK(played("pass").winner() == "blue");
  CHECK(played("pass", "PAINT none 6 0 11 8").winner() == "red");
  const Run raid = played("army-8");
  CHECK(raid.count("kind=form name=wolf") > 0);
  CHECK(raid.count("UNIT_HEALED sourceUnitId=11 targetUnitId=11") > 0);
  CHECK(played("army-16").winner() == "blue");
  CHECK(played("army-16", "RULE mana_regen 20").winner() == "red");
  CHECK(played("champions").winner() == "blue");
  CHECK(played("champions", "REMOVE 3").winner() == "blue");
  CHECK(played("champions", "REMOVE 2").winner() == "red");
  CHECK(played("flanking", "CONTROL red greedy").winner() == "red");
  CHECK(played("army-24", "RULE infection_converts on").count("TEAM_CHANGED") > 0);
  CHECK(played("offline-defender").winner() == "blue");
  CHECK(played("offline-defender", "CONTROL red hold").winner() == "red");
  CHECK(played("thousand-against-a-tank").winner() == "red");
  CHECK(played("thousand-against-a-tank", "RULE pierce_limit 12").winner() == "blue");
  const Run flanking = played("flanking");
  CHECK(flanking.winner() == "blue");
  CHECK(flanking.count("side=flank") + flanking.count("side=rear") >= 3);
  CHECK(played("flanking", "SET 11 defence=16\nSET 12 defence=16\nSET 13 defence=16").winner() != "blue");
}

// The solution wins, in the format that the gallery opens it in. Greedy in the player's place loses, and so does
// passing every turn.
void check_puzzle(std::string_view name, const std::string& solution) {
  passes("VERSION 2\n" + example(name) + solution + "\nEXPECT outcome=victory winner=blue");
  CHECK(played(name).winner() == "red");
  passes(example(name) + "WAIT 100\nEXPECT outcome=victory winner=red");
}

TEST_CASE("puzzles: the ritual") {
  check_puzzle("puzzle-ritual", R"(
    MOVE 1 3 2
    CAST 1 fireball 12
    MOVE 2 2 4
    CAST 2 fireball 11
    MOVE 3 4 4
    ATTACK 3 13
    MOVE 4 1 3
    ATTACK 4 13)");
}

TEST_CASE("puzzles: the unburnable") {
  check_puzzle("puzzle-bite", R"(
    MOVE 3 4 2
    USE 3 infect 11
    MOVE 1 2 1
    CAST 1 fireball 11
    MOVE 2 2 4
    CAST 2 fireball 11)");
}

TEST_CASE("puzzles: powder kegs") {
  check_puzzle("puzzle-powder", R"(
    MOVE 1 2 6
    WAIT 2
    MOVE 1 3 7
    WAIT 2
    ATTACK 1 12)");
}

TEST_CASE("puzzles: look behind you") {
  check_puzzle("puzzle-turn", R"(
    MOVE 3 6 4
    ATTACK 3 11
    MOVE 4 3 4
    ATTACK 4 12
    MOVE 1 3 2
    ATTACK 1 11
    MOVE 2 5 6
    ATTACK 2 12)");
}

}  // namespace
}  // namespace sandtable::engine_tests
