#pragma once

#include "tests/bench/duel_solver.hpp"
#include "tests/unit/ai/mirror_match.hpp"

namespace sandtable::testing {

// Two fighters on a small board, and some places for them to start. In half of the pairs a shooter meets a brawler.
inline std::vector<std::string> small_duels(uint64_t seed, uint32_t starts) {
  static constexpr std::array kBrawlers{"warrior", "rogue", "berserker", "swordsman", "vampire", "soldier"};
  static constexpr std::array kShooters{"archer", "hunter", "archer", "wizard mana=40", "necromancer mana=40"};
  static constexpr std::array kDesigns{"clubman", "bowman", "pikeman", "knight", "horse_archer", "spear_thrower"};
  Random random(seed);
  const bool squads = seed % 6 == 5;
  const uint32_t side = squads ? 4 : 5 + random.below(3);
  const auto fighter = [&](uint32_t id) {
    const bool shoots = id == 1 ? seed % 6 != 3 : seed % 6 == 4;
    const auto one_of = [&](const auto& names) { return std::string(names.at(random.below(std::size(names)))); };
    const std::string kind = squads ? one_of(kDesigns) : (shoots ? one_of(kShooters) : one_of(kBrawlers));
    const size_t cut = std::min(kind.find(' '), kind.size());
    const uint32_t size = squads ? 2 + random.below(3) : (shoots ? 21 : 35) + random.below(25);
    const std::string keys =
        squads ? fmt::format("count={}", size) : fmt::format("hp={} speed={}", size, 2 + random.below(2));
    return std::pair(fmt::format("SPAWN {} {}", kind.substr(0, cut), id),
                     fmt::format("team={} {}{}", id == 1 ? "red" : "blue", keys, kind.substr(cut)));
  };
  const std::array fighters{fighter(1), fighter(2)};
  std::vector<std::string> duels;
  for (uint32_t start = 0; start < starts; ++start) {
    std::string text = fmt::format("RULESET {0}\nCREATE_MAP {1} {1}\nRULE turn_order {2}\n", squads ? "squads" : "army",
                                   side, start % 2 == 0 ? "normal" : "reversed");
    for (const uint32_t which : {0, 1}) {
      const uint32_t x = which * (side - 2) + random.below(2);
      text += fmt::format("{} {} {} {}\n", fighters.at(which).first, x, random.below(side), fighters.at(which).second);
    }
    duels.push_back(text);
  }
  return duels;
}

// Whether the controller wins a solved duel from its winning side, against perfect defence.
inline bool converts(DuelSolver& solver, Battle battle, Controller who) {
  const TeamIndex ours = solver.winner(battle);
  battle.teams.set_controller(battle.teams.name(ours), who);
  while (!judge(battle)) {
    Play play(battle);
    Work work;
    if (active_team(battle) == ours) {
      run_tick(play, work, Humans::kReplaced);
      if (solver.winner(battle) != ours) return false;
    } else {
      solver.play_turn(battle);
    }
  }
  return battle.winner == ours;
}

}  // namespace sandtable::testing
