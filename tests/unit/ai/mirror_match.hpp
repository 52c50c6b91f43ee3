#pragma once

#include <fmt/format.h>

#include <functional>
#include <set>
#include <stdexcept>
#include <string>

#include "core/ai/autoplay.hpp"
#include "core/script/playback.hpp"

namespace sandtable::testing {

inline constexpr std::array kTurnBased{Ruleset::kArmy, Ruleset::kSquads};
inline constexpr uint64_t kFirstHeldOutSeed = 1'000'000;  // tune on seeds below 1,000 only

inline Battle battle_from(std::string_view text) {
  const Script script = parse(text);
  Playback playback(script);
  if (!script.valid() || !playback.run(script, nullptr, 0)) throw std::invalid_argument(std::string(text));
  return playback.battle();
}

struct Draftee {
  std::string type;
  std::string keys;
};

// A random army in the three western columns, and its mirror image. Red moves first.
inline std::string mirrored(Ruleset ruleset, std::string_view definitions, uint64_t seed, uint32_t size, uint32_t side,
                            const std::function<Draftee(Random&)>& recruit) {
  Random random(seed);
  std::set<std::pair<uint32_t, uint32_t>> taken;
  std::string red;
  std::string blue;
  for (uint32_t id = 1; id <= size;) {
    const uint32_t x = random.below(3);
    const uint32_t y = random.below(side);
    if (!taken.emplace(x, y).second) continue;
    const auto [type, keys] = recruit(random);
    red += fmt::format("SPAWN {} {} {} {} team=red {}\n", type, id, x, y, keys);
    blue += fmt::format("SPAWN {} {} {} {} team=blue {}\n", type, size + id, side - 1 - x, y, keys);
    ++id;
  }
  return fmt::format("RULESET {0}\n{1}CREATE_MAP {2} {2}\n{3}{4}", name_of(ruleset), definitions, side, red, blue);
}

// Of built-in types.
inline std::string mirrored_armies(Ruleset ruleset, uint64_t seed, uint32_t size, uint32_t side) {
  constexpr uint32_t kPriceOfASquad = 300;
  static const std::shared_ptr<const Catalog> catalog = parse("CREATE_MAP 1 1").catalog;
  const bool squads = ruleset == Ruleset::kSquads;
  std::vector<const UnitType*> types;
  for (const UnitType& type : catalog->types.items) {
    if (type.squad() == squads && type.travel == Travel::kWalk) types.push_back(&type);
  }
  return mirrored(ruleset, "", seed, size, side, [&](Random& random) {
    const UnitType& type = *types[random.below(static_cast<uint32_t>(types.size()))];
    return Draftee{type.name, squads ? fmt::format("count={}", std::max(kPriceOfASquad / type.stake, 1U))
                                     : std::string(random.below(8) == 0 ? "mount=horse" : "")};
  });
}

// From 3 to 10 units a side, on one of the three boards that the page offers.
inline std::string mirrored_armies(Ruleset ruleset, uint64_t seed) {
  Random random(~seed);
  const uint32_t size = 3 + random.below(8);
  return mirrored_armies(ruleset, seed, size, 8 * (1 + random.below(3)));
}

struct MatchResult {
  int games = 0;
  int won = 0;
  int lost = 0;

  [[nodiscard]] int decided() const { return won + lost; }
  [[nodiscard]] bool meets_targets() const { return 100 * won >= 75 * decided() && 100 * decided() >= 70 * games; }
};

using Armies = std::string (*)(Ruleset ruleset, uint64_t seed);

// The player has each army from both sides.
inline MatchResult play_match(Ruleset ruleset, Controller opponent, uint64_t first_seed, uint64_t armies,
                              Controller player = Controller::kTactician, Armies scenario = mirrored_armies) {
  MatchResult result;
  for (uint64_t seed = first_seed; seed < first_seed + armies; ++seed) {
    const Battle start = battle_from(scenario(ruleset, seed));
    for (const TeamIndex ours : {0U, 1U}) {
      Battle battle = start;
      battle.teams.set_controller(battle.teams.name(ours), player);
      battle.teams.set_controller(battle.teams.name(1 - ours), opponent);
      Play play(battle);
      play_to_end(play);
      ++result.games;
      if (battle.outcome == Outcome::kVictory) ++(battle.winner == ours ? result.won : result.lost);
    }
  }
  return result;
}

}  // namespace sandtable::testing
