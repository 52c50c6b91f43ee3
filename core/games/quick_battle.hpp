#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/games/market.hpp"
#include "core/script/script.hpp"

namespace sandtable {

inline constexpr std::array<Point, 3> kQuickSizes{{{13, 9}, {17, 11}, {23, 15}}};
inline constexpr std::array kQuickOpponents{Controller::kGreedy, Controller::kTactician, Controller::kStrategist};

// All that a challenge is made from.
struct QuickTerms {
  Ruleset ruleset = Ruleset::kArmy;
  size_t size = 0;      // among kQuickSizes
  size_t opponent = 0;  // among kQuickOpponents
  uint64_t seed = 0;
};

// A scenario with a map, red's army, and that army's worth as `LET quick_budget`.
std::string challenge_for(const QuickTerms& terms);

// Whether a scenario is a challenge, with blue's army or without.
bool is_challenge(const Script& script);

// A challenge, and the army that is being bought for it.
struct Challenge {
  // From a set-up, with whatever blue has in it. Nothing for any other text.
  static std::optional<Challenge> of(std::string_view setup);

  // The scenario to play, in which blue moves first.
  [[nodiscard]] std::string with_army() const;

  std::string text;  // without blue
  QuickTerms terms;  // as far as the text tells
  uint64_t budget = 0;
  Market market;
  Army army;
};

}  // namespace sandtable
