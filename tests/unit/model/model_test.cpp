#include <cmath>
#include <numbers>

#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

TEST_CASE("geometry: a direction is the one nearest in angle") {
  for (int y = -30; y <= 30; ++y) {
    for (int x = -30; x <= 30; ++x) {
      if (x == 0 && y == 0) continue;
      const long eighths = std::lround(std::atan2(x, -y) * 4 / std::numbers::pi);
      REQUIRE(direction_of(cell_at(x, y)) == static_cast<Direction>((eighths + 8) % 8));
    }
  }
  CHECK(direction_of({4096, 1696}) == Direction::kE);
  CHECK(direction_of({4096, 1697}) == Direction::kSe);
}

TEST_CASE("geometry: distances") {
  CHECK(distance(Metric::kChebyshev, {3, -4}) == 4);
  CHECK(distance(Metric::kEuclidean, {3, -4}) == 5);
  CHECK(distance(Metric::kEuclidean, {5, 1}) == 6);
  CHECK(distance(Metric::kEuclidean, {-1, 1}) == 1);
  CHECK(in_range(Metric::kEuclidean, {4096, 4096}, as_range(limits::kComputedStat)));
}

TEST_CASE("dice: the generator gives SplitMix64's published numbers") {
  Random random(0);
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(random.next() == 0x6e789e6aa1b965f4);
  CHECK(random.next() == 0x06c45d188009454f);
}

TEST_CASE("dice: a certainty costs no roll, and nor does a battle without chance") {
  Random random(7);
  Dice dice = Dice::real(random);
  CHECK(dice.chance(100));
  CHECK(!dice.chance(0));
  CHECK(dice.pick(1) == 0);
  CHECK(random.state() == 7);
  CHECK(duel("SEED 7\nFINISH").battle.random.state() == 7);
}

TEST_CASE("ids: small and large ones are found, in any order") {
  IdMap ids;
  const std::vector<uint32_t> all{5000, 3, 0, 4'294'967'295, 1, 900, 2, 4};
  for (uint32_t index = 0; index < all.size(); ++index) ids.insert(all[index], index);
  ids.insert(6000, 2000);
  for (uint32_t index = 0; index < all.size(); ++index) CHECK(ids.find(all[index]) == index);
  CHECK(ids.find(6000) == 2000);
  CHECK(ids.find(5) == IdMap::kAbsent);
}

TEST_CASE("teams: a unit with no team is one of its own, which others can join by its id") {
  const Run played = army("SPAWN dummy 7 0 0\nSPAWN dummy 8 1 0 team=7\nSPAWN dummy 9 2 0 team=07");
  CHECK(played.unit(8).team == played.unit(7).team);
  CHECK(played.battle.teams.standing() == 2);
}

TEST_CASE("teams: a copy keeps its own names and promises") {
  Teams first;
  first.named("red");
  first.set_controller("green", Controller::kHold);
  Teams second = first;
  CHECK(second.controller(second.named("green")) == Controller::kHold);
  second.numbered(7);
  CHECK(first.find("green") == kNoTeam);
  CHECK(first.find("7") == kNoTeam);
  CHECK(first.name(first.named("blue")) == "blue");
  CHECK(first.controller(first.named("green")) == Controller::kHold);
  CHECK(second.name(1) == "green");
  CHECK(second.find("blue") == kNoTeam);
}

TEST_CASE("board: the far corner of the largest map works like any other cell") {
  passes(R"(RULESET skirmish
    CREATE_MAP 4096 4096
    RULE distance euclidean
    SPAWN archer 1 0 0 agility=1 range=1000000000
    SPAWN warrior 2 4095 4095 hp=9 order=advance
    WAIT 2
    EXPECT 2 x=4093 y=4093 hp=7)");
}

}  // namespace
}  // namespace sandtable::engine_tests
