#include "core/history/log_replay.hpp"
#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {
namespace {

void work_until(Session& session, Tick tick) {
  while (session.battle().tick < tick) {
    Work work(1);
    session.advance(work);
  }
}

}  // namespace

TEST_SUITE_BEGIN("history");

TEST_CASE("acting in the past drops the later moves, and undo brings them back") {
  Session session = opened(std::string(kDuel) + "WAIT 4\n// later\nTITLE Kept\nWAIT 2\n");
  const std::string whole = session.text();
  session.seek(3);
  session.settle();
  CHECK(session.in_past());
  CHECK(session.last_tick() == 7);
  CHECK_FALSE(session.exec("ATTACK 99 1").ok());
  CHECK(session.text() == whole);

  give(session, "SET 1 hp=7");
  CHECK(session.text().starts_with(std::string(kDuel) + "TURN greedy: 1 "));
  CHECK_FALSE(session.text().contains("WAIT"));
  CHECK(session.text().ends_with("\n// later\nTITLE Kept\nSET 1 hp=7\n"));
  CHECK(session.last_tick() == 3);
  session.undo();
  session.settle();
  CHECK(session.text() == whole);
  CHECK(session.tick() == 3);
  CHECK(session.last_tick() == 7);
}

TEST_CASE("another session of the same text finds a moment within a turn, and the log goes on to a refused move") {
  const std::string played = std::string(kDuel) + "WAIT 2\nMOVE 2 0 4\n";
  const Session first = opened(played);
  const Session whole = opened(played + "MOVE 1 0 0\nWAIT 1\n");
  Session second = opened(whole.text() + "ATTACK 99 1\n");
  second.seek(first.moment().tick, first.moment().commands);
  second.settle();
  CHECK(hash_of(second) == hash_of(first));

  std::string log;
  Work work;
  LogReplay replay(second, Moment::last(), LogFormat::kText, [&](std::string_view piece) { log += piece; });
  CHECK(replay.advance(work));
  CHECK(log == full_log(whole));
}

TEST_CASE("a session that succeeds another has later revisions") {
  Session old = opened(kDuel);
  give(old, "WAIT 3");
  Session next;
  next.succeed(old);
  CHECK(next.text_revision() > old.text_revision());
  CHECK(next.battle_revision() > old.battle_revision());
}

TEST_CASE("a step in the past replays, and ending the turn there starts anew") {
  const std::string humans = "CONTROL blue human\nCONTROL red human\n";
  Session session = opened(std::string(kDuel) + humans + "ATTACK 1 3\nWAIT 4\n");
  session.seek(1);
  session.settle();
  CHECK(session.battle().units[2].hp() == 100);
  step(session);
  CHECK(session.tick() == 2);
  CHECK(moves_of(session) == "ATTACK 1 3\nWAIT 4\n");
  CHECK(session.end_turn());
  session.settle();
  CHECK(moves_of(session) == "ATTACK 1 3\nWAIT 2\n");
}

TEST_CASE("a past blow leads to the moment just after it") {
  Session session = opened(kDuel);
  give(session, "ATTACK 1 3");
  const Entry blow = session.journal()[session.journal().end() - 1];
  const std::string hash = hash_of(session);
  const std::string log = full_log(session);
  give(session, "MOVE 2 0 4\nWAIT 3");
  session.seek(blow);
  session.settle();
  CHECK(hash_of(session) == hash);
  CHECK(full_log(session) == log);
  CHECK(hash_afresh(session.text_so_far()) == hash);
}

