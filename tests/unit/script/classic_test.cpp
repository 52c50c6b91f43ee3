#include "core/history/session.hpp"
#include "core/script/state.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

// The RULE lines that the importer writes out. With them the file must play the same, and need no guess.
std::string guesses(const std::string& text, size_t warnings) {
  const std::string preamble = parse(text).preamble;
  const Run classic = passes(text, Playback::kNever);
  const Run stored = passes(preamble + text, Playback::kNever);
  CHECK(classic.diagnostics.size() == warnings);
  CHECK(stored.diagnostics.empty());
  CHECK(stored.log == classic.log);
  CHECK(state_hash(stored.battle) == state_hash(classic.battle));
  REQUIRE(preamble.starts_with("RULESET skirmish\n"));
  REQUIRE(preamble.ends_with("VERSION 1\n"));
  return preamble.substr(0, preamble.find("VERSION")).substr(preamble.find('\n') + 1);
}

std::string on_map(const char* lines) { return std::string("CREATE_MAP 10 8\n") + lines; }

TEST_CASE("classic: a plain file needs no guess") {
  const std::string text = on_map("SPAWN_WARRIOR 1 0 0 5 2\nSPAWN_ARCHER 2 9 7 10 3 4 5\n");
  CHECK(guesses(text, 0) == "");
  passes(text + "EXPECT 1 hp=5 max_hp=5 strength=2 team=1\nEXPECT 2 hp=10 agility=3 strength=4 range=5");
}

TEST_CASE("classic: WAIT and SPAWN_ARCHER together mean the early edition") {
  const std::string text = on_map("SPAWN_ARCHER 1 0 0 10 3 4 5\nSPAWN_ARCHER 2 9 0 10 3 4 5\nWAIT 1\n");
  CHECK(guesses(text, 1) == "RULE archer_order early\n");
  passes(text + "EXPECT 1 strength=3 range=4 agility=5");
  passes(text + "EXPECT 1 agility=3 strength=4 range=5", 0, {.rules = {{Rule::kArcherOrder, 0}}});
  CHECK(guesses(on_map("SPAWN_WARRIOR 1 0 0 5 2\nWAIT 1"), 0) == "");
}

TEST_CASE("classic: an archer that cannot shoot gets a warning that names the rule") {
  CHECK(passes(on_map("SPAWN_ARCHER 1 0 0 10 3 4 1"))
            .messages(Diagnostic::Severity::kWarning)
            .contains("RULE archer_order"));
}

TEST_CASE("classic: a cell at the width or height makes the edges inclusive") {
  CHECK(guesses(on_map("SPAWN_WARRIOR 1 10 0 5 2\nSPAWN_WARRIOR 2 0 8 5 2"), 1) == "RULE edges inclusive\n");
  const std::string march = on_map("SPAWN_WARRIOR 1 0 0 5 2\nMARCH 1 10 8\nWAIT 10\n");
  CHECK(guesses(march, 1) == "RULE edges inclusive\n");
  CHECK(passes(march + "EXPECT 1 x=10 y=8").count("MAP_CREATED width=10 height=8 ") == 1);
  CHECK(errors_of("RULESET skirmish\n" + march).starts_with("(10, 8) is off the map"));
  CHECK(errors_of(on_map("SPAWN_WARRIOR 1 11 0 5 2")).starts_with("(11, 0) is off the map"));
}

TEST_CASE("classic: a march further out heads for the nearest cell, and is logged as typed") {
  const std::string text = on_map("SPAWN_WARRIOR 1 0 5 5 2\nMARCH 1 99 -3\nWAIT 20\n");
  CHECK(guesses(text, 1) == "RULE march_outside clamp\n");
  CHECK(passes(text).lines_with("MARCH") ==
        "[1] MARCH_STARTED unitId=1 x=0 y=5 targetX=99 targetY=-3\n[10] MARCH_ENDED unitId=1 x=9 y=0\n");
  CHECK(errors_of("RULE march_outside error\n" + text).starts_with("(99, -3) is off the map"));
}

TEST_CASE("classic: a swordsman or a hunter means the later edition, with no warning") {
  CHECK(guesses(on_map("SPAWN_SWORDSMAN 1 0 0 5 2"), 0) == "RULE dead_act off\n");
  const std::string hunter = on_map("SPAWN_HUNTER 1 0 0 10 3 4 5\nWAIT 1\n");
  CHECK(guesses(hunter, 0) == "RULE dead_act off\n");
  passes(hunter + "EXPECT 1 type=hunter agility=3 strength=4 range=5");
}

TEST_CASE("classic: where it matters whether the dead act, a note names the rule") {
  const auto note = [](const std::string& text) { return passes(text).messages(Diagnostic::Severity::kNote); };
  const std::string duel = on_map("SPAWN_SWORDSMAN 1 0 0 7 4\nSPAWN_SWORDSMAN 2 1 1 7 4\n");
  CHECK(note(duel).contains("use RULE dead_act on, which changes this battle from tick 3"));
  CHECK(guesses(duel, 1) == "RULE dead_act off\n");
  CHECK(note("RULE dead_act off\n" + duel).empty());
  // The loser has had its blow by then.
  CHECK(note(on_map("SPAWN_SWORDSMAN 1 0 0 7 1\nSPAWN_SWORDSMAN 2 1 1 7 4\n")).empty());
  const std::string endless = on_map("SPAWN_SWORDSMAN 1 0 0 9999999 1\nSPAWN_SWORDSMAN 2 1 1 9999999 1\n");
  CHECK(note(endless).contains("may change this battle"));
}

