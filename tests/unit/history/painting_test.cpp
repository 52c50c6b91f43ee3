#include <fmt/format.h>

#include <functional>

#include "core/history/canvas.hpp"
#include "core/history/setup_editor.hpp"
#include "core/script/link.hpp"
#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {
namespace {

TerrainIndex terrain_called(const Session& session, std::string_view name) {
  return static_cast<TerrainIndex>(session.battle().catalog->terrains.find(name).value());
}

void edit_setup(Session& session, const std::function<void(SetupEditor&)>& edits) {
  SetupEditor editor(session);
  edits(editor);
  const std::string text = editor.text();
  INFO(text);
  REQUIRE(session.rewrite(text).ok());
  session.settle();
}

// The text must then give the very ground of the canvas.
void stroke(Session& session, const std::function<void(Canvas&)>& paint, Symmetry symmetry = Symmetry::kNone) {
  Canvas canvas(session.battle(), symmetry);
  paint(canvas);
  const Ground wanted = canvas.finish();
  edit_setup(session, [&](SetupEditor& editor) { editor.paint(wanted); });
  INFO(session.text());
  REQUIRE(session.battle().ground.fingerprint() == wanted.fingerprint());
}

void paint_box(Session& session, std::string_view terrain, Region region, Symmetry symmetry = Symmetry::kNone) {
  stroke(session, [&](Canvas& canvas) { canvas.paint(region, terrain_called(session, terrain)); }, symmetry);
}

std::string from_map(const Session& session) { return session.text().substr(session.text().find("CREATE_MAP")); }

std::vector<Cell> places_of(const Battle& battle) {
  std::vector<Cell> cells;
  battle.for_each_living([&](UnitIndex unit) { cells.push_back(battle.units[unit].cell); });
  return cells;
}

}  // namespace

TEST_SUITE_BEGIN("history");

TEST_CASE("painting writes one short row for each line of the map, and keeps what was typed") {
  Session session =
      opened("RULESET army\nCREATE_MAP 6 4\nPAINT water 5 0 5 3\nROW 2 h h // hills\nSPAWN soldier 1 0 0\n");
  paint_box(session, "forest", {{1, 1}, {2, 1}});
  paint_box(session, "road", {{0, 3}, {0, 3}});
  CHECK(from_map(session) ==
        "CREATE_MAP 6 4\nPAINT water 5 0 5 3\nROW 1 .ff\nROW 2 h h // hills\nROW 3 r\nSPAWN soldier 1 0 0\n");
  paint_box(session, "bridge", {{5, 2}, {5, 2}});
  paint_box(session, "none", {{0, 1}, {4, 1}});
  CHECK(from_map(session) ==
        "CREATE_MAP 6 4\nPAINT water 5 0 5 3\nROW 2 hh...b // hills\nROW 3 r\nSPAWN soldier 1 0 0\n");
  REQUIRE(session.undo());
  CHECK(session.text().contains("ROW 1 .ff\n"));
}

TEST_CASE("a fill stops at corners, a mirror copies a half, and a unit's cell is spared") {
  Session session = opened("RULESET army\nCREATE_MAP 5 3\nROW 0 ..x\nROW 1 .x\nROW 2 x\nSPAWN soldier 1 0 0\n");
  stroke(session, [&](Canvas& canvas) {
    canvas.fill({1, 0}, terrain_called(session, "water"));
    CHECK(canvas.spared()->unit == 0);
  });
  CHECK(from_map(session).starts_with("CREATE_MAP 5 3\nROW 0 .wx\nROW 1 wx\nROW 2 x\n"));
  stroke(session, [](Canvas& canvas) { canvas.mirror({0, 0}); }, Symmetry::kHalfTurn);
  CHECK(from_map(session).starts_with("CREATE_MAP 5 3\nROW 0 .wx.x\nROW 1 wx.xw\nROW 2 x.xw\n"));
  stroke(session, [](Canvas& canvas) { canvas.mirror({0, 2}); }, Symmetry::kTopBottom);
  paint_box(session, "flag", {{0, 1}, {0, 1}}, Symmetry::kLeftRight);
  CHECK(from_map(session).starts_with("CREATE_MAP 5 3\nROW 0 ..xw\nROW 1 !x.x!\nROW 2 x.xw\n"));
}

