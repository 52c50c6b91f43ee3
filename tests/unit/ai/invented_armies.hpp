#pragma once

#include "tests/unit/ai/mirror_match.hpp"

namespace sandtable::testing {

// Writes the DEFINE lines of some unit types that no controller has seen, with dice, chances, areas and statuses.
class Inventor {
 public:
  static constexpr uint32_t kTypes = 5;

  explicit Inventor(uint64_t seed) : random_(seed ^ 0x5eed) {}

  std::string individuals() {
    std::string text =
        "DEFINE status dazed turns=1: cannot move; cannot act; cannot counterattack\n"
        "DEFINE status poisoned turns=3: on turn, damage self by 6 pure\n"
        "DEFINE status bold turns=2: deal 150%\nDEFINE status inspired: strength +5\n"
        "DEFINE unit imp hp=30 strength=10\n";
    text += one_of({"", "", "", "RULE counterattack full\n", "RULE damage_spread 25\n", "RULE steps 8\n",
                    "RULE mana_regen 5\n", "RULE distance euclidean\n"});
    for (uint32_t type = 0; type < kTypes; ++type) {
      const std::string blow = attack();
      const std::string knack = skill();
      const std::array<uint32_t, 4> stats{between(40, 120), between(10, 26), between(2, 4), 20 * between(1, 4)};
      text += fmt::format(
          "DEFINE ability blow{0} {1}\nDEFINE ability knack{0} {2}\n"
          "DEFINE unit type{0} hp={3} strength={4} speed={5} mana={6} can=blow{0},knack{0}{7}\n",
          type, blow, knack, stats[0], stats[1], stats[2], stats[3],
          one_of({"", "", ": dodge 25%", ": take physical -4", ": on struck, damage target by 5",
                  ": on hit, heal self by 40% of dealt", ": aura inspired for allies within 2",
                  ": on turn, heal self by 4", ": deal 150% if hp < 40", ": on death, damage enemies within 1 by 15",
                  ": ignore counterattacks"}));
    }
    return text;
  }

  std::string designs() {
    std::string text = one_of({"", "", "RULE damage_spread 25\n", "RULE steps 4\n"});
    for (uint32_t type = 0; type < kTypes; ++type) {
      const uint32_t front = between(3, 8);
      const std::array<uint32_t, 4> stats{between(1, 3), between(1, 3), between(1, 2), between(2, 5)};
      text += fmt::format(
          "DEFINE part body{0} slot=body cost=10 hands=2 capacity=20 speed={1} melee_lethality={2} melee_frequency=1 "
          "near_front={3} near_flank={4} near_rear={5} far_front={6} far_flank={4} far_rear={5} ",
          type, stats[0], stats[1], front, front * 2 / 3, front / 2, front + stats[2] - 1);
      text +=
          one_of({std::string(), fmt::format("shoot_lethality={} shoot_frequency=1 shoot_range={}", stats[2], stats[3]),
                  fmt::format("throw_lethality=3 throw_frequency=1 throw_range=2 ammo={}", stats[2])});
      text += fmt::format("\nDEFINE design type{0} parts=body{0}{1}\n", type,
                          one_of({"", "", "", ": deal 150% if count < target count", ": dodge 20%", ": take 75%",
                                  ": on turn, heal self by 1", ": ignore counterattacks"}));
    }
    return text;
  }

 private:
  uint32_t between(uint32_t least, uint32_t most) { return least + random_.below(most - least + 1); }

  std::string one_of(std::initializer_list<std::string> choices) {
    return choices.begin()[random_.below(static_cast<uint32_t>(choices.size()))];
  }

  std::string attack() {
    const std::string reach = one_of({"attack=melee", "attack=melee", "attack=melee", "attack=shot range=2",
                                      "attack=shot range=3", "attack=shot min_range=2 range=5"});
    return reach + one_of({": damage target by strength", ": damage target by strength",
                           " chance=75: damage target by strength + 5", ": damage target by strength - 7 + 2d6",
                           " strikes=2: damage target by strength / 2",
                           ": damage target by strength - 4, give target poisoned with chance 50%",
                           ": damage target by strength, push target 1"});
  }

