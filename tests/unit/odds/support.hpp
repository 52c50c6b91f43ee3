#pragma once

#include <fmt/format.h>

#include "core/odds/odds.hpp"
#include "tests/unit/scenario.hpp"

namespace sandtable::odds_tests {

inline Script parsed(std::string_view text) {
  Script script = parse(text);
  const std::string said = script.diagnostics.empty() ? "" : script.diagnostics.front().message.english();
  REQUIRE_MESSAGE(script.valid(), said);
  return script;
}

inline odds::Odds odds_in(std::string_view text, Tick ticks = Playback::kNever, const odds::Budget& budget = {}) {
  return odds::odds_of(odds::question_of(parsed(text), ticks), budget);
}

inline double chance_of_left(const odds::Odds& odds, UnitId id, uint32_t value) {
  const auto unit = std::ranges::find(odds.units, id, &odds::UnitOdds::id);
  if (unit == odds.units.end()) return value == 0 ? 1 : 0;
  const auto share = std::ranges::find(unit->left, value, &odds::Share::value);
  return share == unit->left.end() ? 0 : share->chance;
}

// Team a's unit 1 strikes in every other tick, and team b's unit 2 only stands there.
inline std::string striking(std::string_view ability, uint32_t hp, std::string_view lines = "") {
  return fmt::format(
      "RULESET army\nRULE counterattack 0\nDEFINE ability hit attack=melee {}\nDEFINE unit u can=hit\n"
      "CREATE_MAP 2 1\nCONTROL a hold\nCONTROL b passive\nSPAWN u 1 0 0 team=a\nSPAWN u 2 1 0 team=b hp={}\n{}\n",
      ability, hp, lines);
}

}  // namespace sandtable::odds_tests

#define CHECK_CHANCE(found, truth) CHECK(std::abs((found) - (truth)) < odds::kTolerance)
