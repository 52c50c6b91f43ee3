#include "core/history/log_replay.hpp"
#include "core/script/playback.hpp"
#include "core/script/state.hpp"
#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {
namespace {

constexpr uint64_t kSeeds = 18;

// One thing that a user might do, left unfinished as often as not.
void fiddle(Session& session, Random& random) {
  const std::array<std::string_view, 7> lines{"WAIT 2",    "FINISH",    "END_TURN",         "SET 1 speed=2",
                                              "// a note", "TITLE New", "WAIT 1\nREMOVE 99"};
  switch (random.below(12)) {
    case 0:
      session.seek(1 + random.below(session.last_tick()));
      break;
    case 1:
      session.undo();
      break;
    case 2:
      session.redo();
      break;
    case 3:
      session.exec(lines[random.below(lines.size())]);
      break;
    case 4:
      session.cancel();
      break;
    case 5:
    case 6:
      session.step();
      break;
    case 7:
      session.end_turn();
      break;
    default:
      for (int tries = 0; tries < 10 && !session.exec(random_order(session.battle(), random)).ok();) ++tries;
  }
  Work work(random.below(2) == 0 ? 1 + random.below(20) : 1'000'000);
  session.advance(work);
}

std::vector<ByTeam<uint64_t>> strengths(const Session& session) {
  std::vector<ByTeam<uint64_t>> all;
  for (const Chart::Sample& sample : session.chart().samples()) all.push_back(sample.strength);
  return all;
}

}  // namespace

TEST_SUITE_BEGIN("history");

TEST_CASE("whatever is done, the text gives the battle, and undoing everything restores the first hash") {
  for (uint64_t seed = 0; seed < kSeeds; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Session session = opened(random_setup(seed));
    const std::string first = hash_of(session);
    for (int round = 0; round < 12; ++round) {
      for (int deed = 0; deed < 6; ++deed) fiddle(session, random);
      session.settle();
      // After a cancel nothing reads ahead until the next trip.
      if (session.in_past()) session.seek(session.tick());
      session.settle();
      CAPTURE(session.text());
      REQUIRE_FALSE(session.halt());
      if (!session.in_past()) REQUIRE(hash_of(session) == hash_afresh(session.text()));
      REQUIRE(strengths(session) == strengths(opened(session.text())));
    }
    const std::string text = session.text();
    int undone = 0;
    while (session.undo()) ++undone;
    session.settle();
    CHECK(session.text() == random_setup(seed));
    CHECK(hash_of(session) == first);
    while (undone-- > 0) session.redo();
    session.seek_end();
    session.settle();
    CHECK(session.text() == text);
    CHECK(hash_of(session) == hash_afresh(text));
  }
}

TEST_CASE("seeking equals straight play") {
  for (uint64_t seed = 0; seed < kSeeds; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Session session = opened(random_setup(seed));
    std::vector<std::pair<std::string, uint64_t>> by_tick{{hash_of(session), session.journal().end()}};
    while (by_tick.size() < 30 && session.step()) {
      session.settle();
      by_tick.emplace_back(hash_of(session), session.journal().end());
    }
    for (int trip = 0; trip < 10; ++trip) {
      const Tick tick = 1 + random.below(static_cast<uint32_t>(by_tick.size()));
      session.seek(tick);
      session.settle();
      CHECK(std::pair(hash_of(session), session.journal().end()) == by_tick[tick - 1]);
    }
  }
}

TEST_CASE("any quantum of work gives the runner's hash and log") {
  for (uint64_t seed = 0; seed < kSeeds; ++seed) {
    CAPTURE(seed);
    const std::string text = random_setup(seed) + "WAIT 3\nFINISH\n";
    const Script script = parse(text);
    std::string log;
    LogWriter writer(LogFormat::kText, [&](std::string_view piece) { log += piece; });
    Playback runner(script);
    REQUIRE(runner.run(script, &writer));
    writer.flush();

    for (const int quantum : {1, 7, 1000}) {
      Session session;
      session.load(text);
      while (session.has_work()) {
        Work work(quantum);
        session.advance(work);
      }
      CHECK(hash_of(session) == state_hash(runner.battle()));
      CHECK(full_log(session) == log);
    }
  }
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
