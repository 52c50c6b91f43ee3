#pragma once

#include <expected>
#include <optional>

#include "core/experiments/axis.hpp"
#include "core/experiments/knob.hpp"
#include "core/experiments/numbering.hpp"
#include "core/experiments/omissions.hpp"
#include "core/experiments/terms.hpp"
#include "core/experiments/tournament.hpp"
#include "core/script/link.hpp"

namespace sandtable::experiments {

// An experiment on a scenario, checked and laid out as numbered cases: the rows of a sweep, the values that `solve` may
// try, or the pairs of a matrix. A case is played in rounds. A round is one seed in every staging, or in a matrix that
// averages over budgets, one seed for each budget.
class Study {
 public:
  static std::expected<Study, Diagnostic> plan(std::string_view scenario, Experiment experiment);

  [[nodiscard]] const Experiment& experiment() const { return experiment_; }
  [[nodiscard]] const std::string& scenario() const { return scenario_; }
  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
  // What messages call an axis.
  [[nodiscard]] const std::string& label(size_t axis) const;
  // Of a matrix.
  [[nodiscard]] const Tournament& tournament() const { return *tournament_; }
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] const Omissions& omissions() const { return omissions_; }
  // About the scenario as it is written.
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }
  [[nodiscard]] uint64_t cases() const { return cases_; }

  // Whether a case stops before its last round once it is settled.
  [[nodiscard]] bool settles() const { return !experiment_.seeds; }
  [[nodiscard]] uint64_t rounds() const;
  [[nodiscard]] uint64_t seeds_in_round() const { return tournament_ ? tournament_->budgets() : 1; }
  [[nodiscard]] uint64_t seeds() const { return rounds() * seeds_in_round(); }
  [[nodiscard]] uint64_t seed_of(Run run) const;
  // The ways in which each seed is played.
  [[nodiscard]] std::vector<Run> stagings() const;

  // One for each axis; the last axis changes fastest.
  [[nodiscard]] std::vector<std::string> values(uint64_t index) const;
  // "n=3, distance=euclidean"
  [[nodiscard]] std::string describe_values(uint64_t index) const;
  // All of a battle but its seed.
  [[nodiscard]] Draft draft(uint64_t index, Run run = {}) const;
  // A link that opens at the set-up of this battle, with the rest of it ready to play.
  [[nodiscard]] Link replay(uint64_t index, Run run) const;
  // Says which case a diagnostic came of.
  [[nodiscard]] Diagnostic blame(uint64_t index, Diagnostic diagnostic) const;
  // Why `cases` of these cases are too much to ask.
  [[nodiscard]] std::optional<Text> too_large(Wide cases) const;

 private:
  std::optional<Text> read_axes();
  void trim(const Overrides& first_values);
  std::optional<Text> lay_out(const Script& script);
  std::optional<Diagnostic> size_up();
  [[nodiscard]] std::vector<uint64_t> extreme_cases() const;
  [[nodiscard]] std::optional<Text> check_relevance(size_t axis) const;
  [[nodiscard]] Draft turned(const std::vector<std::string>& values) const;

  Experiment experiment_;
  std::string scenario_;
  Draft base_;
  uint64_t first_seed_ = 0;
  std::vector<Axis> axes_;
  std::vector<Knob> knobs_;
  bool crowds_may_vary_ = false;
  Crowds written_crowds_;
  std::optional<Tournament> tournament_;
  Terms terms_;
  Omissions omissions_;
  std::vector<Diagnostic> warnings_;
  uint64_t cases_ = 1;
};

// The first error, if there is one.
std::optional<Diagnostic> first_error(const std::vector<Diagnostic>& diagnostics);

}  // namespace sandtable::experiments
