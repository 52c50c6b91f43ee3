#include "core/experiments/settling.hpp"

#include <algorithm>

namespace sandtable::experiments {
namespace {

// The first two are too early to settle anything. They give every row a first figure soon.
constexpr std::array<uint64_t, 7> kSeedsAtLooks{1, 5, 25, 50, 100, 200, 400};
// The lengths, uses and replays of a case with exact odds still come from battles.
constexpr uint64_t kSlowSeedsBesideOdds = 25;
constexpr uint64_t kQuickSeedsBesideOdds = 100;
constexpr uint64_t kSeedsOfUntouched = 25;

double width_of(const Estimate& estimate) { return estimate.high - estimate.low; }

bool leaves_target_open(const Experiment& experiment, const Tally& tally) {
  if (experiment.kind != Kind::kSolve) return false;
  const TeamTally& team = experiment.team.empty() ? tally.teams.front() : tally.team(experiment.team);
  const Estimate rate = tally.rate(team.wins);
  const double target = experiment.target / 100.0;
  return rate.low <= target && target <= rate.high;
}

// A duel that a change has not touched in all those seeds, even by one HP, is left alone. A type against itself has
// nothing to show.
bool is_untouched(const Study& study, const Tally& tally) {
  const auto differs = [](const auto& named) { return named.second.squares != 0; };
  return study.experiment().matrix &&
         (tally.shifts.empty() || (tally.seeds >= kSeedsOfUntouched && std::ranges::none_of(tally.shifts, differs)));
}

// Every range is already as narrow as that of an even contest would be after all the seeds.
bool is_settled(const Study& study, const Tally& tally) {
  if (study.experiment().kind == Kind::kCompare) return is_untouched(study, tally);
  if (tally.solved != 0) return tally.seeds >= (study.terms().slow() ? kSlowSeedsBesideOdds : kQuickSeedsBesideOdds);
  const double widest = width_of(wilson(0.5, study.seeds(), kZOfFourLooks));
  const auto narrow = [&](uint64_t runs) { return width_of(tally.rate({runs})) <= widest; };
  const bool skill_is_clear =
      tally.depends_on_skill() || std::ranges::all_of(tally.teams, narrow, &TeamTally::greedy_wins);
  return std::ranges::all_of(tally.teams, narrow, [](const TeamTally& team) { return team.wins.runs; }) &&
         std::ranges::all_of(tally.endings, narrow, &Count::runs) && skill_is_clear &&
         !leaves_target_open(study.experiment(), tally);
}

}  // namespace

uint64_t next_look(const Study& study, uint64_t rounds) {
  const auto look = std::ranges::upper_bound(kSeedsAtLooks, rounds * study.seeds_in_round());
  if (!study.settles() || look == kSeedsAtLooks.end()) return study.rounds();
  return (*look + study.seeds_in_round() - 1) / study.seeds_in_round();
}

bool is_look(const Study& study, uint64_t rounds) { return rounds != 0 && next_look(study, rounds - 1) == rounds; }

bool is_finished(const Study& study, const Tally& tally) {
  return tally.exact || tally.rounds == study.rounds() || (is_look(study, tally.rounds) && is_settled(study, tally));
}

}  // namespace sandtable::experiments