  std::string skill() {
    return one_of({"target=cell range=4 mana=30: damage everyone within 1 by 18", "range=2 mana=20: give target dazed",
                   "target=ally range=2 mana=20: heal target by 3d6 + 15", "range=4 mana=10: give target poisoned",
                   "target=ally range=3 mana=10: give target bold", "target=empty mana=30: summon imp up to 2",
                   "range=3 cooldown=2: damage target by 25", "target=self cooldown=1: damage enemies within 1 by 14",
                   "range=3 mana=20 chance=50: damage target by 50"});
  }

  Random random_;
};

// As mirrored_armies(), with invented types in place of the built-in ones.
inline std::string invented_armies(Ruleset ruleset, uint64_t seed) {
  const bool squads = ruleset == Ruleset::kSquads;
  Random random(~seed);
  const uint32_t size = 3 + random.below(8);
  const uint32_t side = 8 * (1 + random.below(3));
  return mirrored(ruleset, squads ? Inventor(seed).designs() : Inventor(seed).individuals(), seed, size, side,
                  [&](Random& dice) {
                    const uint32_t type = dice.below(Inventor::kTypes);
                    return Draftee{fmt::format("type{}", type), squads ? fmt::format("count={}", 15 + 3 * type) : ""};
                  });
}

// Built-in armies on mirrored ground. One map in five has no goal; the others are a race for the enemy's camp, a fight
// for a hill, a hunt for a king, and an attack against time.
inline std::string armies_on_terrain(Ruleset ruleset, uint64_t seed) {
  const bool squads = ruleset == Ruleset::kSquads;
  Random random(~seed);
  const uint32_t size = 3 + random.below(6);
  const uint32_t side = 12 + 4 * random.below(2);
  const uint32_t middle = side / 2;
  std::string text = mirrored_armies(ruleset, seed, size, side);
  text += fmt::format("SEED {}\nDEFINE terrain west\nDEFINE terrain east\n", seed);
  // A river with three crossings, or else scattered walls.
  if (random.below(2) == 0) {
    text += fmt::format("PAINT water {0} 0 {1} {2}\nPAINT bridge {0} 2 {1} 2\nPAINT bridge {0} {3} {1} {3}\n",
                        middle - 1, middle, side - 1, side - 3);
    text += fmt::format("PAINT flag {0} {0} {1} {1}\n", middle - 1, middle);
  } else {
    text += fmt::format("PAINT flag {0} {0} {1} {1}\nPATCHES wall 10% 4 0 {2} {3} mirror=on\n", middle - 1, middle,
                        side - 5, side - 1);
  }
  text += fmt::format("PAINT west 0 {0} 0 {1}\nPAINT east {2} {0} {2} {1}\n", middle - 1, middle, side - 1);
  text += "PATCHES forest 15% mirror=on\nPATCHES hill 8% mirror=on\nPATCHES swamp 5% mirror=on\n";
  switch (seed % 5) {
    case 1:
      return text + "GOAL red: any red on east\nGOAL blue: any blue on west\n";
    case 2:
      return text + "GOAL red: count of red on flag >= 3\nGOAL blue: count of blue on flag >= 3\n";
    case 3:
      return text + fmt::format(
                        "DEFINE {0}\nSPAWN king 90 3 {1} team=red\nSPAWN king 91 {2} {1} team=blue\n"
                        "GOAL red: not any blue with king\nGOAL blue: not any red with king\n",
                        squads ? "design king from pikeman" : "unit king from warrior", middle, side - 4);
    case 4:
      return text + fmt::format("GOAL red: any red on east\nGOAL blue: round > {}\n", squads ? 2 * side : side);
    default:
      return text;
  }
}

}  // namespace sandtable::testing
