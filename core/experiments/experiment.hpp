#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "core/script/script.hpp"

namespace sandtable::experiments {

inline constexpr uint64_t kMostRuns = 10'000'000'000;
inline constexpr uint64_t kMostCases = 100'000;
inline constexpr uint32_t kMostShards = 1'000'000;
inline constexpr uint32_t kMostTeams = 100;
// The tactician takes some milliseconds for each unit of a battle, and a row is hundreds of battles.
inline constexpr uint64_t kMostUnitsForTactician = 24;

enum class Kind : uint8_t { kSweep, kSolve, kMatrix };
inline constexpr std::array<std::string_view, 3> kKindNames{"sweep", "solve", "matrix"};
constexpr std::string_view name_of(Kind kind) { return kKindNames[std::to_underlying(kind)]; }

// Who meets whom in a matrix, and on what terms.
struct Duels {
  std::vector<std::string> types;  // empty for all that the ruleset can field
  std::string one;                 // empty for every type against every other
  uint32_t cost = 0;               // what each side may spend; 0 for one on one
  uint32_t board = 16;
  uint32_t distance = 7;
  bool both_sides = true;
  bool near_budgets = true;
};

// A question about a scenario. With the scenario's text it fixes every result, wherever the battles are played. What is
// left empty, the study chooses so that the answer is fair.
struct Experiment {
  Kind kind = Kind::kSweep;
  std::vector<std::string> vary;  // each as in "n=1..20"
  std::optional<uint64_t> seeds;  // counted up from the scenario's own
  std::optional<bool> both_orders;
  bool moves = true;                     // whether the scenario's own moves are played first
  std::optional<Controller> controller;  // of the teams that the scenario leaves to nobody, or to a human
  Overrides overrides;

  std::string team;      // whose win rate `solve` follows; empty for the first team
  uint32_t target = 50;  // percent

  Duels duels;

  std::vector<std::string> labels;  // what messages call the varied things, if not by their names
};

// One battle of a case.
struct Run {
  uint64_t seed = 0;       // its distance from the first seed
  bool by_greedy = false;  // it is played only for comparison
  bool swapped = false;    // a duel's two types have changed sides
  bool reversed = false;   // the first team moves last
  uint32_t redraws = 0;    // how often its set-up had to be rolled again before every unit found its place

  auto operator<=>(const Run&) const = default;
};

}  // namespace sandtable::experiments
