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

}  // namespace
}  // namespace sandtable::engine_tests
