#pragma once

#include "core/experiments/answer.hpp"
#include "core/experiments/trial.hpp"

// What a change did. Two versions of a scenario play each seed alike, and every measure is compared seed by seed.
namespace sandtable::experiments {

// One case of a comparison, in both versions.
class PairedTrial {
 public:
  // The study must outlive the trial.
  static std::expected<PairedTrial, Diagnostic> prepare(const Study& study, uint64_t index);

  [[nodiscard]] uint64_t index() const { return versions_.front().index(); }
  // As Trial::play(). The tally is of the later version, with the shifts from the earlier one.
  std::expected<Tally, Diagnostic> play(uint64_t first, uint64_t count, const Trial::Stop& stop);

 private:
  explicit PairedTrial(const Study& study) : study_(&study) {}

  // Tells whether any die was rolled.
  std::expected<bool, Diagnostic> play_seed(uint64_t seed, Tally& tally);

  const Study* study_;
  std::vector<Trial> versions_;  // the earlier first
};

Answer changes(const Study& study, const Tallies& tallies);

}  // namespace sandtable::experiments
