#include <doctest/doctest.h>

#include <numeric>

#include "tests/unit/ai/mirror_match.hpp"

namespace sandtable::testing {
namespace {

struct Recruit {
  std::string type;
  Cell cell;
  bool west = true;
};

// Two armies of one size on a square map. The west comes first, and moves first.
struct Matchup {
  Ruleset ruleset = Ruleset::kArmy;
  int side = 0;
  std::string rules;
  std::vector<Recruit> recruits;
  std::vector<std::pair<std::string, Cell>> terrain;
};

// One of the ways to write a matchup down, none of which may matter.
struct Telling {
  Bearing view;
  bool reversed = false;  // both the order of the text and the order of play
  bool ids_fall = false;
};

Bearing view_number(uint32_t number) {
  const int64_t x = (number & 1) != 0 ? -1 : 1;
  const int64_t y = (number & 2) != 0 ? -1 : 1;
  return Bearing(std::array{(number & 4) != 0 ? Bearing::Clue{x, 2 * y} : Bearing::Clue{2 * x, y}});
}

// About the middle of the map, in half cells.
Cell turned_cell(Cell cell, int side, auto turn) {
  const Cell moved = turn(cell_at(2 * cell.x - side + 1, 2 * cell.y - side + 1));
  return cell_at((moved.x + side - 1) / 2, (moved.y + side - 1) / 2);
}

bool sails(const Recruit& recruit) {
  static const std::shared_ptr<const Catalog> catalog = parse("CREATE_MAP 1 1").catalog;
  return catalog->types[catalog->types.find(recruit.type).value_or(0)].travel == Travel::kSail;
}

std::string text_of(const Matchup& matchup, const Telling& telling) {
  const bool skirmish = matchup.ruleset == Ruleset::kSkirmish;
  std::vector<Recruit> recruits = matchup.recruits;
  // A skirmish in reverse starts from its last unit, and the other rulesets from their last team.
  if (telling.reversed && skirmish) std::ranges::reverse(recruits);
  if (telling.reversed && !skirmish) std::ranges::rotate(recruits, recruits.begin() + std::ssize(recruits) / 2);
  std::string text =
      fmt::format("RULESET {0}\nRULE turn_order {1}\nRULE tick_limit 400\n{3}CREATE_MAP {2} {2}\n",
                  name_of(matchup.ruleset), telling.reversed ? "reversed" : "normal", matchup.side, matchup.rules);
  if (std::ranges::any_of(recruits, sails)) text += fmt::format("PAINT bridge 0 0 {0} {0}\n", matchup.side - 1);
  for (const auto& [terrain, place] : matchup.terrain) {
    const Cell cell = turned_cell(place, matchup.side, [&](Cell at) { return telling.view.on_map(at); });
    text += fmt::format("PAINT {0} {1} {2} {1} {2}\n", terrain, cell.x, cell.y);
  }
  // In a skirmish, the rules themselves break ties between targets by id.
  const int id_step = telling.ids_fall && !skirmish ? -1 : 1;
  for (int id = 1000; const Recruit& recruit : recruits) {
    const Cell cell = turned_cell(recruit.cell, matchup.side, [&](Cell at) { return telling.view.on_map(at); });
    std::string keys = skirmish ? "order=advance" : "";
    if (matchup.ruleset == Ruleset::kSquads)
      keys = fmt::format("facing={}", name_of(direction_of(telling.view.on_map(cell_at(recruit.west ? 1 : -1, 0)))));
    id += id_step;
    text +=
        fmt::format("SPAWN {} {} {} {} team={} {}\n", recruit.type, id, cell.x, cell.y, recruit.west ? "a" : "b", keys);
  }
  return text;
}

// The end of the battle, in terms that no telling changes.
std::string end_of(const Matchup& matchup, const Telling& telling) {
  Battle battle = battle_from(text_of(matchup, telling));
  Play play(battle);
  play_to_end(play);
  std::vector<std::string> survivors;
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    const Cell cell = turned_cell(unit.cell, matchup.side, [&](Cell at) { return telling.view.as_seen(at); });
    survivors.push_back(fmt::format("{} has {} at {} {}; ", battle.teams.name(unit.team), unit.hp(), cell.x, cell.y));
  });
  std::ranges::sort(survivors);
  return std::accumulate(survivors.begin(), survivors.end(),
                         fmt::format("{} at tick {}: ", name_of(battle.outcome), battle.tick));
}

