#include "core/script/apply.hpp"
#include "core/script/state.hpp"
#include "core/words/descriptions.hpp"
#include "tests/unit/world/maps.hpp"

namespace sandtable::world_tests {
namespace {

using engine_tests::army;
using engine_tests::errors_of;
using engine_tests::opening;
using engine_tests::passes;
using engine_tests::skirmish;
using engine_tests::squads;

std::string refusal_in(std::string_view ruleset, const std::string& lines) {
  return errors_of(opening(ruleset) + lines);
}

TEST_CASE("the same ground has the same hash, however it was painted") {
  const std::string unit = "SPAWN dummy 1 0 0\n";
  const std::string painted = state_hash(army(unit + "PAINT water 1 1 2 1\nPAINT forest 3 1 3 1\n").battle);
  CHECK(painted ==
        state_hash(
            army("DEFINE terrain other\n" + unit + "PAINT other 5 5 6 6\nROW 1 .W wf\nPAINT none 6 6 5 5\n").battle));
  CHECK(painted != state_hash(army(unit + "ROW 1 .wfw\n").battle));
  CHECK(state_hash(army(unit).battle) == state_hash(army(unit + "ROW 1 .wfw\nROW 1 ....\n").battle));
}

TEST_CASE("no ground gives speed to a unit that has none") {
  army(R"(DEFINE terrain ice letter=i: speed +3
DEFINE status rooted: speed 0%
DEFINE trait wheels: speed +1
DEFINE unit tower speed=0
DEFINE unit cart speed=0 has=wheels
DEFINE ability root range=9: give target rooted
DEFINE unit druid speed=3 can=root
ROW 0 ririr
SPAWN tower 1 0 0 team=blue
SPAWN tower 2 1 0 team=blue
SPAWN cart 3 2 0 team=blue
SPAWN druid 4 3 0 team=blue
SPAWN druid 5 4 0 team=red
EXPECT 1 speed=0
EXPECT 2 speed=0
EXPECT 3 speed=2
EXPECT 4 speed=6
EXPECT 5 speed=4
EXPECT REFUSED MOVE 1 0 1
EXPECT REFUSED MOVE 2 1 1
USE 4 root 5
EXPECT 5 speed=0
)");
  squads("ROW 0 r\nSPAWN clubman 1 0 0 team=blue speed=0\nSPAWN clubman 2 5 5 team=red\nEXPECT REFUSED MOVE 1 1 0\n");
  skirmish("ROW 0 r\nSPAWN warrior 1 0 0 speed=0\nSPAWN dummy 2 5 5\nMARCH 1 3 0\nWAIT 3\nEXPECT 1 x=0\n");
}

TEST_CASE("painting a copy of a battle leaves the original as it was") {
  const Script script = parse(opening("army") + "PAINT water 0 0 1 1\nPAINT forest 0 0 0 0\n");
  Battle first = army("PAINT water 0 0 1 1\n").battle;
  Battle second = first;
  Play play(second);
  CHECK_FALSE(apply(play, script.statements.back().command));
  CHECK(first.ground.at({0, 0}) == first.ground.at({1, 1}));
  CHECK(second.ground.at({0, 0}) != second.ground.at({1, 1}));
}

TEST_CASE("a terrain's letter stays with its name, and goes to whoever claims it") {
  const Battle battle =
      army("DEFINE terrain forest walk=5\nDEFINE terrain grove from hill\nDEFINE terrain tar letter=w\nROW 0 fhw\n")
          .battle;
  const auto name = [&](int x) { return battle.catalog->terrains[battle.ground.at(cell_at(x, 0))].name; };
  CHECK(name(0) + name(1) + name(2) == "foresthilltar");
  CHECK(battle.ground.cost({0, 0}, Travel::kWalk) == 5);
}

TEST_CASE("patches cover their share, follow the seed, spare units and can be mirrored") {
  const auto ground = [](int seed, std::string_view keys) {
    return passes(fmt::format(
                      "RULESET army\nSEED {}\nCREATE_MAP 40 30\nSCATTER warrior 50 0 0 39 29\nPATCHES water 30% {}\n",
                      seed, keys))
        .battle;
  };
  const Battle battle = ground(1, "mirror=on");
  const auto water = static_cast<TerrainIndex>(battle.catalog->terrains.find("water").value_or(0));
  CHECK(battle.ground.area_of(water) >= 360);
  CHECK(battle.ground.area_of(water) <= 366);
  int unlike = 0;
  Region::round(battle.board, {}, 40).for_each([&](Cell cell) {
    unlike += battle.ground.at(cell) != battle.ground.at(Cell{39, 29} - cell) ? 1 : 0;
  });
  CHECK(unlike == 0);
  CHECK(std::ranges::none_of(battle.units, [&](const Unit& unit) { return battle.ground.at(unit.cell) == water; }));
  CHECK(ground(1, "").ground.fingerprint() == ground(1, "").ground.fingerprint());
  CHECK(ground(1, "").ground.fingerprint() != ground(2, "").ground.fingerprint());
}

TEST_CASE("nobody is put on ground that it cannot enter") {
  army(R"(PAINT water 0 0 11 5
DEFINE ability shove attack=melee: push target 3
DEFINE ability call target=self: summon 24 dummy
SPAWN dummy 1 5 8 team=blue
DEFINE unit caller can=shove,call
SPAWN caller 2 8 6 team=blue
SPAWN caller 3 2 8 team=blue
SPAWN dummy 4 2 7 team=red
SPAWN dummy 5 0 0 team=red mount=pegasus
SPAWN dummy 6 1 0 team=red travel=sail
EXPECT REFUSED SPAWN dummy 7 0 9 travel=sail
EXPECT REFUSED SET 1 y=5
EXPECT REFUSED SET 5 mount=none
EXPECT REFUSED SET 6 travel=walk
EXPECT REFUSED PAINT water 5 8 5 8
EXPECT REFUSED ROW 0 ..
EXPECT REFUSED SCATTER dummy 1 0 0 11 5
ATTACK 3 4
EXPECT 4 y=6
USE 2 call
EXPECT 20 type=dummy
SET 1 y=5 travel=fly
SPAWN warlock 90 0 6 team=blue
EXPECT REFUSED USE 90 summon 0 5
USE 90 summon 0 7
)");
  const Battle battle =
      army("PAINT water 0 0 11 5\nSCATTER dummy 70 0 0 11 11\nSCATTER dummy 10 0 0 11 11 travel=sail\n").battle;
  CHECK(
      std::ranges::all_of(battle.units, [&](const Unit& unit) { return battle.ground.bears(unit.cell, unit.travel); }));
}

TEST_CASE("a unit keeps its way of travel until it is on ground that the new one can enter") {
  army(R"(PAINT water 0 0 2 0
DEFINE ability unseat target=other range=9: cure target of pegasus
DEFINE unit witch can=unseat
SPAWN witch 1 5 5 team=blue
SPAWN dummy 2 0 0 team=blue mount=pegasus
SPAWN dummy 3 9 9 team=red
USE 1 unseat 2
EXPECT 2 mount=none travel=fly
MOVE 2 3 0
EXPECT 2 travel=walk
)");
}

TEST_CASE("a terrain's clauses come and go with the cell, and pass flyers by") {
  army(R"(DEFINE terrain keep: max_hp 200%; strength +5; aura warded for allies within 1
PAINT keep 1 0 1 5
SPAWN dummy 1 0 0 team=blue hp=33 max_hp=100
SPAWN dummy 2 1 3 team=blue
SPAWN dummy 3 1 5 team=blue travel=fly
SPAWN dummy 4 9 9 team=red
EXPECT 2 hp=200 strength=15
EXPECT 3 hp=100 strength=10
MOVE 1 1 0
EXPECT 1 hp=66 max_hp=200
MOVE 2 2 3
EXPECT 2 hp=100 strength=10
PAINT none 1 0 1 0
EXPECT 1 hp=33 strength=10
)");
  squads(R"(PAINT forest 1 0 1 0
SPAWN clubman 1 0 0 team=blue count=16
SPAWN clubman 2 1 0 team=red facing=w
MOVE 1 1 0
ATTACK 1 2
EXPECT 2 count=4
)");
}

TEST_CASE("formulas ask for the ground") {
  army(R"(DEFINE unit ranger: deal 300% if self on forest and not target on hill; strength +(count of enemies on flag)
PAINT forest 0 0 0 0
PAINT flag 5 5 6 5
SPAWN ranger 1 0 0 team=blue
SPAWN dummy 2 1 0 team=red
SPAWN dummy 3 5 5 team=red
SPAWN dummy 4 6 5 team=blue
ATTACK 1 2
EXPECT 2 hp=67
)");
}

TEST_CASE("a skirmisher shoots only what it sees, and a flyer goes over those in its way") {
  const std::string archer = "PAINT wall 2 0 2 11\nSPAWN archer 1 0 0 team=blue\nSPAWN dummy 2 3 0 team=red ";
  CHECK(skirmish(archer + "\nWAIT 2\n").unit(2).hp() == 100);
  CHECK(skirmish(archer + "travel=fly\nWAIT 2\n").unit(2).hp() < 100);
  skirmish(R"(SPAWN dummy 1 0 0 team=blue travel=fly
SPAWN dummy 2 1 0 team=blue
SPAWN dummy 3 2 0 team=blue
MARCH 1 5 0
WAIT 2
EXPECT 1 x=0
WAIT 1
EXPECT 1 x=3 y=0
)");
}

TEST_CASE("a flying squad and one below it keep each other from nothing but melee") {
  squads(R"(SPAWN bowman 1 1 1 team=blue
SPAWN clubman 2 0 3 team=blue speed=3
SPAWN glider 3 1 1 team=red ammo=0
SPAWN glider 4 1 3 team=red
SPAWN clubman 5 3 1 team=red
MOVE 2 3 3
EXPECT 2 x=3
ATTACK 1 5
EXPECT 1 count=10
)");
  CHECK(refusal_in("squads", "SPAWN clubman 1 1 1 team=blue\nSPAWN glider 2 1 1 team=red\nATTACK 1 2\n")
            .contains("flies"));
  squads(R"(SPAWN glider 1 0 0 team=blue
SPAWN glider 2 2 0 team=red
MOVE 1 4 0
EXPECT 1 x=2
)");
}

TEST_CASE("what is wrong with terrain is said") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"PAINT forrest 0 0 1 1", "did you mean forest"},
      {"PAINT forest 0 0 12 1", "off the map"},
      {"ROW 0 ffffffffffffff", "off the map"},
      {"ROW 0 ..q", "no terrain has the letter \"q\""},
      {"ROW 0 ..ф", "Latin letters"},
      {"DEFINE terrain bog walk=0", "at least 1"},
      {"DEFINE terrain bog letter=ab", "letter is one of"},
      {"DEFINE unit fish travel=swim", "way of travel"},
      {"PATCHES forest 101%", "100"},
      {"PAINT water 0 0 0 0\nSPAWN dummy 1 0 0", "(0, 0) is water, which cannot be reached on foot"},
      {"SPAWN dummy 1 0 0 travel=sail", "bare ground, which cannot be reached under sail"},
      {"PAINT swamp 1 0 2 11\nSPAWN dummy 1 0 0\nMOVE 1 2 0", "no route to (2, 0) that costs 3 or less"},
      {"PAINT wall 1 0 1 0\nSPAWN archer 1 0 0\nSPAWN dummy 2 3 0\nATTACK 1 2", "wall at (1, 0) is in the way"},
      {"DEFINE design d parts=boat,tracks", "only what goes on land can use tracks"},
      {"DEFINE design d parts=human,ram", "only what sails can use ram"},
      {"DEFINE part fins slot=body travel=sail\nDEFINE design d parts=fins,horse", "is a ship"},
  };
  for (const auto& [lines, message] : cases) {
    const std::string errors = refusal_in("army", lines + '\n');
    INFO(lines, " gave ", errors);
    CHECK(errors.contains(message));
  }
}

TEST_CASE("a terrain, a ship and a flying machine describe themselves") {
  const Battle battle = squads("").battle;
  const Catalog& catalog = *battle.catalog;
  CHECK(describe(catalog, catalog.terrains[catalog.terrains.find("forest").value_or(0)]).english() ==
        "Costs 2 on foot. Blocks sight. For a unit that stands here: Takes 75% physical damage.");
  CHECK(describe(catalog, catalog.types[catalog.types.find("galleon").value_or(0)]).english().starts_with("Ship: "));
  CHECK(describe(catalog, catalog.types[catalog.types.find("glider").value_or(0)])
            .english()
            .starts_with("Flying machine: "));
}

}  // namespace
}  // namespace sandtable::world_tests
