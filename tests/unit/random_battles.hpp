#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/script/playback.hpp"

namespace sandtable::engine_tests {

// With the built-in types, these use every effect, modifier and trigger.
inline constexpr std::string_view kOddities = R"(
DEFINE status poisoned turns=3: on turn, damage self by 9 pure; max_hp 70%
DEFINE status stunned turns=1: cannot move; cannot act; cannot counterattack
DEFINE status inspired: strength 150%; speed +1; dodge 10%
DEFINE status drained turns=2: max_mana -50
DEFINE spell blast target=cell range=4 mana=10: damage everyone within 1 by 25, give others within 1 drained
DEFINE ability purge target=ally range=2: cure target of poisoned, recharge target by 10
DEFINE ability hex range=2 chance=50 mana=20: turn target into droplet
DEFINE unit spider: on hit, give target poisoned; on attack, give target stunned with chance 30%
DEFINE unit briar: on struck, damage target by 8; take physical -3; on kill, toggle self wolf
DEFINE unit captain can=purge,melee: aura inspired for allies within 2
DEFINE unit witch mana=60 can=hex,blast,melee: on hurt, heal allies within 1 by 3
DEFINE unit plague hp=40: on death, infect others within 1
DEFINE unit droplet hp=10
DEFINE unit slime hp=30: on death, summon 2 droplet
DEFINE unit mine hp=1 speed=0 can=none: on enemy within 1, damage others within 2 by 35, kill self
)";

class ScenarioMaker {
 public:
  ScenarioMaker(std::string_view ruleset, uint64_t seed)
      : random_(seed), squads_(ruleset == "squads"), text_(fmt::format("RULESET {}\nSEED {}", ruleset, seed)) {}

  std::string make(std::string_view more_definitions) {
    text_ += kOddities;
    text_ += more_definitions;
    text_ += "RULE patience 15\nRULE tick_limit 3000\nCREATE_MAP 10 8\n";
    for (const char* rule : {"distance euclidean", "damage_spread 30", "target_lock off", "dead_act on", "dead_act off",
                             "counterattack 80", "steps 4", "steps 8", "mana_regen 7", "infection_converts on",
                             "pierce_limit 9", "turn_order reversed"}) {
      if (random_.below(4) == 0) text_ += fmt::format("RULE {}\n", rule);
    }
    painted_ = random_.below(3) == 0;
    if (painted_)
      text_ += "PATCHES water 15% size=3\nPATCHES shallows 20%\nPATCHES forest 15% size=2\nPATCHES lava 5% size=2\n";
    const Script definitions = parse(text_);
    for (uint32_t team = 2 + random_.below(2); team > 0; --team) {
      constexpr std::array kControllers{"greedy", "greedy", "greedy", "greedy", "hold", "passive"};
      text_ += fmt::format("CONTROL t{} {}\n", team, kControllers[random_.below(kControllers.size())]);
      for (uint32_t left = 1 + random_.below(6); left > 0; --left) add_unit(*definitions.catalog, team);
    }
    return text_;
  }

 private:
  void add_unit(const Catalog& catalog, uint32_t team) {
    const std::vector<UnitType>& types = catalog.types.items;
    const UnitType* type = nullptr;
    while (type == nullptr || type->squad() != squads_ || (type->travel == Travel::kSail && !painted_))
      type = &types[random_.below(types.size())];
    text_ += fmt::format("SCATTER {} 1 0 0 9 7 team=t{} order=advance", type->name, team);
    text_ +=
        squads_ ? fmt::format(" count={}\n", 1 + random_.below(40)) : (random_.below(5) == 0 ? " mount=horse\n" : "\n");
    ++units_;
    if (random_.below(5) == 0) text_ += fmt::format("MARCH {} {} 3\n", units_, random_.below(10));
  }

  Random random_;
  bool squads_;
  bool painted_ = false;
  std::string text_;
  UnitId units_ = 0;
};

template <typename Test>
void for_random_battles(uint64_t seeds, Test test, std::string_view more_definitions = {}) {
  for (const char* ruleset : {"skirmish", "army", "squads"}) {
    for (uint64_t seed = 0; seed < seeds; ++seed) {
      const std::string text = ScenarioMaker(ruleset, seed).make(more_definitions);
      INFO(text);
      const Script script = parse(text);
      REQUIRE(script.valid());
      Playback playback(script);
      REQUIRE(playback.run(script, nullptr, 0));
      test(script, playback, seed);
    }
  }
}

}  // namespace sandtable::engine_tests
