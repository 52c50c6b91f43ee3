#include "core/games/campaign.hpp"

#include <doctest/doctest.h>

#include <string>

#include "core/history/session.hpp"

namespace sandtable::games_tests {
namespace {

TEST_CASE("campaign: each mission is known by its text, with moves or without") {
  const std::vector<Mission> all = missions();
  CHECK(all.front().name == "beacon");
  for (size_t place = 0; place < all.size(); ++place) {
    Session session;
    REQUIRE(session.load(all[place].text).ok());
    session.settle();
    CHECK(mission_of(session) == place);
    REQUIRE(session.exec("END_TURN\nWAIT 1").ok());
    session.settle();
    CHECK(mission_of(session) == place);
  }
}

TEST_CASE("campaign: a mission that has been changed in any way but by moves is none") {
  const std::string start = "VERSION 2\n" + std::string(missions().front().text);
  for (const char* const before : {"", "MOVE 1 1 3\nWAIT 2\n"}) {
    for (const char* const change : {"SET 1 speed=20", "CONTROL blue tactician", "DEFINE unit soldier speed=20",
                                     "PAINT road 3 3 6 3", "RULE steps 8", "GOAL blue: round > 2"}) {
      INFO(before, change);
      Session session;
      REQUIRE(session.load(start + before + change + "\n").ok());
      session.settle();
      CHECK_FALSE(mission_of(session));
    }
  }
  Session namesake;
  REQUIRE(namesake.load("RULESET army\nTITLE The beacon\nCREATE_MAP 4 4\n").ok());
  CHECK_FALSE(mission_of(namesake));
}

}  // namespace
}  // namespace sandtable::games_tests