TEST_CASE("after an edit the replay stops at the first refused move, and loses nothing") {
  const std::string moves = "CONTROL red passive\nMOVE 2 0 4\nWAIT 2\nUSE 2 fireball 4\nWAIT 2\n";
  std::string near(kDuel);
  near.replace(near.find("4 7 7"), 5, "4 0 7");
  Session session = opened(near + moves);
  const std::string hash = hash_of(session);
  SUBCASE("seen from the end") {}
  SUBCASE("seen from the set-up") { session.seek(1); }

  REQUIRE(session.rewrite(std::string(kDuel) + moves).ok());
  session.settle();
  const Diagnostic halt = session.halt().value_or(Diagnostic{});
  CHECK(session.line(halt.line) == "USE 2 fireball 4");
  CHECK(session.take_notices().size() == 1);
  CHECK(session.text().ends_with(moves));
  CHECK(session.last_tick() == 3);
  step(session, 10);
  CHECK(session.tick() == 3);

  REQUIRE(session.rewrite(near + moves).ok());
  session.seek_end();
  session.settle();
  CHECK_FALSE(session.halt());
  CHECK(hash_of(session) == hash);
}

TEST_CASE("a cancelled FINISH is cut to what was played") {
  Session session = opened(kDuel);
  std::string expected = "WAIT 2\n";
  SUBCASE("by controllers") {}
  SUBCASE("with greedy standing in") {
    give(session, "CONTROL blue human");
    expected = "CONTROL blue greedy\nWAIT 2\nCONTROL blue human\n";
  }
  const std::string before = session.text();
  REQUIRE(session.exec("FINISH").ok());
  CHECK_FALSE(session.progress());
  CHECK_FALSE(session.exec("WAIT 1").ok());
  work_until(session, 3);
  const uint32_t hp = session.battle().units[2].hp();
  Work little(1);
  session.advance(little);
  session.cancel();
  session.settle();
  CHECK(session.text() == before + expected);
  CHECK(session.battle().units[2].hp() == hp);
  CHECK(hash_of(session) == hash_afresh(session.text()));
  session.undo();
  CHECK(session.text() == before);
}

TEST_CASE("a cancelled load keeps its later moves") {
  Session session;
  REQUIRE(session.load(std::string(kDuel) + "WAIT 4\n").ok());
  work_until(session, 3);
  CHECK(session.progress() == 0.5F);
  session.cancel();
  session.settle();
  CHECK(session.tick() == 3);
  CHECK(session.last_tick() == 3);
  step(session);
  CHECK(session.last_tick() == 5);
}

TEST_CASE("a set-up that takes very long is left to be played in parts") {
  std::string text = "RULESET skirmish\nCREATE_MAP 4096 4096\n";
  for (int line = 0; line < 1000; ++line) text += "SCATTER warrior 1 0 0 4095 4095\n";
  Session session;
  REQUIRE(session.load(text).ok());
  CHECK(session.busy());
}

TEST_CASE("a long battle is remembered within bounds, and any tick of it comes back") {
  const std::string setup =
      "RULESET skirmish\nCREATE_MAP 2 1\nSPAWN warrior 1 0 0 hp=99999 strength=1\n"
      "SPAWN warrior 2 1 0 hp=99999 strength=1\n";
  Session session = opened(setup + "WAIT 20000\n");
  CHECK(session.journal().end() - session.journal().first() == Journal::kCapacity);
  const std::vector<Chart::Sample>& samples = session.chart().samples();
  CHECK(samples.size() <= Chart::kMostSamples);
  CHECK(samples.size() >= Chart::kMostSamples / 2);
  CHECK(samples.front().tick == 1);
  CHECK(samples.back().tick == 20001);
  for (const Tick tick : {19990U, 77U, 12345U}) {
    session.seek(tick);
    session.settle();
    CHECK(session.tally().of(0).dealt == tick - 1);
    CHECK(session.journal()[session.journal().end() - 1].record.event.tick == tick);
  }
}

TEST_CASE("in a crowd, a new line or a step back costs about one tick's work") {
  Session session =
      opened("RULESET skirmish\nCREATE_MAP 200 200\nSCATTER warrior 20000 0 0 199 198 hp=1000 strength=1\nWAIT 30\n");
  const auto work_left = [&] {
    Work work(1'000'000'000);
    session.advance(work);
    return 1'000'000'000 - work.left();
  };
  session.step();
  const int64_t one_tick = work_left();
  REQUIRE(session.exec("SPAWN warrior 99999 0 199").ok());
  CHECK_FALSE(session.has_work());
  session.seek(31);
  CHECK(work_left() < 15 * one_tick);
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
