#include <fmt/format.h>

#include "core/orders/countdown.hpp"
#include "core/orders/orders.hpp"
#include "core/orders/threats.hpp"
#include "core/rules/ground.hpp"
#include "core/script/apply.hpp"
#include "tests/unit/world/maps.hpp"

namespace sandtable::orders_tests {
namespace {

using engine_tests::passes;

// By putting it there, ending the turn and listing every option of every enemy.
bool really_struck(Battle battle, UnitIndex subject, Cell cell) {
  relocate(battle, subject, cell);
  REQUIRE(!sandtable::apply(battle, command::Wait{1}));
  bool struck = false;
  battle.for_each_living([&](UnitIndex enemy) {
    const auto try_all = [&](std::optional<AbilityIndex> ability) {
      for (const Option& option : options_of(battle, enemy, ability)) struck |= option.action.target == subject;
    };
    try_all(std::nullopt);
    for (const AbilityIndex ability : battle.catalog->types[battle.units[enemy].type].abilities) {
      if (battle.catalog->abilities[ability].hostile) try_all(ability);
    }
  });
  return struck;
}

std::string threats_drawn(const std::string& text) {
  const Battle battle = passes(text).battle;
  std::string line(static_cast<size_t>(battle.board.width()), '.');
  const std::vector<Cell> cells = threatened_cells(battle, 0).value();
  for (const Cell cell : cells) line[static_cast<size_t>(cell.x)] = '*';
  return line;
}

TEST_CASE("threats: every cell where a unit could be struck is marked, and hardly any other") {
  int struck = 0;
  int safe = 0;
  int false_alarms = 0;
  for (uint64_t seed = 0; seed < 16; ++seed) {
    Random random(seed);
    const bool squads = seed % 2 == 0;
    const std::array types = squads ? std::array{"clubman", "bowman", "glider", "spear_thrower", "knight"}
                                    : std::array{"soldier", "archer", "wizard", "hunter", "rogue"};
    std::string text = world_tests::random_map(random, squads ? "squads" : "army", 12, 7, "......fffhwxr");
    for (int unit = 0; unit < 4; ++unit) {
      text += fmt::format("SCATTER {} 1 0 0 11 6 team={}{}\n", types.at(random.below(types.size())),
                          unit < 2 ? 'a' : 'b', random.below(5) == 0 ? " travel=fly" : "");
    }
    text += "CONTROL a human\nCONTROL b human\n";
    INFO(text);
    const Battle battle = passes(text).battle;
    const std::vector<Cell> marked = threatened_cells(battle, 0, 0).value();
    Region::round(battle.board, {}, kEverywhere).for_each([&](Cell cell) {
      if (battle.board.taken(cell) || !battle.ground.bears(cell, battle.units[0].travel)) return;
      const bool real = really_struck(battle, 0, cell);
      const bool shown = std::ranges::count(marked, cell) == 1;
      CHECK_MESSAGE((shown || !real), cell.x, " ", cell.y);
      ++(real ? struck : safe);
      // The unit may itself stand in the only way to a cell from which it could be shot.
      false_alarms += shown && !real ? 1 : 0;
    });
  }
  CHECK(struck > 200);
  CHECK(safe > 200);
  CHECK(false_alarms < safe / 25);
}

TEST_CASE("threats: they allow for areas, for the mana of the next upkeep, and for a goal that ends the battle first") {
  const std::string start = R"(RULESET army
RULE mana_regen 0
DEFINE spell blast target=cell range=3 mana=10: damage enemies within 1 by 5
DEFINE unit mage speed=0 mana=10 can=blast
CREATE_MAP 9 1
SPAWN soldier 1 0 0 team=a
SPAWN mage 2 8 0 team=b
)";
  CHECK(threats_drawn(start) == "....****.");
  CHECK(threats_drawn(start + "SET 2 mana=4") == ".........");
  CHECK(threats_drawn(start + "SET 2 mana=4\nRULE mana_regen 6") == "....****.");
  CHECK(threats_drawn(start + "PAINT forest 6 0 6 0") == ".....***.");
  const std::string second = start + "CONTROL a human\nCONTROL b human\nGOAL b: round > 1\nWAIT 1\n";
  CHECK(threatened_cells(passes(second).battle, 1).value().empty());
}

TEST_CASE("threats: a vast battle is refused, and not worked through") {
  const Battle battle = passes(
                            "RULESET army\nCREATE_MAP 2100 2100\nSPAWN soldier 1 0 0 team=a\n"
                            "SCATTER archer 50 9 9 399 399 team=b range=4000")
                            .battle;
  CHECK(!threatened_cells(battle, 0));
}

TEST_CASE("orders: a hidden enemy shows what hides it, and an archer shoots from cover and not from lava") {
  const std::string start =
      "RULESET army\nCREATE_MAP 9 3\nSPAWN archer 1 0 1 team=a range=4\nSPAWN soldier 2 4 1 team=b\n";
  const auto order_in = [](const std::string& text) {
    const Battle battle = passes(text).battle;
    return Orders(battle, 0, {}).at(battle, {battle.units[1].cell, 1}).value();
  };
  CHECK(order_in(start + "PAINT wall 2 0 2 2").screen == Cell{2, 1});
  CHECK(!order_in(start).screen);
  const std::string far = start + "SET 1 speed=3\nSET 2 x=5\n";
  CHECK(order_in(far).route.back() == Cell{1, 1});
  CHECK(order_in(far + "PAINT lava 1 1 1 1").route.back() != Cell{1, 1});
  CHECK(order_in(far + "PAINT forest 1 2 1 2").route.back() == Cell{1, 2});
}

TEST_CASE("orders: a flyer that is hemmed in can still move") {
  const Battle battle = passes(
                            "RULESET army\nCREATE_MAP 4 1\nSPAWN soldier 1 0 0 team=a travel=fly speed=3\n"
                            "SPAWN soldier 2 1 0 team=b")
                            .battle;
  CHECK(Orders(battle, 0, {}).allows(battle, {Mode::Kind::kMove}));
}

TEST_CASE("the rounds left count to the nearest hold-out or deadline") {
  const auto left = [](const std::string& lines) {
    return rounds_left(passes(engine_tests::duel_of("") + lines).battle).value_or(0);
  };
  CHECK(left("GOAL red: round > 8") == 8);
  CHECK(left("GOAL red: round > 8\nWAIT 14") == 1);
  CHECK(left("GOAL red: round > 8\nGOAL blue: any blue on flag and round <= 3\nWAIT 2") == 2);
  CHECK(left("GOAL red: round > 8\nGOAL blue: any blue on flag and round <= 3\nWAIT 6") == 5);
  CHECK(left("GOAL blue: any blue on flag") == 0);
}

}  // namespace
}  // namespace sandtable::orders_tests
