#pragma once

#include <expected>
#include <optional>

#include "core/experiments/axis.hpp"
#include "core/experiments/knob.hpp"
#include "core/experiments/tournament.hpp"
#include "core/script/link.hpp"

namespace sandtable::experiments {

// One battle of a case: twice its seed's distance from the first seed, plus one if the move order is reversed.
using Run = uint64_t;

// An experiment on a scenario, checked and laid out as numbered cases: the rows of a sweep, the values that `solve` may
// try, or the pairs of a matrix.
class Study {
 public:
  static std::expected<Study, Diagnostic> plan(std::string_view scenario, Experiment experiment);

  [[nodiscard]] const Experiment& experiment() const { return experiment_; }
  [[nodiscard]] const std::string& scenario() const { return scenario_; }
  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
  // Of a matrix.
  [[nodiscard]] const Tournament& tournament() const { return *tournament_; }
  [[nodiscard]] uint64_t cases() const { return cases_; }
  [[nodiscard]] uint64_t orders() const { return experiment_.both_orders ? 2 : 1; }
  [[nodiscard]] uint64_t seed_of(Run run) const;

  // One for each axis; the last axis changes fastest.
  [[nodiscard]] std::vector<std::string> values(uint64_t index) const;
  [[nodiscard]] Draft draft(uint64_t index, bool reversed) const;
  // A link that opens at the set-up of this battle, with the rest of it ready to play.
  [[nodiscard]] Link replay(uint64_t index, Run run) const;
  // Says of a diagnostic about draft() which values it came with, and where in the scenario it is.
  [[nodiscard]] Diagnostic blame(uint64_t index, const Draft& draft, Diagnostic diagnostic) const;
  // Why `cases` of these cases are too much to ask.
  [[nodiscard]] std::optional<Text> too_large(Wide cases) const;

 private:
  std::optional<Text> read_axes();
  std::optional<Text> lay_out(const Script& script);
  [[nodiscard]] std::optional<Diagnostic> check_case(uint64_t index) const;

  Experiment experiment_;
  std::string scenario_;
  Draft base_;
  uint64_t first_seed_ = 0;
  std::vector<Axis> axes_;
  std::vector<Knob> knobs_;
  std::optional<Tournament> tournament_;
  uint64_t cases_ = 1;
};

// The first error, if there is one.
std::optional<Diagnostic> first_error(const std::vector<Diagnostic>& diagnostics);

}  // namespace sandtable::experiments
