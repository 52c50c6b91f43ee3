#include "core/experiments/findings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words/names.hpp"

namespace sandtable::experiments {

double Matchup::score() const { return (1 + tally->mean(own->wins.runs) - tally->mean(other->wins.runs)) / 2; }

Findings::Findings(const Study& study, const Tallies& tallies, Rows which) : study_(&study) {
  const bool searched = study.experiment().kind == Kind::kSolve;
  if (searched) search_ = experiments::search(study, tallies);
  uint64_t finished = 0;
  for (const auto& [index, tally] : tallies) {
    if (searched && !std::ranges::binary_search(search_.tried, index)) continue;
    finished += is_finished(study, tally) ? 1 : 0;
    if (which == Rows::kStarted || is_finished(study, tally)) add_row(index, tally);
  }
  complete_ = searched ? search_.solution.has_value() : finished == study.cases();
}

void Findings::add_row(uint64_t index, const Tally& tally) {
  rows_.emplace_hint(rows_.end(), index, &tally);
  for (const TeamTally& team : tally.teams) {
    if (std::ranges::find(teams_, team.name) == teams_.end()) teams_.push_back(team.name);
  }
  for (const auto& [ability, count] : tally.uses) uses_[ability] += count;
  runs_ += tally.runs;
  exact_rows_ += tally.exact ? 1 : 0;
}

std::optional<Matchup> Findings::matchup(size_t row, size_t column) const {
  const auto [index, side] = study_->tournament().pairing(row, column);
  const auto found = rows_.find(index);
  if (found == rows_.end() || found->second->teams.size() != 2) return {};
  const Tally& tally = *found->second;
  return Matchup{index, &tally, &tally.teams[side], &tally.teams[1 - side]};
}

std::optional<double> Findings::overall(size_t row) const {
  const size_t entrants = study_->tournament().entrants().size();
  double sum = 0;
  for (size_t column = 0; column < entrants; ++column) {
    if (column == row) continue;
    const auto cell = matchup(row, column);
    if (!cell) return {};
    sum += cell->score();
  }
  return entrants < 2 ? std::nullopt : std::optional(sum / static_cast<double>(entrants - 1));
}

std::vector<Text> Findings::headline(std::string_view axis_label) const {
  return study_->experiment().kind == Kind::kMatrix ? study_->tournament().terms()
                                                    : describe(*study_, search_, axis_label);
}

void Findings::add_matrix_notes(std::vector<Text>& notes) const {
  double advantage = 0;
  for (const auto& [index, tally] : rows_) advantage += tally->first_move_advantage().value;
  notes.push_back(say("Moving first is worth {0} points of win rate, on average.",
                      fmt::format("{:+.1f}", 100 * advantage / static_cast<double>(rows_.size()))));
  const Tournament& tournament = study_->tournament();
  for (size_t row = 0; row < tournament.rows(); ++row) {
    const Text name = display_name(tournament.entrants()[row].name);
    const std::optional<double> score = overall(row);
    if (score == 1.0) notes.push_back(say("{0} wins every duel.", name));
    if (score == 0.0) notes.push_back(say("{0} loses every duel.", name));
  }
}

std::vector<Text> Findings::notes() const {
  if (rows_.empty()) return {};
  const Experiment& experiment = study_->experiment();
  std::vector<Text> notes;
  if (experiment.kind == Kind::kMatrix) add_matrix_notes(notes);
  if (exact()) {
    notes.push_back(
        say("Exact: nothing here is random, so each battle was played once. RULE damage_spread 20 or a SCATTER adds "
            "randomness."));
  } else {
    notes.push_back(say("Seeds {0} to {1}, the same for every row. Ranges are 95% Wilson intervals.",
                        study_->seed_of(0), study_->seed_of(2 * (experiment.seeds - 1))));
    if (exact_rows_ != 0) notes.push_back(say("Nothing is random in the exact rows, so each was played once."));
  }
  std::vector<Text> unused;
  for (const std::string& ability : never_used(uses_)) unused.push_back(display_name(ability));
  if (!unused.empty()) notes.push_back(say("Never used: {0}.", Text::joined(unused, ", ")));
  return notes;
}

std::vector<std::string> never_used(const std::map<std::string, uint64_t>& uses) {
  std::vector<std::string> names;
  for (const auto& [ability, count] : uses) {
    if (count == 0) names.push_back(ability);
  }
  return names;
}

}  // namespace sandtable::experiments
