#include "core/experiments/study.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <set>
#include <tuple>

#include "core/experiments/relevance.hpp"
#include "core/experiments/solve.hpp"
#include "core/script/log.hpp"
#include "core/text/unicode.hpp"

namespace sandtable::experiments {
namespace {

std::unexpected<Diagnostic> refusal(Text message) { return std::unexpected(Diagnostic{.message = std::move(message)}); }

Text too_many_types() { return say("armies are mixed from at most {0} types: choose some", kMostMixedTypes); }

// Every battle is played to the end anyway, and a FINISH before the experiment's own lines would play it without them.
std::set<uint32_t> closing_lines(const Script& script, const Draft& draft) {
  std::set<uint32_t> kept;
  for (const Draft::Line& line : draft.lines()) kept.insert(kept.end(), line.origin);
  std::set<uint32_t> closing;
  for (const Statement& statement : std::views::reverse(script.statements)) {
    if (!kept.contains(statement.line)) continue;
    if (!std::holds_alternative<command::Finish>(statement.command)) break;
    closing.insert(statement.line);
  }
  return closing;
}

// The turns that lead up to a last FINISH are how it went with one seed, and each seed must play its own. 0 if none do.
uint32_t start_of_recorded_ending(const Script& script) {
  uint32_t start = 0;
  bool finished = false;
  for (const Statement& statement : std::views::reverse(script.statements)) {
    if (is_expectation(statement)) continue;
    finished = finished || is<command::Finish>(statement.command);
    if (!finished || !takes_time(statement.command)) break;
    if (is<command::Turn>(statement.command)) start = statement.line;
  }
  return start;
}

std::vector<uint32_t> crowds_of(const Script& script) {
  std::vector<uint32_t> counts;
  for (const Statement& statement : script.statements) {
    if (const auto* scatter = std::get_if<command::Scatter>(&statement.command)) counts.push_back(scatter->count);
  }
  return counts;
}

}  // namespace

std::optional<Diagnostic> first_error(const std::vector<Diagnostic>& diagnostics) {
  const auto found = std::ranges::find(diagnostics, Diagnostic::Severity::kError, &Diagnostic::severity);
  return found == diagnostics.end() ? std::nullopt : std::optional(*found);
}

std::expected<Study, Diagnostic> Study::plan(std::string_view scenario, Experiment experiment) {
  return experiment.kind == Kind::kCompare ? plan_both(scenario, experiment)
                                           : plan_one(scenario, std::move(experiment));
}

std::expected<Study, Diagnostic> Study::plan_one(std::string_view scenario, Experiment experiment) {
  Study study;
  experiment.moves &= experiment.kind != Kind::kDraft;
  if (experiment.kind == Kind::kPrice) experiment.duels.cost = 0;
  if (experiment.staged()) experiment.duels.one.clear();
  experiment.team = folded(experiment.team);
  study.experiment_ = std::move(experiment);
  study.scenario_ = scenario;
  if (auto problem = study.read_axes()) return refusal(*problem);

  // A parameter that is varied needs no LET of its own.
  Overrides first_values = study.experiment_.overrides;
  for (const Axis& axis : study.axes_) first_values.parameters[axis.name()] = axis.value(0);
  study.trim(first_values);

  const Script script = parse(study.base_.text(), first_values);
  if (const auto error = first_error(script.diagnostics)) return std::unexpected(study.base_.traced(*error));
  if (auto problem = study.lay_out(script)) return refusal(*problem);
  if (auto error = study.experiment_.kind == Kind::kDraft ? study.pitch_camp(script) : study.size_up())
    return std::unexpected(*error);
  for (size_t axis = 0; axis < study.axes_.size(); ++axis) {
    const std::optional<Text> why = study.check_relevance(axis);
    if (why) return refusal(say("varying {0} would change no unit: {1}", study.label(axis), *why));
  }
  if (!study.tournament_ && !study.camp_) {
    Precedent first;
    std::ignore = study.draft(0, {}, {}, first);
    study.precedent_ = std::move(first);
  }
  return study;
}

std::optional<Text> Study::read_axes() {
  for (const std::string& text : experiment_.vary) {
    const auto axis = Axis::read(text);
    if (!axis) return axis.error();
    axes_.push_back(*axis);
    const bool order_twice = experiment_.both_orders == true && axis->name() == name_of(Rule::kTurnOrder);
    if (order_twice || std::ranges::count(axes_, axis->name(), &Axis::name) > 1) {
      return say("{0} is varied twice", label(axes_.size() - 1));
    }
  }
  if (experiment_.seeds == 0) return say("an experiment needs at least one seed");
  if (axes_.size() > 2) return say("a sweep varies at most two things");
  if (experiment_.kind == Kind::kMatrix && !axes_.empty()) return say("a matrix varies nothing but its types");
  if (experiment_.lists() && !axes_.empty()) return say("only a sweep and a solve vary a number");
  if (experiment_.kind == Kind::kPrice && experiment_.seeds > kMostCases) {
    return say("a price takes at most {0} seeds", kMostCases);
  }
  if (experiment_.kind != Kind::kSolve) return {};
  if (axes_.size() != 1 || !axes_.front().rising() || axes_.front().size() < 2) {
    return say("solve needs one rising range of numbers to search, such as n=1..100");
  }
  if (experiment_.target < 1 || experiment_.target > 100) return say("the target is a win rate from 1 to 100 percent");
  return {};
}

void Study::trim(const Overrides& first_values) {
  const Script written = parse(scenario_, first_values);
  const bool matrix = experiment_.brings_board();
  std::ranges::copy_if(written.diagnostics, std::back_inserter(warnings_),
                       [](const Diagnostic& said) { return said.severity == Diagnostic::Severity::kWarning; });
  base_ = Draft(scenario_, written.preamble);
  base_.impose(experiment_.overrides);
  const auto leave_out = [&](const Text& what, const std::function<bool(const Draft::Line&)>& unwanted) {
    omissions_.record(base_, what, [&](Draft& draft) { draft.drop_if(unwanted); });
  };
  leave_out(say("its expectations"), [](const Draft::Line& line) { return line.word(0) == "expect"; });
  base_.drop_if([closing = closing_lines(written, base_)](const auto& line) { return closing.contains(line.origin); });
  if (matrix || !experiment_.moves) omissions_.record(base_, say("its moves"), &Draft::drop_moves);
  if (const uint32_t ending = start_of_recorded_ending(written); ending != 0) {
    leave_out(say("the computer's recorded turns to the end"),
              [&](const Draft::Line& line) { return line.origin >= ending && line.is_move(); });
  }
  if (matrix) leave_out(say("its board and units"), Tournament::is_of_the_board);
  if (matrix || experiment_.both_orders == true) leave_out(say("its move order"), sets_turn_order);
  if (written.format == kNewestFormat || (!matrix && experiment_.moves)) return;
  // With no VERSION line, the old format may have come only of the lines that are now left out.
  Draft left(scenario_);
  left.drop_moves();
  if (matrix) left.drop_if(Tournament::is_of_the_board);
  if (parse(left.text(), first_values).format == kNewestFormat) {
    base_.declare("VERSION", std::to_string(std::to_underlying(kNewestFormat)));
  }
}

std::optional<Text> Study::lay_out(const Script& script) {
  first_seed_ = script.seed;
  const std::vector<uint32_t> crowds = crowds_of(script);
  bool ordered = std::ranges::any_of(base_.lines(), sets_turn_order);
  Wide cases = 1;
  for (const Axis& axis : axes_) {
    const auto knob = Knob::find(base_, script, axis.name());
    if (!knob) return knob.error();
    knobs_.push_back(*knob);
    cases *= axis.size();
    ordered |= knob->kind == Knob::Kind::kRule && knob->subject == name_of(Rule::kTurnOrder);
    crowds_may_vary_ |= knob->kind == Knob::Kind::kScatter || (knob->kind == Knob::Kind::kParameter && !crowds.empty());
    if (knob->kind == Knob::Kind::kScatter) written_crowds_[knob->number()] = crowds.at(knob->number() - 1);
  }
  terms_ = Terms(experiment_, script, ordered);
  if (experiment_.brings_board()) {
    const auto tournament = Tournament::arrange(script, experiment_);
    if (!tournament) return tournament.error();
    tournament_ = *tournament;
    if (experiment_.pairs_types()) cases = tournament->cases();
    if (experiment_.staged() && tournament->entrants().size() > kMostMixedTypes) return too_many_types();
    terms_.allow_for(tournament->most_units(), tournament->roster());
  }
  cases_ = static_cast<uint64_t>(cases);
  return too_large(experiment_.kind == Kind::kSolve ? std::min<Wide>(cases, kMostTriedValues) : cases);
}

std::vector<uint64_t> Study::extreme_cases() const {
  std::vector<uint64_t> cases{0};
  for (const Axis& axis : axes_) {
    for (const uint64_t start : std::exchange(cases, {})) {
      for (const uint64_t extreme : axis.extremes()) cases.push_back((start * axis.size()) + extreme);
    }
  }
  return cases;
}

std::optional<Diagnostic> Study::size_up() {
  if (tournament_) return {};
  bool lost_lines = false;
  for (const uint64_t index : extreme_cases()) {
    Draft text = turned(values(index));
    const Script script = parse(text.text());
    if (const auto error = first_error(script.diagnostics)) return blame(index, text.traced(*error));
    terms_.allow_for(script.units_placed, roster_of(script));
    if (!crowds_may_vary_ || lost_lines) continue;
    const Draft before = text;
    renumber(text, script, written_crowds_);
    lost_lines = omissions_.record(before, text, say("what it says of units that a smaller crowd lacks"));
  }
  return {};
}

std::optional<Diagnostic> Study::pitch_camp(const Script& script) {
  auto camp = Camp::pitch(base_, script, experiment_);
  if (!camp) return camp.error();
  if (camp->recruits().size() > kMostMixedTypes) return Diagnostic{.message = too_many_types()};
  camp_ = *std::move(camp);
  Draft sample = base_;
  camp_->muster(sample, {{.count = 1}});
  terms_.allow_for(camp_->most_units(), roster_of(parse(sample.text())));
  return {};
}

// A knob counts if it does so at any extreme of the other. A single value is compared with the next.
std::optional<Text> Study::check_relevance(size_t axis) const {
  const std::string first = axes_[axis].value(0);
  std::set<std::string> others;
  for (const uint64_t extreme : axes_[axis].extremes()) others.insert(axes_[axis].value(extreme));
  others.erase(first);
  const std::optional<int64_t> number = whole_number(first);
  const std::string second = !others.empty() ? *others.begin() : (number ? std::to_string(*number + 1) : first);
  std::optional<Text> why;
  for (const uint64_t index : extreme_cases()) {
    std::vector<std::string> chosen = values(index);
    if (chosen[axis] != first) continue;
    const Draft one = turned(chosen);
    chosen[axis] = second;
    why = why_irrelevant(knobs_[axis], one, turned(chosen));
    if (!why) break;
  }
  return why;
}

std::optional<Text> Study::too_large(Wide cases) const {
  const auto battles = static_cast<uint64_t>(std::ranges::count(stagings(), false, &Run::by_greedy));
  const Wide runs = std::min<Wide>(cases, Wide{1} << 60) * experiment_.seeds.value_or(0) * battles;
  if (runs > kMostRuns) {
    return say("that is {0} battles, and the limit is {1}: use fewer values or seeds", decimal(runs), kMostRuns);
  }
  if (cases > kMostCases && experiment_.pairs_types()) {
    return say("that is {0} duels, and the limit is {1}: use fewer types", decimal(cases), kMostCases);
  }
  if (cases > kMostCases) {
    return say("that is {0} rows, and the limit is {1}: use a step, as in 0..1000:10", decimal(cases), kMostCases);
  }
  return {};
}

const std::string& Study::label(size_t axis) const {
  return axis < experiment_.labels.size() ? experiment_.labels[axis] : axes_[axis].name();
}

}  // namespace sandtable::experiments
