#include "core/games/quick_battle.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "core/games/countryside.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::games_tests {
namespace {

using engine_tests::passes;

constexpr std::array kRulesets{Ruleset::kSkirmish, Ruleset::kArmy, Ruleset::kSquads};

Challenge made(const QuickTerms& terms) {
  std::optional<Challenge> challenge = Challenge::of(challenge_for(terms));
  if (!challenge) throw std::logic_error("not a challenge");
  return *std::move(challenge);
}

uint64_t worth_of(const Battle& battle, std::string_view team) {
  uint64_t sum = 0;
  for (const Unit& unit : battle.units) {
    if (battle.teams.name(unit.team) == team)
      sum += uint64_t{battle.catalog->types[unit.type].cost} * (battle.squads() ? unit.hp() : 1);
  }
  return sum;
}

// Turns every cell that can be walked to from this one, with no diagonal step, into '*'.
void flood(std::string& letters, int width, int x, int y) {
  const int place = y * width + x;
  if (x < 0 || x >= width || y < 0 || place >= std::ssize(letters)) return;
  char& letter = letters[static_cast<size_t>(place)];
  if (letter == '*' || letter == 'w' || letter == 'm') return;
  letter = '*';
  for (const int step : {-1, 1}) {
    flood(letters, width, x + step, y);
    flood(letters, width, x, y + step);
  }
}

TEST_CASE("quick battle: a map is the same turned half round, and every cell of one camp leads to the other") {
  constexpr uint64_t kSeeds = 200;
  std::set<std::string> maps;
  for (const Point size : kQuickSizes) {
    for (uint64_t seed = 0; seed < kSeeds; ++seed) {
      Random random(seed);
      std::string letters = countryside(size, random);
      INFO(letters);
      maps.insert(letters);
      std::erase_if(letters, [](char letter) { return letter != '.' && letter < 'a'; });
      REQUIRE(std::ssize(letters) == size.x * size.y);
      REQUIRE(letters == std::string(letters.rbegin(), letters.rend()));
      flood(letters, size.x, 0, 0);
      std::string camps;
      for (size_t end = 0; end < letters.size(); end += static_cast<size_t>(size.x))
        camps += letters.substr(end, kCampDepth) + letters.substr(end + size.x - kCampDepth, kCampDepth);
      REQUIRE(camps == std::string(camps.size(), '*'));
    }
  }
  CHECK(maps.size() == kSeeds * kQuickSizes.size());
}

TEST_CASE("quick battle: the budget is the enemy's worth, and a bought army meets it") {
  for (const Ruleset ruleset : kRulesets) {
    for (uint64_t seed = 0; seed < 6; ++seed) {
      Challenge challenge = made({.ruleset = ruleset, .size = seed % 3, .seed = seed});
      Random random(seed);
      challenge.army = challenge.market.spend(challenge.budget, random);
      const std::string text = challenge.with_army();
      INFO(text);
      const Battle start = passes(text).battle;
      CHECK(start.teams.name(0) == "blue");
      CHECK(worth_of(start, "red") == challenge.budget);
      CHECK(worth_of(start, "blue") == challenge.market.worth(challenge.army));
      CHECK(worth_of(start, "blue") <= challenge.budget);
      for (size_t ware = 0; ware < challenge.army.size(); ++ware)
        CHECK_FALSE(challenge.market.can_add(challenge.army, ware, challenge.budget));
      CHECK(passes(text, Playback::kNever).battle.living < start.living);
    }
  }
}

TEST_CASE("quick battle: neither side of a skirmish is the better one") {
  int won = 0;
  for (uint64_t seed = 0; seed < 100; ++seed) {
    Challenge challenge = made({.ruleset = Ruleset::kSkirmish, .seed = seed});
    Random random(seed);
    challenge.army = challenge.market.spend(challenge.budget, random);
    won += passes(challenge.with_army(), Playback::kNever).winner() == "blue" ? 1 : 0;
  }
  // With all of blue's lines first, it wins about 20.
  CHECK(won > 33);
  CHECK(won < 67);
}

TEST_CASE("quick battle: the same army stands in the same cells of either camp") {
  const Challenge challenge = made({.size = 1, .seed = 3});
  Random random;
  const Army army = challenge.market.spend(challenge.budget, random);
  const Battle battle =
      passes("RULESET army\nCREATE_MAP 17 11\n" + challenge.market.deployed(army, Market::Camp::kWest) +
             challenge.market.deployed(army, Market::Camp::kEast))
          .battle;
  const size_t half = battle.units.size() / 2;
  REQUIRE(half > 1);
  for (size_t i = 0; i < half; ++i) {
    CHECK(battle.units[i].type == battle.units[half + i].type);
    CHECK(battle.units[i].cell + battle.units[half + i].cell == cell_at(16, 10));
  }
}

bool sells(const Challenge& challenge, std::string_view name) {
  const Market& market = challenge.market;
  return std::ranges::any_of(market.wares(),
                             [&](const Ware& ware) { return market.field().catalog->types[ware.type].name == name; });
}

TEST_CASE("quick battle: a larger map sells dearer machines") {
  for (size_t size = 0; size < kQuickSizes.size(); ++size) {
    const Challenge challenge = made({.ruleset = Ruleset::kSquads, .size = size});
    CHECK(sells(challenge, "ballista"));
    CHECK(sells(challenge, "tank") == (size == 2));
  }
}

TEST_CASE("quick battle: ships are sold where water runs through the centre, and both fleets start on it alike") {
  int wet = 0;
  for (uint64_t seed = 0; seed < 30; ++seed) {
    const Challenge challenge = made({.ruleset = Ruleset::kSquads, .size = seed % 3, .seed = seed});
    if (!sells(challenge, "longship")) continue;
    ++wet;
    CHECK(sells(challenge, "galleon") == (seed % 3 != 0));
    const Market& market = challenge.market;
    const auto ship =
        static_cast<size_t>(std::ranges::find(market.wares(), true, &Ware::sails) - market.wares().begin());
    Army fleet = market.nobody();
    while (market.can_add(fleet, ship, 1'000'000'000)) ++fleet[ship];
    const std::string map = challenge.text.substr(0, challenge.text.find("SPAWN"));
    const Battle battle =
        passes(map + market.deployed(fleet, Market::Camp::kWest) + market.deployed(fleet, Market::Camp::kEast)).battle;
    REQUIRE(battle.units.size() == 2 * fleet[ship]);
    std::set<int> cells;
    for (const Unit& unit : battle.units) cells.insert(unit.cell.y * battle.board.width() + unit.cell.x);
    CHECK(cells.size() == battle.units.size());
    CHECK(fleet[ship] > 1);
  }
  CHECK(wet > 5);
  CHECK(wet < 25);
  const auto on = [](const std::string& water) {
    return Challenge::of("RULESET squads\nCREATE_MAP 13 9\nLET quick_budget 900\nPAINT water " + water)
        .value_or(made({}));
  };
  CHECK(sells(on("6 0 6 8"), "longship"));
  CHECK_FALSE(sells(on("4 0 4 8"), "longship"));
  CHECK_FALSE(sells(on("6 3 6 5"), "longship"));
}

TEST_CASE("quick battle: a scenario gives back its terms, its challenge and its army") {
  for (const Ruleset ruleset : kRulesets) {
    const QuickTerms terms{.ruleset = ruleset, .size = 1, .opponent = 1, .seed = 77};
    Challenge first = made(terms);
    Random random;
    first.army = first.market.spend(first.budget, random);
    const Challenge again = Challenge::of(first.with_army()).value_or(made({}));
    CHECK(again.text == first.text);
    CHECK(again.army == first.army);
    CHECK(challenge_for(again.terms) == first.text);
  }
}

TEST_CASE("quick battle: any costs make a market, and a full camp takes no more") {
  const auto market_with = [](const std::string& lines) {
    return Challenge::of("RULESET squads\nCREATE_MAP 9 2\nPAINT water 0 0 0 1\nLET quick_budget 4000000000\n" + lines)
        .value_or(made({}));
  };
  Challenge challenge = market_with(
      "DEFINE design clubman from clubman cost=0\n"
      "DEFINE design knight from knight cost=1000000000\n");
  for (const Ware& ware : challenge.market.wares()) {
    const UnitType& type = challenge.market.field().catalog->types[ware.type];
    CHECK((type.name != "clubman" && type.name != "knight" && type.travel != Travel::kSail));
  }
  Random random;
  challenge.army = challenge.market.spend(challenge.budget, random);
  CHECK(passes(challenge.with_army()).battle.living == 4);
}

TEST_CASE("quick battle: other scenarios are no challenges") {
  for (const char* const lines : {"CREATE_MAP 9 9", "CREATE_MAP 9 9\nLET quick_budget lots", "LET quick_budget 5",
                                  "CREATE_MAP 4000 9\nLET quick_budget 5", "CREATE_MAP 9 9\nLET quick_budget 5\nFINISH",
                                  "CREATE_MAP 9 9\nLET quick_budget 5\nSPAWN"}) {
    CHECK_MESSAGE(!Challenge::of("RULESET army\n" + std::string(lines) + "\n"), lines);
  }
}

}  // namespace
}  // namespace sandtable::games_tests