std::vector<std::string> types_of(Ruleset ruleset) {
  std::vector<std::string> names;
  for (const UnitType& type : parse("CREATE_MAP 1 1").catalog->types.items) {
    if (type.squad() == (ruleset == Ruleset::kSquads)) names.push_back(type.name);
  }
  return names;
}

// Each army is scattered over its own quarter of the map, in the west or in the east.
Matchup scattered(Ruleset ruleset, std::span<const std::string> types, size_t size, Random& random) {
  Matchup matchup{.ruleset = ruleset, .side = size > 40 ? 48 : 16 + static_cast<int>(random.below(2))};
  const auto side = static_cast<uint32_t>(matchup.side);
  while (matchup.recruits.size() < 2 * size) {
    const bool west = matchup.recruits.size() < size;
    const uint32_t depth = random.below(side / 4);
    const Cell cell = cell_at(static_cast<int>(west ? depth : side - 1 - depth), static_cast<int>(random.below(side)));
    if (std::ranges::find(matchup.recruits, cell, &Recruit::cell) != matchup.recruits.end()) continue;
    matchup.recruits.push_back({types[random.below(static_cast<uint32_t>(types.size()))], cell, west});
  }
  return matchup;
}

// A scatter is as likely as its mirror image. So if the mirror image, written down the other way round, plays out as
// the mirror image, each zone wins exactly half of all scatters over both orders.
void check_tellings(const Matchup& matchup, Random& random) {
  const Telling other{view_number(1 + random.below(7)), random.below(4) != 0, random.below(2) == 0};
  INFO(text_of(matchup, {}), "against\n", text_of(matchup, other));
  CHECK(end_of(matchup, {}) == end_of(matchup, other));
}

constexpr std::array kAllRulesets{Ruleset::kSkirmish, Ruleset::kArmy, Ruleset::kSquads};

TEST_CASE("fairness: each type plays its mirror image the same from any side, in any order and with any ids") {
  Random random(1);
  for (const Ruleset ruleset : kAllRulesets) {
    for (const std::string& type : types_of(ruleset)) {
      for (const size_t size : {8U, 8U, 30U, 200U})
        check_tellings(scattered(ruleset, {&type, 1}, size, random), random);
    }
  }
}

TEST_CASE("fairness: so do mixed armies, under every controller and way of measuring") {
  static constexpr std::array kControllers{"greedy", "tactician", "hold", "greedy"};
  Random random(2);
  for (int trial = 0; trial < 90; ++trial) {
    const Ruleset ruleset = kAllRulesets[trial % 3];
    Matchup matchup = scattered(ruleset, types_of(ruleset), 2 + random.below(4), random);
    matchup.rules = fmt::format("RULE steps {}\nRULE distance {}\nCONTROL a {}\nCONTROL b {}\n",
                                random.below(2) == 0 ? 4 : 8, random.below(2) == 0 ? "chebyshev" : "euclidean",
                                kControllers[random.below(2)], kControllers[random.below(4)]);
    check_tellings(matchup, random);
  }
}

TEST_CASE("fairness: and under the strategist") {
  Random random(4);
  for (int trial = 0; trial < 12; ++trial) {
    const Ruleset ruleset = kAllRulesets[1 + trial % 2];
    Matchup matchup = scattered(ruleset, types_of(ruleset), 1 + random.below(3), random);
    matchup.rules = "RULE effort 20\nCONTROL a strategist\n";
    check_tellings(matchup, random);
  }
}

TEST_CASE("fairness: and so they do on terrain") {
  static constexpr std::array kTerrains{"forest", "water", "wall", "swamp", "hill", "lava"};
  Random random(3);
  for (int trial = 0; trial < 60; ++trial) {
    const Ruleset ruleset = kAllRulesets[trial % 3];
    Matchup matchup = scattered(ruleset, types_of(ruleset), 2 + random.below(4), random);
    matchup.rules = fmt::format("RULE steps {}\n", random.below(2) == 0 ? 4 : 8);
    while (matchup.terrain.size() < 90) {
      const Cell cell = cell_at(static_cast<int>(random.below(16)), static_cast<int>(random.below(16)));
      if (std::ranges::count(matchup.recruits, cell, &Recruit::cell) == 0)
        matchup.terrain.emplace_back(kTerrains[random.below(kTerrains.size())], cell);
    }
    check_tellings(matchup, random);
  }
}

}  // namespace
}  // namespace sandtable::testing