TEST_CASE("classic: a swordsman rends so many times in a thousand, in place of its blow") {
  const auto duel = [](const char* chance) {
    return on_map("SPAWN_SWORDSMAN 1 0 0 9 1 ") + chance + " 7\nSPAWN_SWORDSMAN 2 1 0 100000 0\n";
  };
  const auto rendings = [&](const char* chance) {
    const Run run = passes(duel(chance) + "WAIT 2000");
    CHECK(run.diagnostics.empty());
    CHECK(run.count("damage=7 ") + run.count("damage=1 ") == 2000);
    return run.count("damage=7 ");
  };
  CHECK(rendings("0") == 0);
  CHECK(rendings("1000") == 2000);
  CHECK(std::abs(rendings("255") - 510) < 70);
  CHECK(guesses(duel("500") + "WAIT 9", 0) == "RULE dead_act off\n");
  CHECK(errors_of(duel("1001")).contains("limit for chance, which is 1000"));
  CHECK(errors_of(on_map("SPAWN_SWORDSMAN 1 0 0 9 1 500")).starts_with("rending is missing"));
  CHECK(errors_of("DEFINE stat chance\n" + duel("500")).contains("rend"));
  CHECK(errors_of(on_map("SPAWN_WARRIOR 1 0 0 9 1 500 7")).contains("one word too many"));
}

TEST_CASE("classic: poison comes in place of the shot, over five turns, as the hunter's damage") {
  for (const int poison : {1, 4, 7, 25}) {
    CAPTURE(poison);
    const std::string start =
        on_map("SPAWN_HUNTER 1 0 0 9 50 1 4 1000 ") + std::to_string(poison) + "\nSPAWN_WARRIOR 2 3 0 200 0\n";
    const Run one = passes(start + "WAIT 1\nSET 1 range=0\nWAIT 4\nEXPECT 2 hp=" + std::to_string(200 - poison) +
                           "\nWAIT 9\nEXPECT 2 hp=" + std::to_string(200 - poison));
    CHECK(one.count("UNIT_DAMAGED sourceUnitId=1 targetUnitId=2 ") == std::min(poison, 5));
    CHECK(one.count("UNIT_ATTACKED") + one.count("STAT_SET") + one.count("CHANCE_FAILED") == 0);
    passes(start + "WAIT 3\nSET 1 range=0\nWAIT 9\nEXPECT 2 hp=" + std::to_string(200 - (3 * poison)));
  }
  passes(on_map("SPAWN_HUNTER 1 0 0 9 50 1 4 0 7\nSPAWN_WARRIOR 2 3 0 200 0\nWAIT 2\nEXPECT 2 hp=100"));
}

TEST_CASE("classic: poison doubles in a turn of rending, whoever acts first") {
  const std::string hunter = "SPAWN_HUNTER 1 0 0 9 50 1 4 1000 10\n";
  const std::string victim = "SPAWN_WARRIOR 2 3 0 200 0\n";
  const std::string swordsman = "SPAWN_SWORDSMAN 3 4 0 9 0 0 30\nSET 3 team=1\n";
  const std::array orders{hunter + victim + swordsman, hunter + swordsman + victim};
  for (const std::string& units : orders) {
    passes(
        on_map("") + units +
        "WAIT 1\nSET 1 range=0\nEXPECT 2 hp=198\nSET 3 chance=1000\nWAIT 1\nEXPECT 2 hp=164\n"
        "SET 3 chance=0\nWAIT 2\nEXPECT 2 hp=160\nSET 3 chance=1000\nWAIT 1\nEXPECT 2 hp=126\nWAIT 1\nEXPECT 2 hp=96");
  }
}

TEST_CASE("classic: the edition with chances can be typed into a battle under way") {
  Session session;
  REQUIRE(session.exec("CREATE_MAP 4 4").ok());
  REQUIRE(session.exec("SPAWN_SWORDSMAN 1 0 0 9 1 1000 6").ok());
  REQUIRE(session.exec("SPAWN_HUNTER 2 1 0 12 2 1 3 0 5\nWAIT 1").ok());
  session.settle();
  CHECK(session.battle().units[1].hp() == 6);
}

TEST_CASE("classic: the task's planned units point at their example, and a slip at its command") {
  for (const std::string unit : {"RAVEN", "TOWER", "HEALER", "MINE", "dragon"}) {
    CHECK(errors_of(on_map("") + "SPAWN_" + unit + " 1 0 0 5").contains("example:planned-units"));
  }
  CHECK(errors_of(on_map("SPAWN_HUNTR 1 0 0 5 1 1 2")).contains("did you mean SPAWN_HUNTER?"));
}

}  // namespace
}  // namespace sandtable::engine_tests
