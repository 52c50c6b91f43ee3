#include <fmt/format.h>

#include "core/rules/squad_combat.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

TEST_CASE("squads: up to 45° is the front, and from 135° the rear") {
  CHECK(side_struck(Direction::kE, {5, 5}) == Side::kFront);
  CHECK(side_struck(Direction::kE, {5, -6}) == Side::kFlank);
  CHECK(side_struck(Direction::kE, {-5, 6}) == Side::kFlank);
  CHECK(side_struck(Direction::kE, {-5, -5}) == Side::kRear);
  CHECK(side_struck(Direction::kNe, {0, -9}) == Side::kFront);
  CHECK(side_struck(Direction::kNe, {-1, -9}) == Side::kFlank);
  CHECK(side_struck(Direction::kNe, {0, 9}) == Side::kRear);
}

TEST_CASE("squads: a defender that another enemy holds does not turn, and cannot shoot back") {
  squads(R"(
    SPAWN clubman 1 0 0 team=blue shoot_lethality=1 shoot_frequency=1 shoot_range=5 facing=n
    SPAWN clubman 2 3 0 team=red shoot_lethality=1 shoot_frequency=1 shoot_range=5 facing=e far_rear=5
    SPAWN clubman 3 3 0 team=blue
    ATTACK 1 2
    EXPECT 1 count=10 facing=e
    EXPECT 2 count=8 facing=e
    EXPECT 3 count=10)");
}

TEST_CASE("squads: the weapon that really kills most is used, and a tie spares the ammo") {
  const std::string volley = R"(
    SPAWN clubman 1 0 0 team=blue shoot_lethality=1 shoot_frequency=1 shoot_range=5
    SET 1 throw_lethality=2 throw_frequency=1 throw_range=2 ammo=1
    SPAWN clubman 2 2 0 team=red
  )";
  squads(volley + "ATTACK 1 2\nEXPECT 2 count=5\nEXPECT 1 ammo=0\nWAIT 2\nATTACK 1 2\nEXPECT 2 count=2");
  squads(volley + "SET 2 count=3\nATTACK 1 2\nEXPECT 2 dead\nEXPECT 1 ammo=1");
}

TEST_CASE("squads: FACE takes the place of the move") {
  squads("SPAWN clubman 1 0 0\nFACE 1 sw\nEXPECT 1 facing=sw\nEXPECT REFUSED MOVE 1 1 0\nEXPECT REFUSED FACE 1 n");
}

// Past 24 squads, a cell keeps an index of its own.
TEST_CASE("squads: in a stack of any height, hold attacks the lowest count and then the lowest id") {
  for (const int height : {5, 24, 25, 60}) {
    std::string text =
        "CONTROL blue hold\nSPAWN clubman 1 3 3 team=blue count=1000 defence=99\n"
        "SPAWN clubman 2 9 9 team=green\nSPAWN clubman 3 9 0 team=red\n";
    for (int id = 100 + height; id > 100; --id) {
      text +=
          fmt::format("SPAWN clubman {} 3 3 team={} count={}\n", id, id % 2 == 0 ? "red" : "green", id > 103 ? 20 : 30);
    }
    squads(text + R"(
      WAIT 3
      EXPECT 104 dead
      SET 102 count=7
      WAIT 3
      EXPECT 102 dead
      SET 101 count=1 x=4
      SET 103 count=2 team=blue melee_lethality=0
      SPAWN clubman 7 3 3 team=red count=21
      WAIT 3
      EXPECT 105 dead
      EXPECT 101 count=1
      EXPECT 103 count=2
      EXPECT 7 count=21)");
  }
}

TEST_CASE("squads: a tall stack of friends stops no move, and one enemy in it does") {
  std::string stack;
  for (int id = 1; id <= 40; ++id) stack += fmt::format("SPAWN clubman {} 3 0 team=blue\n", id);
  squads(stack + R"(
    SPAWN clubman 51 0 0 team=blue speed=9
    SPAWN clubman 52 0 0 team=blue speed=9
    SPAWN clubman 53 0 0 team=blue speed=9
    MOVE 51 6 0
    SPAWN clubman 60 3 0 team=red
    MOVE 52 6 0
    REMOVE 60
    MOVE 53 6 0
    EXPECT 51 x=6
    EXPECT 52 x=3
    EXPECT 53 x=6)");
}

}  // namespace
}  // namespace sandtable::engine_tests
