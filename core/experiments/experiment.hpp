#pragma once

#include <string>
#include <vector>

#include "core/script/script.hpp"

namespace sandtable::experiments {

inline constexpr uint64_t kMostRuns = 10'000'000'000;
inline constexpr uint64_t kMostCases = 100'000;
inline constexpr uint32_t kMostShards = 1'000'000;
inline constexpr uint32_t kMostTeams = 100;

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
  Controller controller = Controller::kGreedy;
};

// A question about a scenario. With the scenario's text it fixes every result, wherever the battles are played.
struct Experiment {
  Kind kind = Kind::kSweep;
  std::vector<std::string> vary;  // each as in "n=1..20"
  uint64_t seeds = 100;           // counted up from the scenario's own
  bool both_orders = false;
  bool moves = true;  // whether the scenario's own moves are played first
  Overrides overrides;

  std::string team;      // whose win rate `solve` follows; empty for the first team
  uint32_t target = 50;  // percent

  Duels duels;
};

}  // namespace sandtable::experiments
