#pragma once

#include <expected>
#include <memory>
#include <optional>

#include "core/experiments/axis.hpp"
#include "core/experiments/camp.hpp"
#include "core/experiments/knob.hpp"
#include "core/experiments/numbering.hpp"
#include "core/experiments/omissions.hpp"
#include "core/experiments/terms.hpp"
#include "core/experiments/tournament.hpp"
#include "core/script/link.hpp"
#include "core/script/precedent.hpp"

namespace sandtable::experiments {

// An experiment on a scenario, checked and laid out as numbered cases: the rows of a sweep, the values that `solve` may
// try, or the pairs of a matrix. A case is played in rounds. A round is one seed in every staging, or in a matrix that
// averages over budgets, one seed for each budget. A comparison is the study of its later version, and holds the other.
class Study {
 public:
  static std::expected<Study, Diagnostic> plan(std::string_view scenario, Experiment experiment);

  [[nodiscard]] const Experiment& experiment() const { return experiment_; }
  [[nodiscard]] const std::string& scenario() const { return scenario_; }
  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
  // What messages call an axis.
  [[nodiscard]] const std::string& label(size_t axis) const;
  // Where the experiment brings its own board.
  [[nodiscard]] const Tournament& tournament() const { return *tournament_; }
  // Of a draft.
  [[nodiscard]] const Camp& camp() const { return *camp_; }
  // Of a comparison: the other version, and the types that only one of the two has.
  [[nodiscard]] const Study& earlier() const { return *earlier_; }
  [[nodiscard]] const std::vector<std::string>& unmatched() const { return unmatched_; }
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] const Omissions& omissions() const { return omissions_; }
  // About the scenario as it is written.
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }
  [[nodiscard]] uint64_t cases() const { return cases_; }

  // Whether a case stops before its last round once it is settled.
  [[nodiscard]] bool settles() const { return !experiment_.seeds && !experiment_.staged(); }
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
  [[nodiscard]] Draft draft(uint64_t index, Run run = {}, const Armies& armies = {}) const;
  // The same, quicker for one who makes many.
  [[nodiscard]] Draft draft(uint64_t index, Run run, const Armies& armies, Precedent& precedent) const;
  // A link that opens at the set-up of this battle, with the rest of it ready to play.
  [[nodiscard]] Link replay(uint64_t index, Run run, const Armies& armies = {}) const;
  [[nodiscard]] Link replay(uint64_t index, Run run, const Armies& armies, Precedent& precedent) const;
  // Says which case a diagnostic came of.
  [[nodiscard]] Diagnostic blame(uint64_t index, Diagnostic diagnostic) const;
  // Why `cases` of these cases are too much to ask.
  [[nodiscard]] std::optional<Text> too_large(Wide cases) const;

 private:
  static std::expected<Study, Diagnostic> plan_one(std::string_view scenario, Experiment experiment);
  static std::expected<Study, Diagnostic> plan_both(std::string_view scenario, const Experiment& experiment);
  std::optional<Text> read_axes();
  void trim(const Overrides& first_values);
  std::optional<Text> lay_out(const Script& script);
  std::optional<Diagnostic> size_up();
  std::optional<Diagnostic> pitch_camp(const Script& script);
  [[nodiscard]] std::vector<uint64_t> extreme_cases() const;
  [[nodiscard]] std::optional<Text> check_relevance(size_t axis) const;
  [[nodiscard]] Draft turned(const std::vector<std::string>& values) const;

  Experiment experiment_;
  std::string scenario_;
  Draft base_;
  Precedent precedent_;  // of the first case
  uint64_t first_seed_ = 0;
  std::vector<Axis> axes_;
  std::vector<Knob> knobs_;
  bool crowds_may_vary_ = false;
  Crowds written_crowds_;
  std::optional<Tournament> tournament_;
  std::optional<Camp> camp_;
  std::shared_ptr<const Study> earlier_;
  std::vector<std::string> unmatched_;
  Terms terms_;
  Omissions omissions_;
  std::vector<Diagnostic> warnings_;
  uint64_t cases_ = 1;
};

// The first error, if there is one.
std::optional<Diagnostic> first_error(const std::vector<Diagnostic>& diagnostics);
// As it is told of a comparison, whose line numbers are those of the later version.
Diagnostic of_earlier_version(const Diagnostic& diagnostic);

}  // namespace sandtable::experiments
