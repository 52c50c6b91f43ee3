#include <map>

#include "core/rules/options.hpp"
#include "core/rules/pursuit.hpp"
#include "core/space/roads.hpp"
#include "core/space/sight.hpp"
#include "tests/unit/world/maps.hpp"

namespace sandtable::world_tests {
namespace {

using engine_tests::passes;

constexpr int64_t kUnreached = 1'000'000'000;

// The cost of every cell from the unit's, by improving them all until none changes.
std::map<int, int64_t> slow_costs(const Battle& battle, const Unit& unit, bool minds_units) {
  std::map<int, int64_t> costs{{reading_order(unit.cell), 0}};
  const Region map = Region::round(battle.board, {}, kEverywhere);
  for (bool changed = true; std::exchange(changed, false);) {
    map.for_each([&](Cell cell) {
      const int64_t price = battle.catalog->terrains[battle.ground.at(cell)].going.cost(unit.travel);
      if (price == 0 || (minds_units && battle.board.taken(cell))) return;
      for (const Cell step : kCompass) {
        const auto from = costs.find(reading_order(cell + step));
        if (from == costs.end() || (!battle.rules.diagonal_steps() && step.x != 0 && step.y != 0)) continue;
        const int64_t cost = from->second + price;
        int64_t& known = costs.try_emplace(reading_order(cell), kUnreached).first->second;
        changed |= cost < known;
        known = std::min(known, cost);
      }
    });
  }
  return costs;
}

// In doubled coordinates a cell's inside is an open square, which the line enters if it has corners on both its sides.
bool slow_sees(const Ground& ground, Cell from, Cell to) {
  Region box{from, from};
  box.take_in(to);
  bool clear = true;
  box.for_each([&](Cell cell) {
    if (cell == from || cell == to || !ground.going(cell).hides) return;
    int least = 0;
    int most = 0;
    for (const Cell corner : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
      const int side =
          (to.x - from.x) * (2 * (cell.y - from.y) + corner.y) - (to.y - from.y) * (2 * (cell.x - from.x) + corner.x);
      least = std::min(least, side);
      most = std::max(most, side);
    }
    clear = clear && (least == 0 || most == 0);
  });
  return clear;
}

void compare_moves(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  const auto costs = slow_costs(battle, unit, !battle.shares_cells() && unit.travel != Travel::kFly);
  const int pace = pace_of(battle, index);
  std::vector<Cell> legal;
  Region::round(battle.board, {}, kEverywhere).for_each([&](Cell cell) {
    const auto cost = costs.find(reading_order(cell));
    const bool free = battle.shares_cells() || !battle.board.taken(cell);
    const bool allowed = cell != unit.cell && free && pace != 0 && cost != costs.end() &&
                         (cost->second <= pace || gait_of(battle).steps(cell - unit.cell) == 1);
    if (allowed == check_move(battle, index, as_point(cell)).has_value())
      FAIL("unit ", unit.id, " to ", cell.x, " ", cell.y);
    if (!allowed) return;
    legal.push_back(cell);
    const std::vector<Cell> route = route_of(battle, index, cell);
    int64_t paid = 0;
    for (const Cell passed : std::span(route).subspan(1)) paid += battle.ground.cost(passed, unit.travel);
    if (paid != costs.at(reading_order(route.back())))
      FAIL("a dear route of unit ", unit.id, " to ", cell.x, " ", cell.y);
  });
  CHECK(std::ranges::equal(moves_of(battle, index), legal, {}, &Move::goal));
}

TEST_CASE("moves and their routes agree with a slow reference on random maps") {
  for (uint64_t seed = 0; seed < 24; ++seed) {
    Random random(seed);
    const bool squads = seed % 2 == 0;
    std::string text = random_map(random, squads ? "squads" : "army", 9, 8, "....fhmswwoobx");
    for (const std::string_view travel : {"walk", "sail", "fly", "walk"}) {
      text += fmt::format("SCATTER {} 1 0 0 8 7 team=blue travel={} speed={}\n", squads ? "clubman" : "warrior", travel,
                          random.below(8));
    }
    text += fmt::format("SCATTER {} 4 0 0 8 7 team=red\n", squads ? "clubman" : "warrior");
    INFO(text);
    const Battle battle = passes(text).battle;
    for (UnitIndex unit = 0; unit < 4; ++unit) compare_moves(battle, unit);
  }
}

TEST_CASE("sight agrees with a slow reference, and is mutual") {
  int hidden = 0;
  for (uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    const Battle battle = passes(random_map(random, "army", 13, 11, "......f")).battle;
    for (int pair = 0; pair < 600; ++pair) {
      const auto any = [&] { return cell_at(static_cast<int>(random.below(13)), static_cast<int>(random.below(11))); };
      const Cell from = any();
      const Cell to = any();
      const bool sees = !screen_between(battle.ground, from, to);
      if (sees != slow_sees(battle.ground, from, to) || sees == screen_between(battle.ground, to, from).has_value())
        FAIL("seed ", seed, ": ", from.x, " ", from.y, " to ", to.x, " ", to.y);
      hidden += sees ? 0 : 1;
    }
  }
  CHECK(hidden > 600);
  CHECK(hidden < 3000);
}

TEST_CASE("a lone march takes as many ticks as the cheapest route costs, and is refused where there is none") {
  int refused = 0;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const std::string text = random_map(random, "skirmish", 11, 9, "....fhswwx") +
                             "PAINT none 0 0 0 0\nPAINT none 10 8 10 8\nSPAWN warrior 1 0 0\n";
    INFO(text);
    const Battle battle = passes(text).battle;
    const auto costs = slow_costs(battle, battle.units[0], false);
    if (const auto cost = costs.find(reading_order({10, 8})); cost != costs.end()) {
      CHECK(passes(text + "MARCH 1 10 8\nWAIT 80\n")
                .lines_with("MARCH_ENDED")
                .starts_with(fmt::format("[{}]", cost->second + 1)));
    } else {
      passes(text + "EXPECT REFUSED MARCH 1 10 8\n");
      ++refused;
    }
  }
  CHECK(refused > 0);
}

TEST_CASE("a way from district to district arrives, and costs little more than the cheapest") {
  for (uint64_t seed = 0; seed < 4; ++seed) {
    const Battle battle = passes(fmt::format("RULESET skirmish\nSEED {}\nCREATE_MAP 80 70\nSPAWN warrior 1 1 1\n"
                                             "PATCHES water 30%\nPATCHES forest 20%\n",
                                             seed))
                              .battle;
    const Gait gait = gait_of(battle);
    const Region map = Region::round(battle.board, {}, kEverywhere);
    const Reach best(map, {{1, 1}}, Reach::kAnyCost, gait,
                     [&](Cell cell) { return battle.ground.cost(cell, Travel::kWalk); });
    Random random(seed);
    uint64_t paid = 0;
    uint64_t least = 0;
    for (int trip = 0; trip < 20; ++trip) {
      const Cell goal = cell_at(static_cast<int>(random.below(80)), static_cast<int>(random.below(70)));
      REQUIRE(connected(battle, Travel::kWalk, {1, 1}, goal) == (best.cost_to(goal) != Reach::kNoWay));
      if (best.cost_to(goal) == Reach::kNoWay) continue;
      least += best.cost_to(goal);
      for (Cell at{1, 1}; at != goal && paid < 100'000; paid += battle.ground.cost(at, Travel::kWalk))
        at = step_down(battle, *leg_toward(battle, Travel::kWalk, at, goal, Quest::kFleeting), gait, at, goal);
    }
    CHECK(paid * 100 <= least * 130);
  }
}

}  // namespace
}  // namespace sandtable::world_tests
