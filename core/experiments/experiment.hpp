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
inline constexpr size_t kMostMixedTypes = 100;  // in a price or a draft
inline constexpr uint32_t kMostUnitsOfMix = 100;
// The strategist takes some milliseconds for each unit of a battle, and a row is hundreds of battles.
inline constexpr uint64_t kMostUnitsForStrategist = 24;

enum class Kind : uint8_t { kSweep, kSolve, kMatrix, kPrice, kCompare, kDraft };
inline constexpr std::array<std::string_view, 6> kKindNames{"sweep", "solve", "matrix", "price", "compare", "draft"};
constexpr std::string_view name_of(Kind kind) { return kKindNames[std::to_underlying(kind)]; }

// Who meets whom in a matrix or a price, and on what terms. A draft takes only the types.
struct Duels {
  std::vector<std::string> types;  // empty for all that the ruleset can field
  std::string one;                 // empty for every type against every other
  uint32_t cost = 0;               // what each side may spend; 0 for one on one
  uint32_t units = 4;              // in a usual army of a price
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

  std::string team;      // that is drafted for, or whose win rate `solve` follows: there, empty for the first
  uint32_t target = 50;  // percent

  uint32_t budget = 0;  // of a draft

  Duels duels;

  // Of a comparison.
  std::optional<std::string> earlier;  // the earlier version's text, if that is another
  Overrides change;                    // for the later version alone
  bool matrix = false;                 // it compares their matrices, and not their battles

  std::vector<std::string> labels;  // what messages call the varied things, if not by their names

  // Its cases are pairs of types.
  [[nodiscard]] bool pairs_types() const { return kind == Kind::kMatrix || (kind == Kind::kCompare && matrix); }
  // It takes only the rules and the definitions from its scenario.
  [[nodiscard]] bool brings_board() const { return pairs_types() || kind == Kind::kPrice; }
  // Its battles are chosen as it goes: see stages.hpp.
  [[nodiscard]] bool staged() const { return kind == Kind::kPrice || kind == Kind::kDraft; }
  // Its results are an Answer, and not a row for each case.
  [[nodiscard]] bool lists() const { return staged() || kind == Kind::kCompare; }
};

// So many units of one type, or members of its squads.
struct Lot {
  uint32_t type = 0;  // among the entrants
  uint32_t count = 0;
  uint32_t side = 0;

  auto operator<=>(const Lot&) const = default;
};

// What a case of a price or a draft fields, which its number alone does not tell.
using Armies = std::vector<Lot>;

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
