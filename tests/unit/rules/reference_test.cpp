#include "tests/unit/rules/reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/rules/options.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

using reference::Field;
using reference::Fighter;
using reference::Spot;

class FieldMaker {
 public:
  // The four switches are the seed's lowest bits, so every sixteen seeds try each mixture of them.
  FieldMaker(uint64_t seed, int widest, int tallest)
      : random_(seed), field_{between(3, widest), between(2, tallest), (seed & 1) != 0,
                              (seed & 2) != 0,    (seed & 4) != 0,     (seed & 8) != 0} {}

  int between(int least, int most) { return least + static_cast<int>(random_.below(most - least + 1)); }
  [[nodiscard]] int area() const { return field_.width * field_.height; }

  // With no teams, everybody fights alone.
  Field filled(int count, int teams) {
    std::set<Spot> taken;
    std::set<uint32_t> ids;
    while (std::ssize(field_.fighters) < count) {
      const Fighter fighter = any_fighter(teams);
      if (taken.contains(fighter.at) || !ids.insert(fighter.id).second) continue;
      taken.insert(fighter.at);
      field_.fighters.push_back(fighter);
    }
    return field_;
  }

 private:
  Spot any_spot() { return {between(0, field_.width - 1), between(0, field_.height - 1)}; }
  bool one_in(int n) { return between(1, n) == 1; }

  // Few values of HP and damage, so that ties are common.
  Fighter any_fighter(int teams) {
    Fighter fighter{
        .id = random_.below(5000), .at = any_spot(), .hp = 5 * between(1, 8), .strength = 5 * between(0, 2)};
    fighter.team = teams == 0 ? static_cast<int>(fighter.id) : between(1, teams);
    fighter.reach = one_in(5) ? between(0, 11) : 1;
    fighter.speed = one_in(10) ? 0 : between(1, 5);
    fighter.archer = one_in(3);
    fighter.agility = 5 * between(0, 2);
    fighter.range = one_in(3) ? between(7, 70) : between(0, 6);
    fighter.advances = !one_in(4);
    if (one_in(3)) fighter.march = one_in(8) ? fighter.at : any_spot();
    return fighter;
  }

  Random random_;
  Field field_;
};

std::string scenario_of(const Field& field, std::string_view ruleset) {
  const auto on = [](bool rule) { return rule ? "on" : "off"; };
  std::string text = fmt::format(
      "RULESET {}\nRULE distance {}\nRULE steps {}\nRULE target_lock {}\nRULE dead_act {}\nCREATE_MAP {} {}\n", ruleset,
      field.euclidean ? "euclidean" : "chebyshev", field.diagonal_steps ? 8 : 4, on(field.target_lock),
      on(field.dead_act), field.width, field.height);
  for (const Fighter& unit : field.fighters) {
    text += fmt::format("SPAWN {} {} {} {} team={} hp={} strength={} reach={} speed={} agility={} range={} order={}\n",
                        unit.archer ? "archer" : "warrior", unit.id, unit.at.x, unit.at.y, unit.team, unit.hp,
                        unit.strength, unit.reach, unit.speed, unit.agility, unit.range,
                        unit.advances ? "advance" : "none");
    if (unit.march) text += fmt::format("MARCH {} {} {}\n", unit.id, unit.march->x, unit.march->y);
  }
  return text;
}

int compare_in_format(int format, const Field& field, int ticks) {
  const std::string text = fmt::format("VERSION {}\n{}WAIT {}\n", format, scenario_of(field, "skirmish"), ticks);
  const Run played = passes(text);
  const std::string actual = played.lines_from(2);
  const std::string expected = reference::play_skirmish(field, ticks);
  const size_t same = static_cast<size_t>(std::ranges::mismatch(actual, expected).in1 - actual.begin());
  const size_t line = std::string_view(actual).substr(0, same).rfind('\n') + 1;
  INFO(text);
  REQUIRE(actual.substr(line, 200) == expected.substr(line, 200));
  return played.count("UNIT_DIED");
}

// Returns the number of deaths. The reference advances as format 1 does; format 2's way is in ai/fairness_test.cpp.
int compare_skirmish(Field field, int ticks) {
  const int deaths = compare_in_format(1, field, ticks);
  for (Fighter& fighter : field.fighters) fighter.advances = false;
  compare_in_format(2, field, ticks);
  return deaths;
}

TEST_CASE("reference: small skirmishes give the same log") {
  int deaths = 0;
  for (uint64_t seed = 0; seed < 160; ++seed) {
    FieldMaker maker(seed, 14, 10);
    const int count = maker.between(2, std::min(maker.area(), 16));
    deaths += compare_skirmish(maker.filled(count, maker.between(0, 3)), 25);
  }
  CHECK(deaths > 400);
}

// Past 32 units the nearest enemy comes from an index, and past 56 columns a row takes two words.
TEST_CASE("reference: crowded and wide skirmishes give the same log") {
  int deaths = 0;
  for (uint64_t seed = 0; seed < 32; ++seed) {
    FieldMaker maker(seed, seed < 16 ? 24 : 140, 40);
    const int count = std::min(maker.area(), maker.between(34, 90));
    deaths += compare_skirmish(maker.filled(count, maker.between(0, 4)), 25);
  }
  CHECK(deaths > 500);
}

TEST_CASE("reference: an army's unit may move to just the cells that a plain search reaches") {
  size_t cells = 0;
  for (uint64_t seed = 0; seed < 80; ++seed) {
    FieldMaker maker(seed, seed < 70 ? 14 : 70, 12);
    Field field = maker.filled(1 + maker.area() * maker.between(0, 60) / 100, 1);
    field.fighters[0].speed = seed % 5 == 0 ? 1'000'000'000 : maker.between(0, 14);
    const std::string text = scenario_of(field, "army");
    const Battle battle = passes(text).battle;
    std::set<Spot> allowed;
    for (int y = -1; y <= field.height; ++y) {
      for (int x = -1; x <= field.width; ++x) {
        if (!check_move(battle, 0, {x, y})) allowed.insert({x, y});
      }
    }
    std::set<Spot> offered;
    for (const Move& move : moves_of(battle, 0)) offered.insert({move.goal.x, move.goal.y});
    const std::set<Spot> expected = reference::reachable(field, field.fighters[0]);
    INFO(text);
    REQUIRE(allowed == expected);
    REQUIRE(offered == expected);
    cells += expected.size();
  }
  CHECK(cells > 1000);
}

}  // namespace
}  // namespace sandtable::engine_tests
