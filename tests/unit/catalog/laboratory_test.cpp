#include "core/catalog/laboratory.hpp"

#include "tests/unit/scenario.hpp"

namespace sandtable::engine_tests {
namespace {

constexpr const char* kParts = R"(
DEFINE part man slot=body cost=1 hands=2 weight=5 capacity=8 speed=2 defence=1
DEFINE part cart slot=body machine=on cost=2 hands=2 capacity=50 speed=1 near_front=9
DEFINE part axe slot=weapon cost=10 hands=1 weight=2 melee_lethality=3 melee_frequency=2
DEFINE part maul slot=weapon hands=2 melee_lethality=9 melee_frequency=1
DEFINE part sling slot=weapon cost=100 hands=2 weight=1 shoot_lethality=1 shoot_frequency=4 shoot_range=5
DEFINE part targe slot=shield cost=1000 hands=1 weight=2 far_front=3
DEFINE part coat slot=armour cost=10000 weight=4 near_front=4 near_flank=2 far_front=1
DEFINE part anvil slot=shield weight=9
DEFINE part pony slot=mount cost=100000 capacity=12 speed=5 near_rear=1
DEFINE part gun slot=crewed hands=2 weight=99 speed=1 shoot_lethality=7 shoot_frequency=1 shoot_range=9
)";

// Checks the stats of the design, and returns what its parts come to.
Assembly design(const std::string& parts, const std::string& stats) {
  const Run played = squads(kParts + ("DEFINE design x parts=" + parts) + "\nSPAWN x 1 0 0\nEXPECT 1 " + stats);
  const Catalog& catalog = *played.battle.catalog;
  return assemble(catalog.parts, catalog.types[played.unit(1).type].parts).value();
}

std::string flaw_of(const std::string& parts) {
  return errors_of(opening("squads") + kParts + "DEFINE design x parts=" + parts);
}

TEST_CASE("laboratory: stats and cost add up, and a defence is at least 1") {
  const Assembly warrior = design("man,axe,coat",
                                  "count=10 melee_lethality=3 melee_frequency=2 shoot_lethality=0 "
                                  "near_front=5 near_flank=3 near_rear=1 far_front=2 far_flank=1 far_rear=1");
  CHECK(warrior.cost == 10'011);
  CHECK(warrior.design_class == DesignClass::kWarrior);
  CHECK(design("man,axe,sling,pony", "melee_lethality=3 shoot_frequency=4 shoot_range=5 near_rear=2").cost == 100'111);
  CHECK(design("cart,sling", "near_front=9 near_flank=1 far_rear=1").design_class == DesignClass::kWarMachine);
}

TEST_CASE("laboratory: speed comes from what carries the design, and is 1 less above three quarters of the load") {
  CHECK(design("man,axe,coat", "speed=2").load == 6);
  CHECK(design("man,axe,sling,coat", "speed=1").load == 7);
  CHECK(design("man,axe,pony", "speed=5").design_class == DesignClass::kCombination);
  CHECK(design("man,axe,sling,coat,pony", "speed=4").load == 7);
  CHECK(design("man,axe,coat,gun", "speed=1").design_class == DesignClass::kCombination);
}

TEST_CASE("laboratory: a design's own stats beat the formula, and parts can be added to a base") {
  const Run played = squads(kParts + std::string(R"(
    DEFINE design x parts=man,axe count=3 near_rear=2 defence=7 cost=5
    DEFINE design y from x parts=also pony
    SPAWN y 1 0 0
    EXPECT 1 count=3 near_front=7 near_rear=2 far_rear=7 melee_lethality=3 speed=5)"));
  CHECK(played.battle.catalog->types[played.unit(1).type].cost == 5);
}

TEST_CASE("laboratory: an impossible design is refused with the reason") {
  CHECK(flaw_of("axe") == "a design needs a body among its parts");
  CHECK(flaw_of("man,cart") == "a design has only one body");
  CHECK(flaw_of("man,coat,coat") == "a design wears only one armour");
  CHECK(flaw_of("man,pony,gun") == "a design rides or crews only one thing");
  CHECK(flaw_of("cart,pony") == "cart is a machine, and cannot ride or crew pony");
  CHECK(flaw_of("man,targe,targe,sling") == "the shields and the largest weapon take 4 hands; man has 2");
  CHECK(flaw_of("man,targe,gun") == "the shields and the largest weapon take 3 hands; man has 2");
  CHECK(flaw_of("man,anvil") == "the gear weighs 9; man carries 8");
  CHECK(flaw_of("man,axe,targe,coat") == "");
  CHECK(flaw_of("man,axe,targe,coat,pony") == "the rider and gear weigh 13; pony carries 12");
  CHECK(flaw_of("man,axe,maul") == "axe and maul are weapons of one kind; keep one");
}

TEST_CASE("laboratory: the clubman is the source's") {
  squads(R"(
    SPAWN clubman 1 0 0
    EXPECT 1 count=10 melee_lethality=1 melee_frequency=2 speed=1 throw_lethality=0 shoot_lethality=0
    EXPECT 1 near_front=4 near_flank=3 near_rear=2 far_front=4 far_flank=3 far_rear=2)");
}

}  // namespace
}  // namespace sandtable::engine_tests
