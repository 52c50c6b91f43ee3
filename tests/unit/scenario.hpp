#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>
#include <vector>

#include "core/script/playback.hpp"

namespace sandtable::engine_tests {

struct Run {
  Battle battle;
  std::string log;
  std::vector<Diagnostic> diagnostics;

  // How often the log holds these words.
  [[nodiscard]] int count(std::string_view words) const;
  // The lines of the log that hold them, or that carry this tick or a later one, without their last spaces.
  [[nodiscard]] std::string lines_with(std::string_view words) const;
  [[nodiscard]] std::string lines_from(Tick tick) const;
  // The messages of one severity, a line each.
  [[nodiscard]] std::string messages(Diagnostic::Severity severity) const;
  [[nodiscard]] const Unit& unit(UnitId id) const { return battle.units.at(battle.find(id)); }
  [[nodiscard]] std::string winner() const;
};

// As `sandtable run --ticks n` does, whatever comes of it.
Run run(std::string_view text, Tick ticks = 0, const Overrides& overrides = {});
// The same, and the test fails on any error or failed EXPECT.
Run passes(std::string_view text, Tick ticks = 0, const Overrides& overrides = {});
std::string errors_of(std::string_view text);

// The start of a scenario on a 12×12 map where nobody plays by himself. Its `dummy` has 100 HP, strength 10 and speed
// 3, so no test hangs on the balance of the built-in types.
std::string opening(std::string_view ruleset);

inline Run skirmish(const std::string& lines) { return passes(opening("skirmish") + lines); }
inline Run army(const std::string& lines) { return passes(opening("army") + lines); }
inline Run squads(const std::string& lines) { return passes(opening("squads") + lines); }

// In an army, blue's `hero` 1 at (1, 1) and red's `foe` 2 at (2, 1), both dummies unless the lines define them.
std::string duel_of(std::string_view lines);
inline Run duel(std::string_view lines) { return passes(duel_of(lines)); }

// The text of a shipped example, by its name without the number.
std::string example(std::string_view name);

}  // namespace sandtable::engine_tests
