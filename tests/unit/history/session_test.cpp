#include "core/history/log_replay.hpp"
#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {

TEST_SUITE_BEGIN("history");

TEST_CASE("a classic file is stored with what was guessed") {
  const Session session = opened("CREATE_MAP 5 5\nSPAWN_WARRIOR 1 5 0 10 2");
  CHECK(session.text().starts_with("RULESET skirmish\n"));
  CHECK(session.text().find("RULE edges inclusive\n") != std::string::npos);
  CHECK(hash_of(session) == hash_afresh(session.text()));
}

TEST_CASE("a bad text changes nothing and names its own lines") {
  Session session = opened(kDuel);
  const std::string hash = hash_of(session);
  for (const std::string_view last : {"SPAWN_WARRIOR 2 0 0 10", "SPAWN_WARRIOR 2 0 0 10 2"}) {
    const Reply reply = session.load("CREATE_MAP 5 5\nSPAWN_WARRIOR 1 0 0 10 2\n" + std::string(last));
    REQUIRE_FALSE(reply.ok());
    CHECK(reply.diagnostics.back().line == 3);
    CHECK(session.text() == kDuel);
    CHECK(hash_of(session) == hash);
  }
}

TEST_CASE("a command that fails changes nothing and points at the word") {
  Session session = opened(kDuel);
  const auto blamed = [&](std::string_view line) {
    const Reply reply = session.exec(line);
    REQUIRE_FALSE(reply.ok());
    CHECK(session.text() == kDuel);
    CHECK_FALSE(session.can_undo());
    return line.substr(reply.diagnostics[0].column - 1, reply.diagnostics[0].length);
  };
  CHECK(blamed("ATACK 1 3") == "ATACK");
  CHECK(blamed("ATTACK 99 3") == "99");
  CHECK(blamed("ATTACK 3 1") == "3");
  CHECK(blamed("ATTACK 1 4 // far") == "4");
  CHECK(blamed("MOVE 1 7 0") == "7 0");
  CHECK(blamed("EXPECT 1 hp=3") == "hp=3");
}

TEST_CASE("many lines stand or fall together") {
  Session session = opened(kDuel);
  const std::string hash = hash_of(session);
  SUBCASE("at once") { CHECK(session.exec("ATTACK 1 3\nATTACK 1 3").diagnostics.at(0).line == 2); }
  SUBCASE("with a declaration") { CHECK(session.exec("LET foe 4\n\nATTACK 1 $foe").diagnostics.at(0).line == 3); }
  SUBCASE("after time has passed") {
    CHECK(session.exec("ATTACK 1 3\nWAIT 2\nEXPECT 3 hp=100").ok());
    session.settle();
    CHECK(session.take_notices().at(0).line == 3);
  }
  session.settle();
  CHECK(session.text() == kDuel);
  CHECK(hash_of(session) == hash);
  CHECK_FALSE(session.can_undo());
}

TEST_CASE("a declaration takes effect at once, and a bad one does not") {
  Session session = opened(kDuel);
  CHECK_FALSE(session.exec("DEFINE unit giant from nobody hp=500").ok());
  CHECK(session.text() == kDuel);
  give(session, "DEFINE unit giant from soldier hp=500");
  give(session, "SPAWN giant 9 5 5 team=red\nEXPECT 9 hp=500");
  give(session, "TITLE Giants");
  CHECK(session.script().title == "Giants");
  CHECK(hash_of(session) == hash_afresh(session.text()));
}

TEST_CASE("a LET, a TITLE or a NOTE is taken without reading the text again") {
  Session session = opened(kDuel);
  const Catalog* catalog = session.script().catalog.get();
  for (const char* line : {"LET life 7", "SET 1 hp=$life", "LET life 9", "TITLE First", "NOTE one", "NOTE two"})
    give(session, line);
  CHECK(session.script().catalog.get() == catalog);
  CHECK_FALSE(session.exec("LET life").ok());
  CHECK(session.script().title == "First");
  CHECK(session.script().notes == std::vector<std::string>{"one", "two"});
  CHECK(session.script().parameters.at("life") == "9");
  for (int line = 0; line < 4; ++line) session.undo();
  CHECK(session.script().title.empty());
  CHECK(session.script().parameters.at("life") == "7");
  CHECK(hash_of(session) == hash_afresh(session.text()));
}

