#include "core/history/loading.hpp"

#include "core/history/log_replay.hpp"
#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {
namespace {

// The first throws darts, and the second deals from a list of the free cells.
constexpr std::string_view kScatters = R"(RULESET skirmish
SEED 7
CREATE_MAP 70 10
SCATTER warrior 200 0 0 69 9 team=blue
SCATTER archer 400 3 0 69 9 team=red
)";

// Returns the number of calls that it took.
int step_by_step(Loading& loading) {
  int calls = 1;
  for (Work work(1); !loading.advance(work); work = Work(1)) ++calls;
  return calls;
}

void work_until_living(Session& session, uint32_t living) {
  for (Work work(100); session.battle().living < living; work = Work(100)) session.advance(work);
}

}  // namespace

TEST_SUITE_BEGIN("history");

TEST_CASE("a text is loaded a line and a unit at a time, to the same battle") {
  for (const std::string_view text : {kScatters, kScatters.substr(kScatters.find("SEED"))}) {
    Loading loading(text);
    CHECK(step_by_step(loading) > 600);
    Session session;
    REQUIRE(session.load(loading).ok());
    CHECK_FALSE(session.has_work());
    CHECK(hash_of(session) == hash_afresh(text));
    CHECK(full_log(session) == full_log(opened(text)));
  }
}

TEST_CASE("a loading gathers the errors of a set-up, and changes nothing") {
  Loading loading("RULESET army\nCREATE_MAP 40 40\nREMOVE 9\nSCATTER soldier 500 0 0 39 39\nSET 501 hp=1\n");
  CHECK(step_by_step(loading) > 500);
  Session session = opened(kDuel);
  const Reply reply = session.load(loading);
  REQUIRE(reply.diagnostics.size() == 2);
  CHECK(reply.diagnostics[0].line == 3);
  CHECK(reply.diagnostics[1].line == 5);
  CHECK(session.text() == kDuel);
}

TEST_CASE("a huge SCATTER is left to be played in parts, and cancelling takes it back") {
  Session session = opened("RULESET skirmish\nCREATE_MAP 700 700\nSPAWN warrior 1 0 0\n");
  const std::string text = session.text();
  REQUIRE(session.exec("SCATTER warrior 330000 0 0 699 699 team=red").ok());
  REQUIRE(session.busy());
  work_until_living(session, 320'000);
  session.cancel();
  session.settle();
  CHECK(session.text() == text);
  CHECK(hash_of(session) == hash_afresh(text));
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
