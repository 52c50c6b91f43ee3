#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/experiments/statistics.hpp"
#include "core/experiments/study.hpp"

namespace sandtable::experiments {

// How many battles went some way, and the first that did.
struct Count {
  uint64_t runs = 0;
  Run example{.seed = std::numeric_limits<uint64_t>::max()};
  uint64_t odds = 0;  // where the case is solved: the chance, in parts of Tally::solved

  [[nodiscard]] bool possible() const { return runs != 0 || odds != 0; }
  void merge(const Count& other) {
    runs += other.runs;
    odds += other.odds;
    example = std::min(example, other.example);
  }
  bool operator==(const Count&) const = default;
};

struct TeamTally {
  static constexpr uint64_t kWhole = 10'000;

  std::string name;
  TeamIndex place = 0;  // in the order of creation
  Count wins;
  uint64_t reversed_wins = 0;  // those of them that came in the reversed move order
  uint64_t left = 0;           // the share of its full HP or count that it kept, in parts of kWhole, over its wins
  Wide survivors = 0;
  uint64_t greedy_wins = 0;  // when greedy played the same battles
  uint64_t reversed_odds = 0;
  uint64_t greedy_odds = 0;
  uint64_t survivor_odds = 0;

  // From 0 to 1, in an average win.
  [[nodiscard]] double share_left() const;
  bool operator==(const TeamTally&) const = default;
};

// What the first battle that warned of a line said.
struct Warning {
  Run run;
  uint32_t column = 1;
  Text message;

  bool operator==(const Warning& other) const { return run == other.run; }
};

// One measure of a comparison, summed over the battles of each version.
struct Shift {
  static constexpr std::array kNoExample{Count().example, Count().example};

  Wide before = 0;
  Wide after = 0;
  Wide squares = 0;  // of each seed's difference
  // The first battle in which it fell and the first in which it rose, each in both versions.
  std::array<std::array<Run, 2>, 2> examples{kNoExample, kNoExample};

  void merge(const Shift& other);
  bool operator==(const Shift&) const = default;
};

// What some rounds of one case came to. It holds only whole numbers, so tallies merge to the same sum in any order.
// Battles that greedy played for comparison count only in `greedy_wins` and the warnings.
struct Tally {
  // Survivors are counted more coarsely than chances, as there may be billions.
  static constexpr double kPartsOfASurvivor = 1000;

  // With exact odds: so many parts are certainty, and the rates come from them and not from the runs.
  uint64_t solved = 0;
  uint64_t rounds = 0;
  uint64_t seeds = 0;
  uint64_t runs = 0;
  bool exact = false;     // no die was rolled, so one round stands for all
  bool settling = false;  // how many rounds it gets depends on how they go
  bool compared = false;
  bool redrawn = false;  // some set-up was rolled again
  std::vector<TeamTally> teams;
  std::array<Count, kOutcomeNames.size()> endings;
  uint64_t ticks = 0;
  std::map<Tick, Count> lengths;         // by last tick, cut to three significant digits
  std::map<std::string, uint64_t> uses;  // of each ability that somebody had
  std::map<uint32_t, Warning> warnings;  // by the scenario's line
  std::map<std::string, Shift> shifts;   // of a comparison
  // Of a price or a draft. A win counts from a half to the whole by what is left, and a loss as much less than nothing.
  Armies armies;
  int64_t lead = 0;           // of the first side or the drafted team, in parts of 2 × kWhole
  uint64_t lead_squares = 0;  // of each seed's

  void merge(const Tally& other);
  void warn(uint32_t line, const Warning& warning);

  // An empty one for a team that took no part.
  [[nodiscard]] const TeamTally& team(std::string_view name) const;
  [[nodiscard]] const Count& ended(Outcome outcome) const { return endings[std::to_underlying(outcome)]; }
  [[nodiscard]] double mean(Wide total) const { return static_cast<double>(total) / static_cast<double>(runs); }
  [[nodiscard]] double survivors(const TeamTally& team) const;
  [[nodiscard]] bool has_ranges() const { return !exact && solved == 0; }
  [[nodiscard]] double share(const Count& count) const;
  [[nodiscard]] double greedy_share(const TeamTally& team) const {
    return share({.runs = team.greedy_wins, .odds = team.greedy_odds});
  }
  // The battles of a seed are not independent, so an interval counts seeds and not runs. An exact one has no width.
  [[nodiscard]] Estimate rate(const Count& count) const { return rate(count, settling ? kZOfFourLooks : kZ95); }
  [[nodiscard]] Estimate rate(const Count& count, double z) const;
  // From -1 to 1.
  [[nodiscard]] Estimate mean_lead() const;
  // When both orders are played: the win rate of the team that moves first, less that of the team that moves last.
  [[nodiscard]] Estimate first_move_advantage() const;
  // Whether some team's wins under greedy differ by more than chance explains.
  [[nodiscard]] bool depends_on_skill() const;
  // Whether the figures are the whole truth about the case: no die, budget or player's skill stands behind them.
  [[nodiscard]] bool beyond_doubt() const { return exact && seeds == 1 && !depends_on_skill(); }
  // A battle that ended the commonest way.
  [[nodiscard]] Run typical() const;

  bool operator==(const Tally&) const = default;
};

// By case.
using Tallies = std::map<uint64_t, Tally>;

inline constexpr std::array kUndecided{Outcome::kDraw, Outcome::kStalemate, Outcome::kIdle, Outcome::kTickLimit};

}  // namespace sandtable::experiments
