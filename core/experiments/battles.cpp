// The battles of a study that has been planned.
#include "core/experiments/study.hpp"

namespace sandtable::experiments {
namespace {

// Further apart than any experiment's seeds, so that a set-up that is rolled again repeats no other.
constexpr uint64_t kSeedsBetweenRedraws = 1'000'000'000'000;

}  // namespace

uint64_t Study::rounds() const {
  // A comparison of one battle has a single case, and its test must allow for all of its figures.
  const bool doubled = experiment_.kind == Kind::kCompare && !experiment_.matrix && !terms_.very_slow();
  const uint64_t most = terms_.most_seeds() * (doubled ? 2 : 1);
  return (experiment_.seeds.value_or(most) + seeds_in_round() - 1) / seeds_in_round();
}

// SEED takes no more than 63 bits.
uint64_t Study::seed_of(Run run) const {
  return (first_seed_ + run.seed + (run.redraws * kSeedsBetweenRedraws)) & std::numeric_limits<int64_t>::max();
}

std::vector<Run> Study::stagings() const {
  std::vector<Run> stagings(1);
  const auto also = [&](bool Run::* way) {
    for (Run run : std::vector(stagings)) {
      run.*way = true;
      stagings.push_back(run);
    }
  };
  if (terms_.both_orders()) also(&Run::reversed);
  if (experiment_.pairs_types() && experiment_.duels.both_sides) also(&Run::swapped);
  if (terms_.compared_with_greedy()) also(&Run::by_greedy);
  return stagings;
}

std::vector<std::string> Study::values(uint64_t index) const {
  std::vector<std::string> values(axes_.size());
  for (size_t axis = axes_.size(); axis-- > 0; index /= axes_[axis].size()) {
    values[axis] = axes_[axis].value(index % axes_[axis].size());
  }
  return values;
}

std::string Study::describe_values(uint64_t index) const {
  const std::vector<std::string> chosen = values(index);
  std::string words;
  for (size_t axis = 0; axis < axes_.size(); ++axis) {
    words += (axis == 0 ? "" : ", ") + label(axis) + (experiment_.labels.empty() ? "=" : " = ") + chosen[axis];
  }
  return words;
}

Draft Study::turned(const std::vector<std::string>& values) const {
  Draft draft = base_;
  for (size_t axis = 0; axis < knobs_.size(); ++axis) knobs_[axis].turn(draft, values[axis]);
  return draft;
}

Draft Study::draft(uint64_t index, Run run, const Armies& armies) const {
  Precedent precedent = precedent_;
  return draft(index, run, armies, precedent);
}

Draft Study::draft(uint64_t index, Run run, const Armies& armies, Precedent& precedent) const {
  Draft draft = turned(values(index));
  if (camp_) camp_->muster(draft, armies);
  // The rule reverses the order in which teams were made, and after a change of sides the second is made first.
  const bool reversed = run.reversed != run.swapped;
  if (terms_.both_orders()) draft.declare("RULE turn_order", info_of(Rule::kTurnOrder).words[reversed ? 1 : 0]);
  const Controller who = run.by_greedy ? Controller::kGreedy : terms_.controller().value_or(Controller::kGreedy);
  if (tournament_) {
    tournament_->stage(draft, armies.empty() ? tournament_->duel(index, run.seed) : armies, run, who);
    return draft;
  }
  if (!crowds_may_vary_ && who == Controller::kGreedy) return draft;
  Script script = parse(draft.text(), precedent);
  if (crowds_may_vary_ && script.valid() && renumber(draft, script, written_crowds_))
    script = parse(draft.text(), precedent);
  // These come last, since the scenario's own moves depend on who played the ticks before them.
  if (who == Controller::kGreedy) return draft;
  for (const std::string& team : roster_of(script).open)
    draft.append("CONTROL " + team + ' ' + std::string(name_of(who)));
  return draft;
}

Link Study::replay(uint64_t index, Run run, const Armies& armies) const {
  Precedent precedent = precedent_;
  return replay(index, run, armies, precedent);
}

Link Study::replay(uint64_t index, Run run, const Armies& armies, Precedent& precedent) const {
  Draft battle = draft(index, run, armies, precedent);
  battle.declare("SEED", std::to_string(seed_of(run)));
  battle.append("FINISH");
  return {.scenario = battle.text(), .tick = 1};
}

Diagnostic Study::blame(uint64_t index, Diagnostic diagnostic) const {
  if (experiment_.pairs_types()) {
    const auto [first, second] = tournament_->sides(index);
    diagnostic.message = say("with {0} against {1}: {2}", first->name, second->name, diagnostic.message);
  } else if (!axes_.empty()) {
    diagnostic.message = say("with {0}: {1}", describe_values(index), diagnostic.message);
  }
  return diagnostic;
}

}  // namespace sandtable::experiments
