#include <doctest/doctest.h>

#include "core/rules/ending.hpp"
#include "core/words/goal_words.hpp"
#include "tests/unit/ai/mirror_match.hpp"

namespace sandtable::testing {
namespace {

constexpr const char* kAwkwardTypes = R"(
  DEFINE status stunned turns=1: cannot move; cannot act; cannot counterattack
  DEFINE ability bash: give target stunned
  DEFINE unit rock hp=30 speed=0 can=none
  DEFINE unit ghost speed=0 can=none: take physical 0%
  DEFINE unit shade from warrior: take physical 0%
  DEFINE unit orc can=bash,melee hp=300 strength=30
  DEFINE unit troll from warrior: on turn, heal self by 12
  DEFINE unit giant hp=1500 strength=0 speed=1
  DEFINE unit boss hp=40 strength=0: on death, summon giant
  DEFINE unit tower from archer speed=0
)";

// Walls, immunities, stuns, healing and reinforcements: all that makes a battle drag.
std::string awkward_battle(uint64_t seed) {
  static constexpr std::array kIndividuals{"warrior", "archer", "ghost",  "shade",  "orc",     "troll",  "boss",
                                           "tower",   "rogue",  "wizard", "healer", "vampire", "priest", "werewolf"};
  static constexpr std::array kDesigns{"clubman", "bowman", "pikeman", "knight", "tank", "spear_thrower"};
  Random random(seed);
  const auto ruleset = static_cast<Ruleset>(seed % 3);
  const uint32_t side = 10 + random.below(20);
  std::string text = fmt::format("RULESET {0}\n{1}CREATE_MAP {2} {2}\n", name_of(ruleset), kAwkwardTypes, side);
  for (const uint32_t x : {0U, side - 3}) {
    const std::string_view team = x == 0 ? "blue" : "red";
    for (uint32_t kinds = 1 + random.below(3); kinds > 0; --kinds) {
      const char* type = ruleset == Ruleset::kSquads ? kDesigns[random.below(kDesigns.size())]
                                                     : kIndividuals[random.below(kIndividuals.size())];
      text += fmt::format("SCATTER {} {} {} 0 {} {} team={} {}\n", type, 1 + random.below(2), x, x + 2, side - 1, team,
                          ruleset == Ruleset::kSkirmish ? "order=advance" : "");
    }
  }
  if (ruleset != Ruleset::kSquads && random.below(2) == 0) {
    const uint32_t length = side - 1 - random.below(4);
    text += fmt::format("SCATTER rock {0} {1} 0 {1} {2} team={3}\n", length, side / 2, length - 1,
                        random.below(2) == 0 ? "blue" : "red");
  }
  if (random.below(3) == 0) text += fmt::format("RULE steps {}\n", ruleset == Ruleset::kArmy ? 8 : 4);
  if (random.below(4) == 0) text += "RULE distance euclidean\n";
  for (const char* team : {"blue", "red"}) {
    static constexpr std::array kPlayers{"tactician", "passive", "hold"};
    if (const uint32_t who = random.below(10); who < kPlayers.size())
      text += fmt::format("CONTROL {} {}\n", team, kPlayers[who]);
  }
  return fmt::format("SEED {}\n{}", seed, text);
}

std::string health_of(const Battle& battle) {
  std::string all;
  battle.for_each_living([&](UnitIndex unit) { all += fmt::format("{} has {}; ", unit, battle.units[unit].hp()); });
  return all;
}

// As if the judge had said nothing, until one team is left.
Battle played_on(Battle battle, uint32_t rounds) {
  battle.outcome = Outcome::kUnfinished;
  Play play(battle);
  Work work;
  for (uint32_t ticks = rounds * battle.ticks_in_a_round(); ticks > 0 && battle.teams.standing() > 1; --ticks)
    run_tick(play, work, Humans::kReplaced);
  return battle;
}

TEST_CASE("a battle that is called off could not have been won with more patience, or by a stronger controller") {
  constexpr uint32_t kQuickly = 20;
  int called_off = 0;
  for (uint64_t seed = 0; seed < 450; ++seed) {
    const std::string text = awkward_battle(seed);
    Battle battle = battle_from(text);
    Play play(battle);
    play_to_end(play);
    INFO(text, describe_outcome(battle).english());
    CHECK(battle.outcome != Outcome::kTickLimit);
    if (battle.outcome != Outcome::kIdle && battle.outcome != Outcome::kStalemate) continue;
    ++called_off;
    const bool at_rest = battle.activity.change + battle.ticks_in_a_round() <= battle.tick;
    const Battle later = played_on(battle, 100);
    if (at_rest) CHECK(health_of(later) == health_of(battle));
    if (battle.outcome == Outcome::kIdle) CHECK(later.activity.change == battle.activity.change);
    CHECK(later.teams.standing() == 2);
    for (TeamIndex team = 0; team < 2 && battle.turn_based(); ++team) {
      if (battle.teams.controller(team) < Controller::kGreedy) continue;  // it was told to stand still
      Battle helped = battle;
      helped.teams.set_controller(helped.teams.name(team), Controller::kTactician);
      helped.activity.progress = helped.tick;
      CHECK(played_on(helped, kQuickly).teams.living(1 - team) != 0);
    }
  }
  CHECK(called_off >= 30);
}

TEST_CASE("a wall of any length is gone round, by every controller and in a skirmish") {
  for (const int length : {15, 23, 60, 500}) {
    for (const char* who : {"army\nCONTROL blue greedy", "army\nCONTROL blue tactician", "skirmish"}) {
      const std::string text = fmt::format(R"(RULESET {0}{1}
        CREATE_MAP 16 {2}
        CONTROL red passive
        SPAWN warrior 1 10 2 team=blue order=advance
        SPAWN warrior 2 14 2 team=red hp=10
        SCATTER rock {3} 12 0 12 {4} team=blue
        FINISH)",
                                           who, kAwkwardTypes, length + 1, length, length - 1);
      INFO(text);
      CHECK(battle_from(text).outcome == Outcome::kVictory);
    }
  }
}

}  // namespace
}  // namespace sandtable::testing