TEST_CASE("any strokes and moves give the ground that was painted, and leave the other units where they were") {
  constexpr std::array kTerrains{"none", "forest", "water", "wall", "shallows", "reef"};
  for (uint64_t seed = 0; seed < 8; ++seed) {
    Random random(seed);
    const int side = seed % 6 == 0 ? 70 : 9;
    std::string text =
        fmt::format("RULESET army\nSEED {0}\nDEFINE terrain reef sail=1\nCREATE_MAP {1} {1}\n", seed, side);
    text += "SPAWN soldier 1 0 0 team=a\nPAINT reef 7 7 8 8\nSPAWN archer 2 8 8 team=b travel=sail\n";
    for (const char* line : {"PATCHES water 20%\n", "SCATTER rogue 5 0 0 8 8 team=b\n", "ROW 4 ffff\n"})
      text += random.below(2) == 0 ? line : "";
    Session session = opened(text);
    const auto any_cell = [&] { return cell_at(static_cast<int>(random.below(9)), static_cast<int>(random.below(9))); };
    for (int edit = 0; edit < 10; ++edit) {
      std::vector<Cell> places = places_of(session.battle());
      const TerrainIndex terrain = terrain_called(session, kTerrains.at(random.below(kTerrains.size())));
      const Cell cell = any_cell();
      Region region{cell, cell};
      region.take_in(any_cell());
      const bool fills = random.below(4) == 0;
      const auto paint = [&](Canvas& canvas) { fills ? canvas.fill(cell, terrain) : canvas.paint(region, terrain); };
      stroke(session, paint, static_cast<Symmetry>(random.below(4)));
      const Battle& battle = session.battle();
      const UnitIndex moved = random.below(2);
      if (const Cell to = any_cell(); battle.board.free(to) && battle.ground.bears(to, battle.units[moved].travel)) {
        const uint64_t ground = battle.ground.fingerprint();
        const Cell offset = to - std::exchange(places[moved], to);
        edit_setup(session, [&](SetupEditor& editor) { editor.shift(std::array{UnitId{moved + 1}}, offset); });
        CHECK(session.battle().ground.fingerprint() == ground);
      }
      CHECK(places_of(session.battle()) == places);
    }
  }
}

TEST_CASE("a large map is painted in rectangles") {
  Session session = opened("RULESET army\nCREATE_MAP 300 200\n");
  stroke(session, [&](Canvas& canvas) { canvas.fill({9, 9}, terrain_called(session, "water")); });
  paint_box(session, "hill", {{10, 20}, {150, 40}});
  CHECK(from_map(session) == "CREATE_MAP 300 200\nPAINT water 0 0 299 199\nPAINT hill 10 20 150 40\n");
}

TEST_CASE("a smaller map cuts off what is painted beyond it") {
  Session session = opened(R"(RULESET army
CREATE_MAP 8 8
PAINT water 2 0 7 7 // a lake
PAINT wall 6 6 7 7
PATCHES forest 20% 0 0 7 7 size=3
ROW 1 hh!hh+hh
ROW 7 rr
)");
  edit_setup(session, [](SetupEditor& editor) { editor.resize({4, 5}); });
  CHECK(from_map(session) ==
        "CREATE_MAP 4 5\nPAINT water 2 0 3 4 // a lake\nPATCHES forest 20% 0 0 3 4 size=3\nROW 1 hh!h\n");
}

TEST_CASE("a unit takes to the water and back in one edit each, and a goal can be dropped") {
  Session session = opened("RULESET army\nCREATE_MAP 3 1\nROW 0 .w\nSPAWN archer 1 0 0 team=a\nGOAL a: round > 3\n");
  edit_setup(session, [&](SetupEditor& editor) {
    editor.embark(1, Travel::kSail, {1, 0});
    editor.drop_goal(0);
  });
  CHECK(from_map(session) == "CREATE_MAP 3 1\nROW 0 .w\nSPAWN archer 1 1 0 team=a travel=sail\n");
  edit_setup(session, [](SetupEditor& editor) { editor.embark(1, Travel::kWalk, {2, 0}); });
  CHECK(session.battle().units[0].travel == Travel::kWalk);
}

TEST_CASE("a goal that is undone leaves the catalog") {
  Session session = opened(kDuel);
  give(session, "GOAL red: round > 3");
  REQUIRE(session.battle().catalog->goals.size() == 1);
  REQUIRE(session.undo());
  session.settle();
  CHECK(session.battle().catalog->goals.empty());
}

TEST_CASE("a 24 by 24 map with any terrain in every cell, two armies and their goals fit a link of 2,000 characters") {
  Session session = opened("RULESET army\nTITLE The worst of maps\nCREATE_MAP 24 24\nCONTROL blue human\n");
  Random random(1);
  edit_setup(session, [&](SetupEditor& editor) {
    constexpr std::array kTypes{"soldier", "archer", "wizard", "rogue", "priest", "berserker", "vampire"};
    for (int unit = 0; unit < 48; ++unit) {
      editor.spawn(kTypes.at(random.below(kTypes.size())),
                   cell_at(static_cast<int>(random.below(4)) + unit % 2 * 20, unit / 2),
                   unit % 2 == 0 ? "team=blue" : "team=red");
    }
    editor.append("GOAL blue: any blue on flag");
    editor.append("GOAL red: round > 12");
  });
  const auto terrains = static_cast<uint32_t>(session.battle().catalog->terrains.items.size());
  stroke(session, [&](Canvas& canvas) {
    Region{{0, 0}, {23, 23}}.for_each(
        [&](Cell cell) { canvas.paint({cell, cell}, static_cast<TerrainIndex>(random.below(terrains))); });
  });
  CHECK(write_link({session.text()}, "https://example.org/sandtable/").value().size() <= 2000);
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
