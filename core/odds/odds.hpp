#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/odds/estimate.hpp"
#include "core/script/playback.hpp"

// How a battle can end, over every roll at once.
namespace sandtable::odds {

// A battle, the lines to play in it, and at most so many ticks after them.
struct Question {
  Battle start;
  std::span<const Statement> statements{};
  Tick ticks = Playback::kNever;
  uint64_t seed = 0;  // of the first sample, should it come to that
};

// What `sandtable run` plays. The script must outlive the question.
inline Question question_of(const Script& script, Tick ticks = Playback::kNever) {
  return {script.start(), script.statements, ticks, script.seed};
}

// It is counted in steps of Work and in estimated bytes, so that every machine gives the same answer.
struct Budget {
  int64_t work = 150'000'000;  // for the exact answer
  int64_t bytes = int64_t{512} << 20;
  uint32_t states = 200'000;  // held at once
  uint32_t samples = 10'000;
  uint32_t fewest_samples = 20;
  int64_t work_of_samples = 150'000'000;
};

// An exact chance is this near the truth.
inline constexpr double kTolerance = 1e-9;
// Of a larger battle, only the first are listed, and any team that wins.
inline constexpr size_t kMostListed = 1000;

// The ways to end with no winner.
inline constexpr std::array kUndecided{Outcome::kDraw, Outcome::kStalemate, Outcome::kIdle, Outcome::kTickLimit,
                                       Outcome::kUnfinished};

struct TeamOdds {
  std::string name;
  double wins = 0;
  double survivors = 0;  // units, or the members of squads, on average
};

struct Share {
  uint32_t value = 0;
  double chance = 0;
};

struct UnitOdds {
  UnitId id = 0;
  TypeIndex type = 0;
  std::string team;
  std::vector<Share> left;  // HP or count, in rising order; 0 where it is dead or never came

  [[nodiscard]] double survives() const;
  [[nodiscard]] double mean() const;
};

// The chance that what an EXPECT ODDS line names holds there, or that the rules refuse a line, which is then skipped.
struct LineOdds {
  size_t statement = 0;
  double chance = 0;
  bool exact = true;
  Text refusal{};  // one of the reasons
};

struct Odds {
  uint64_t samples = 0;  // battles played, if the answer is not exact
  uint64_t states = 0;   // met on the way to an exact answer
  int64_t work = 0;
  bool rolls = false;  // some die has a say
  bool squads = false;
  std::array<double, kOutcomeNames.size()> outcomes{};
  std::vector<TeamOdds> teams;  // in the order of creation
  std::vector<UnitOdds> units;
  bool all_listed = true;
  std::vector<LineOdds> claims;
  std::vector<LineOdds> refusals;

  [[nodiscard]] bool exact() const { return samples == 0; }
  [[nodiscard]] double of(Outcome outcome) const { return outcomes[std::to_underlying(outcome)]; }
  [[nodiscard]] double wins(std::string_view team) const;
  // With its 95% interval, which has no width if the answer is exact.
  [[nodiscard]] Estimate estimate(double chance) const {
    return exact() ? Estimate{chance, chance, chance} : wilson(chance, samples);
  }
};

// Exact if the budget allows, and otherwise sampled.
Odds odds_of(const Question& question, const Budget& budget = {});
// Nothing if the budget does not allow.
std::optional<Odds> exact_odds_of(const Question& question, const Budget& budget = {});

}  // namespace sandtable::odds
