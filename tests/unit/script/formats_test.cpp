#include "core/script/formats.hpp"

#include "core/history/session.hpp"
#include "core/script/link.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

constexpr std::string_view kBareSetup =
    "RULESET army\nCREATE_MAP 8 8\nSPAWN wizard 1 0 0 team=blue\nSPAWN soldier 2 1 0 team=red\n";

Format format_with(std::string_view lines, const Overrides& overrides = {}) {
  const Script script = parse(std::string(kBareSetup) + std::string(lines), overrides);
  REQUIRE(script.valid());
  return script.start().format;
}

TEST_CASE("formats: a VERSION line decides, wherever it stands") {
  CHECK(format_with("VERSION 1") == Format::kOne);
  CHECK(format_with("ATTACK 1 2\nversion 2 // new") == Format::kTwo);
  CHECK(format_with("VERSION 1\nVERSION 1") == Format::kOne);
  CHECK(errors_of("VERSION 1\nVERSION 2") == "line 1 states another format");
}

TEST_CASE("formats: with none, moves by hand and edits after a tick mean format 1") {
  for (const char* lines : {"MOVE 1 0 1", "FACE 1 n", "ATTACK 1 2", "USE 1 fireball 2", "CAST 1 fireball 2",
                            "LET v ATTACK\n$v 1 2", "WAIT 1\nSET 1 hp=1", "END_TURN\nMARCH 1 5 5",
                            "FINISH\nSPAWN soldier 3 5 5", "WAIT 2\nCONTROL red hold", "WAIT 1\nRULE steps 8"}) {
    CHECK_MESSAGE(format_with(lines) == Format::kOne, lines);
  }
  CHECK(format_with("WAIT 1\nRULE steps 8", {.rules = {{Rule::kSteps, 1}}}) == Format::kOne);
  for (const char* lines : {"", "MARCH 1 5 5\nWAIT 3\nFINISH", "WAIT 0\nSET 1 hp=1", "WAIT 1\nTITLE Late\nSEED 3",
                            "WAIT 1\nEXPECT 1 x=0\nEXPECT REFUSED MOVE 1 9 9", "// ATTACK 1 2"}) {
    CHECK_MESSAGE(format_with(lines) == kNewestFormat, lines);
  }
}

TEST_CASE("formats: a file of the classic task is format 1") {
  CHECK(format_of("CREATE_MAP 5 5\nSPAWN_WARRIOR 1 0 0 5 2") == Format::kOne);
  CHECK(format_of("CREATE_MAP 5 5\nSPAWN_WARRIOR 1 0 0 5 2\nSPAWN archer 2 3 3") == kNewestFormat);
  CHECK(format_of("RULESET skirmish\nCREATE_MAP 5 5\nSPAWN_WARRIOR 1 0 0 5 2") == kNewestFormat);
}

TEST_CASE("formats: a link says its format, and gives it to a text that has none") {
  const std::string bare(kBareSetup);
  std::string address = *write_link({bare});
  REQUIRE(address.starts_with("#v2."));
  CHECK(read_link(address)->scenario == "VERSION 2\n" + bare);
  CHECK(read_link(address.replace(2, 1, "1"))->scenario == "VERSION 1\n" + bare);

  CHECK(write_link({bare + "ATTACK 1 2"})->starts_with("#v1."));
  address = *write_link({bare + "VERSION 2"});
  CHECK(read_link(address.replace(2, 1, "1"))->scenario == bare + "VERSION 2");
}

TEST_CASE("formats: a session states its format, so that a move by hand does not change it") {
  Session session;
  REQUIRE(session.load(kBareSetup).ok());
  REQUIRE(session.exec("ATTACK 1 2").ok());
  CHECK(session.text().starts_with("VERSION 2\n"));
  CHECK(parse(session.text()).format == Format::kTwo);
  CHECK(session.line(session.script().statements.back().line) == "ATTACK 1 2");
  CHECK(session.line(session.script().statements.front().line) == "CREATE_MAP 8 8");
}

TEST_CASE("formats: an old game's set-up is copied into the newest") {
  Session session;
  REQUIRE(session.load(std::string(kBareSetup) + "ATTACK 1 2\nTITLE Old\n").ok());
  CHECK(session.battle().format == Format::kOne);
  CHECK(session.setup_in_newest_format() == "VERSION 2\n" + std::string(kBareSetup) + "TITLE Old\n");
}

}  // namespace
}  // namespace sandtable::engine_tests