TEST_CASE("one undo after another goes back through a long set-up") {
  Session session = opened(kDuel);
  constexpr uint32_t kLines = 1500;
  for (uint32_t hp = 1; hp <= kLines; ++hp) give(session, "SET 1 hp=" + std::to_string(hp));
  for (uint32_t hp = kLines - 1; hp > 0; --hp) {
    REQUIRE(session.undo());
    session.settle();
    REQUIRE(session.battle().units[0].hp() == hp);
    if (hp % 100 != 0) continue;
    give(session, "SET 1 hp=9999");
    give(session, "SET 2 hp=1");
    session.undo();
    session.undo();
  }
  CHECK(hash_of(session) == hash_afresh(session.text()));
}

TEST_CASE("a whole scenario replaces the text, and can be undone") {
  Session session = opened(kDuel);
  CHECK_FALSE(session.exec("CREATE_MAP 3 3").ok());
  give(session, "RULESET squads\nCREATE_MAP 3 3");
  CHECK(session.battle().squads());
  session.undo();
  CHECK(session.text() == kDuel);
}

TEST_CASE("play is one WAIT, and then a FINISH") {
  Session session = opened(
      "RULESET skirmish\nCREATE_MAP 2 1\nSPAWN warrior 1 0 0 hp=30 strength=5\n"
      "SPAWN warrior 2 1 0 hp=20 strength=5\n");
  step(session, 3);
  CHECK(moves_of(session) == "WAIT 3\n");
  step(session, 100);
  CHECK(moves_of(session) == "WAIT 4\nFINISH\n");
  CHECK(session.battle().outcome == Outcome::kVictory);
  CHECK(hash_of(session) == hash_afresh(session.text()));
  CHECK(hash_of(session) == hash_afresh(session.setup_text() + "FINISH"));

  const Score winner = session.tally().of(0);
  CHECK(winner.dealt == 20);
  CHECK(winner.taken == 20);
  CHECK(winner.kills == 1);
  CHECK(session.tally().of(1).died == 5);
  REQUIRE(session.chart().samples().size() == 5);
  CHECK(session.chart().samples()[2].strength[1] == 10);
  REQUIRE(session.chart().deaths().size() == 1);
  CHECK(session.chart().deaths()[0].tick == 5);
  CHECK(full_log(session).ends_with("[5] UNIT_ATTACKED attackerUnitId=2 targetUnitId=1 damage=5 targetHp=10 \n"));

  session.undo();
  CHECK(moves_of(session).empty());
}

TEST_CASE("a WAIT with a comment, or at the limit, does not grow") {
  Session session = opened(kDuel);
  give(session, "WAIT 1 // watch this");
  step(session);
  give(session, "END_TURN");
  CHECK(moves_of(session) == "WAIT 1 // watch this\nWAIT 2\n");
  CHECK(session.exec("WAIT 999999").ok());
  CHECK(moves_of(session) == "WAIT 1 // watch this\nWAIT 2\nWAIT 999999\n");
}

TEST_CASE("a team played by hand becomes human, and undo takes back its turn with the answer") {
  Session session = opened(kDuel);
  CHECK_FALSE(session.waits_for_human());
  give(session, "ATTACK 1 3");
  CHECK(session.text().ends_with("CONTROL blue human\nATTACK 1 3\n"));
  CHECK(session.waits_for_human());
  const std::string hash = hash_of(session);
  step(session);
  CHECK_FALSE(session.waits_for_human());
  step(session);
  CHECK(session.waits_for_human());
  session.undo();
  session.settle();
  CHECK(hash_of(session) == hash);
}

TEST_CASE("news is what was just played, with its line and its factors") {
  Session session = opened(kDuel);
  CHECK(session.take_news() == session.journal().end());
  give(session, "ATTACK 1 3");
  std::vector<EventKind> kinds;
  for (uint64_t number = session.take_news(); number < session.journal().end(); ++number) {
    CHECK(session.line(session.journal()[number].line) == "ATTACK 1 3");
    kinds.push_back(session.journal()[number].record.event.kind);
  }
  CHECK(std::ranges::count(kinds, EventKind::kDamaged) == 2);
  CHECK(std::ranges::count(kinds, EventKind::kFactor) >= 2);
  session.undo();
  session.redo();
  session.settle();
  CHECK(session.take_news() == session.journal().end());
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
