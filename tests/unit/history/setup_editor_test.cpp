#include "core/history/setup_editor.hpp"

#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {
namespace {

std::vector<Cell> cells_of(const Session& session) {
  std::vector<Cell> cells;
  session.battle().for_each_living([&](UnitIndex unit) { cells.push_back(session.battle().units[unit].cell); });
  return cells;
}

}  // namespace

TEST_SUITE_BEGIN("history");

TEST_CASE("edits of the set-up change only their own words") {
  Session session = opened(std::string(kDuel) + "MARCH 4 0 0 # go\n\n// the opening\nWAIT 1\n");
  session.seek(1);
  SetupEditor editor(session);
  editor.shift(std::array<UnitId, 2>{1, 3}, {1, 0});
  editor.set(1, "hp", "55");
  editor.set(1, "mount", "horse");
  editor.remove(4);
  editor.march(2, Cell{5, 5});
  CHECK(editor.spawn("rogue", {6, 6}, "team=red") == 5);
  editor.declare("TITLE", "A duel");
  editor.rule(Rule::kCounterattack, "25");
  editor.control("red", Controller::kHold);
  editor.resize({9, 10});
  CHECK(editor.text() == R"(// a note on top
VERSION 2
RULESET army
TITLE A duel
RULE counterattack 25
CREATE_MAP 9 10
CONTROL red hold
SPAWN soldier 1 2 1 team=blue hp=55 strength=20 mount=horse // the hero
SPAWN wizard 2 0 3 team=blue
SPAWN soldier 3 3 1 team=red hp=100 strength=20
# go
MARCH 2 5 5
SPAWN rogue 5 6 6 team=red

// the opening
WAIT 1
)");
  REQUIRE(session.rewrite(editor.text()).ok());
  CHECK(session.tick() == 1);

  SetupEditor again(session);
  again.rule(Rule::kCounterattack, "0");
  again.march(2, std::nullopt);
  CHECK(again.text().find("RULE counterattack 0\nCREATE_MAP") != std::string::npos);
  CHECK(again.text().find("MARCH") == std::string::npos);
}

TEST_CASE("editing one unit leaves the scattered ones where they were") {
  Session session = opened("RULESET army\nCREATE_MAP 9 2\nSPAWN soldier 1 0 0\nSCATTER rogue 6 0 0 7 0 team=red\n");
  std::vector<Cell> cells = cells_of(session);
  SetupEditor editor(session);
  editor.remove(1);
  editor.shift(std::array<UnitId, 6>{2, 3, 4, 5, 6, 7}, {1, 0});
  REQUIRE(session.rewrite(editor.text()).ok());
  cells.erase(cells.begin());
  for (Cell& cell : cells) ++cell.x;
  CHECK(cells_of(session) == cells);
}

TEST_CASE("a classic unit moves in place, and takes its stats from a SET") {
  Session session = opened("CREATE_MAP 5 5\nSPAWN_WARRIOR 1 0 0 10 2\n");
  SetupEditor editor(session);
  editor.shift(std::array<UnitId, 1>{1}, {2, 3});
  editor.set(1, "hp", "9");
  CHECK(editor.text().ends_with("SPAWN_WARRIOR 1 2 3 10 2\nSET 1 hp=9 max_hp=9\n"));
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
