#include "core/experiments/study.hpp"

#include <algorithm>

#include "core/experiments/solve.hpp"
#include "core/script/log.hpp"
#include "core/text/unicode.hpp"

namespace sandtable::experiments {
namespace {

std::unexpected<Diagnostic> refusal(Text message) { return std::unexpected(Diagnostic{.message = std::move(message)}); }

}  // namespace

std::optional<Diagnostic> first_error(const std::vector<Diagnostic>& diagnostics) {
  const auto found = std::ranges::find(diagnostics, Diagnostic::Severity::kError, &Diagnostic::severity);
  return found == diagnostics.end() ? std::nullopt : std::optional(*found);
}

std::expected<Study, Diagnostic> Study::plan(std::string_view scenario, Experiment experiment) {
  Study study;
  experiment.both_orders |= experiment.kind == Kind::kMatrix;
  experiment.team = folded(experiment.team);
  study.experiment_ = std::move(experiment);
  study.scenario_ = scenario;
  if (auto problem = study.read_axes()) return refusal(*problem);

  // A parameter that is varied needs no LET of its own.
  Overrides first_values = study.experiment_.overrides;
  for (const Axis& axis : study.axes_) first_values.parameters[axis.name()] = axis.value(0);
  study.base_ = Draft(scenario, parse(scenario, first_values).preamble);
  study.base_.impose(study.experiment_.overrides);
  study.base_.drop_checks_and_finish();
  if (!study.experiment_.moves) study.base_.drop_moves();
  if (study.experiment_.kind == Kind::kMatrix) Tournament::clear_board(study.base_);

  const Script script = parse(study.base_.text(), first_values);
  if (const auto error = first_error(script.diagnostics)) return std::unexpected(study.base_.traced(*error));
  study.first_seed_ = script.seed;
  if (auto problem = study.lay_out(script)) return refusal(*problem);

  for (const uint64_t index : {uint64_t{0}, study.cases_ - 1}) {
    if (auto error = study.check_case(index)) return std::unexpected(*error);
  }
  return study;
}

std::optional<Text> Study::read_axes() {
  for (const std::string& text : experiment_.vary) {
    const auto axis = Axis::read(text);
    if (!axis) return axis.error();
    if (std::ranges::count(axes_, axis->name(), &Axis::name) != 0) return say("{0} is varied twice", axis->name());
    if (experiment_.both_orders && axis->name() == name_of(Rule::kTurnOrder)) {
      return say("{0} is varied twice", axis->name());
    }
    axes_.push_back(*axis);
  }
  if (experiment_.seeds == 0) return say("an experiment needs at least one seed");
  if (axes_.size() > 2) return say("a sweep varies at most two things");
  if (experiment_.kind == Kind::kMatrix && !axes_.empty()) return say("a matrix varies nothing but its types");
  if (experiment_.kind != Kind::kSolve) return {};
  if (axes_.size() != 1 || !axes_.front().rising() || axes_.front().size() < 2) {
    return say("solve needs one rising range of numbers to search, such as n=1..100");
  }
  if (experiment_.target < 1 || experiment_.target > 100) return say("the target is a win rate from 1 to 100 percent");
  return {};
}

std::optional<Text> Study::lay_out(const Script& script) {
  Wide cases = 1;
  for (const Axis& axis : axes_) {
    const auto knob = Knob::find(base_, script, axis.name());
    if (!knob) return knob.error();
    knobs_.push_back(*knob);
    cases *= axis.size();
  }
  if (experiment_.kind == Kind::kMatrix) {
    const auto tournament = Tournament::arrange(script, experiment_.duels);
    if (!tournament) return tournament.error();
    tournament_ = *tournament;
    cases = tournament->cases();
  }
  cases_ = static_cast<uint64_t>(cases);
  return too_large(experiment_.kind == Kind::kSolve ? std::min<Wide>(cases, kMostTriedValues) : cases);
}

std::optional<Text> Study::too_large(Wide cases) const {
  const Wide runs = std::min<Wide>(cases, Wide{1} << 62) * experiment_.seeds * orders();
  if (runs > kMostRuns) {
    return say("that is {0} battles, and the limit is {1}: use fewer values or seeds", decimal(runs), kMostRuns);
  }
  if (cases > kMostCases && experiment_.kind == Kind::kMatrix) {
    return say("that is {0} duels, and the limit is {1}: use fewer types", decimal(cases), kMostCases);
  }
  if (cases > kMostCases) {
    return say("that is {0} rows, and the limit is {1}: use a step, as in 0..1000:10", decimal(cases), kMostCases);
  }
  return {};
}

std::optional<Diagnostic> Study::check_case(uint64_t index) const {
  const Draft text = draft(index, false);
  const auto error = first_error(parse(text.text()).diagnostics);
  return error ? std::optional(blame(index, text, *error)) : std::nullopt;
}

// SEED takes no more than 63 bits.
uint64_t Study::seed_of(Run run) const { return (first_seed_ + run / 2) & std::numeric_limits<int64_t>::max(); }

std::vector<std::string> Study::values(uint64_t index) const {
  std::vector<std::string> values(axes_.size());
  for (size_t axis = axes_.size(); axis-- > 0; index /= axes_[axis].size()) {
    values[axis] = axes_[axis].value(index % axes_[axis].size());
  }
  return values;
}

Draft Study::draft(uint64_t index, bool reversed) const {
  Draft draft = base_;
  if (experiment_.both_orders) draft.declare("RULE turn_order", info_of(Rule::kTurnOrder).words[reversed ? 1 : 0]);
  const std::vector<std::string> chosen = values(index);
  for (size_t axis = 0; axis < knobs_.size(); ++axis) knobs_[axis].turn(draft, chosen[axis]);
  if (tournament_) tournament_->stage(draft, index);
  return draft;
}

Link Study::replay(uint64_t index, Run run) const {
  Draft battle = draft(index, run % 2 == 1);
  battle.declare("SEED", std::to_string(seed_of(run)));
  battle.append("FINISH");
  return {.scenario = battle.text(), .tick = 1};
}

Diagnostic Study::blame(uint64_t index, const Draft& draft, Diagnostic diagnostic) const {
  const std::vector<std::string> chosen = values(index);
  std::vector<Text> settings;
  settings.reserve(axes_.size());
  for (size_t axis = 0; axis < axes_.size(); ++axis) {
    settings.push_back(Text::verbatim(axes_[axis].name() + '=' + chosen[axis]));
  }
  if (!settings.empty()) diagnostic.message = say("with {0}: {1}", Text::joined(settings, ", "), diagnostic.message);
  return draft.traced(std::move(diagnostic));
}

}  // namespace sandtable::experiments
