#include "core/experiments/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "core/experiments/settling.hpp"
#include "core/words/names.hpp"

namespace sandtable::experiments {

double Matchup::score() const { return (1 + tally->share(own->wins) - tally->share(other->wins)) / 2; }

double Matchup::greedy_score() const { return (1 + tally->greedy_share(*own) - tally->greedy_share(*other)) / 2; }

Findings::Findings(const Study& study, const Tallies& tallies, Rows which) : study_(&study) {
  if (study.experiment().lists()) {
    for (const auto& [index, tally] : tallies) add_row(index, tally);
    if (which != Rows::kAll) answer_ = answer_of(study, tallies);
    complete_ = answer_.complete;
    return;
  }
  const bool searched = study.experiment().kind == Kind::kSolve && which != Rows::kAll;
  if (searched) search_ = experiments::search(study, tallies);
  uint64_t finished = 0;
  for (const auto& [index, tally] : tallies) {
    if (searched && !std::ranges::binary_search(search_.tried, index)) continue;
    finished += is_finished(study, tally) ? 1 : 0;
    if (which != Rows::kFinished || is_finished(study, tally)) add_row(index, tally);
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
  solved_rows_ += tally.solved != 0 ? 1 : 0;
  marked_rows_ += tally.depends_on_skill() ? 1 : 0;
}

std::optional<Matchup> Findings::matchup(size_t row, size_t column) const {
  const auto [index, side] = study_->tournament().pairing(row, column);
  const auto found = rows_.find(index);
  if (found == rows_.end() || found->second->teams.size() != 2) return {};
  const Tally& tally = *found->second;
  return Matchup{index, &tally, &tally.team(Tournament::kTeams[side]), &tally.team(Tournament::kTeams[1 - side])};
}

std::optional<double> Findings::overall(size_t row, double (Matchup::*score)() const) const {
  const size_t entrants = study_->tournament().entrants().size();
  double sum = 0;
  for (size_t column = 0; column < entrants; ++column) {
    if (column == row) continue;
    const auto cell = matchup(row, column);
    if (!cell) return {};
    sum += (*cell.*score)();
  }
  return entrants < 2 ? std::nullopt : std::optional(sum / static_cast<double>(entrants - 1));
}

std::vector<Text> Findings::headline() const {
  const bool own_board = study_->experiment().brings_board();
  const Terms& terms = study_->terms();
  std::vector<Text> sentences =
      study_->experiment().kind == Kind::kSolve ? describe(*study_, search_) : answer_.headline;
  if (own_board) std::ranges::move(study_->tournament().terms(terms.controller()), std::back_inserter(sentences));
  if (study_->experiment().kind == Kind::kDraft)
    std::ranges::move(study_->camp().terms(), std::back_inserter(sentences));
  std::ranges::move(terms.sentences(!own_board), std::back_inserter(sentences));
  return sentences;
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

Text Findings::skill_note() const {
  if (marked_rows_ == 0) {
    return exact() && study_->seeds_in_round() == 1
               ? say("Greedy, playing the same battles, gets the same rates.")
               : say("Greedy, playing the same battles, gets the same rates within chance.");
  }
  if (rows_.size() == 1) return say("* The result depends on skill: greedy, playing the same battles, gets another.");
  return say("* {0} of these {1} results {0|depends|depend} on skill: greedy, playing the same battles, gets others.",
             marked_rows_, rows_.size());
}

void Findings::add_chance_notes(std::vector<Text>& notes) const {
  if (exact()) {
    notes.push_back(
        say("Nothing here is random, so each battle was played once. RULE damage_spread 20 or a SCATTER adds "
            "randomness."));
    return;
  }
  if (solved_rows_ != 0) {
    notes.push_back(
        say("A rate with no range is exact, over every roll, as are its survivors. The other means are of the battles "
            "that were played."));
    if (solved_rows_ + exact_rows_ == rows_.size()) return;
  }
  uint64_t most = 0;
  for (const auto& [index, tally] : rows_) most = std::max(most, tally->seeds);
  const uint64_t first = study_->seed_of({});
  notes.push_back(study_->settles()
                      ? say("Seeds {0} to {1}; a row stops sooner once it is settled. Ranges are 95% Wilson intervals, "
                            "widened to allow for that.",
                            first, study_->seed_of({.seed = most - 1}))
                      : say("Seeds {0} to {1}, the same for every row. Ranges are 95% Wilson intervals.", first,
                            study_->seed_of({.seed = study_->seeds() - 1})));
  if (exact_rows_ != 0 && solved_rows_ == 0)
    notes.push_back(say("Nothing is random in the rows with no range, so each was played once."));
  if (std::ranges::any_of(rows_, [](const auto& row) { return row.second->redrawn; })) {
    notes.push_back(say("Where a SCATTER took the room that a later line needs, the set-up was rolled again."));
  }
}

bool Findings::all_alike() const {
  const Tally& first = *rows_.begin()->second;
  return complete_ && rows_.size() > 1 && !study_->axes().empty() &&
         std::ranges::all_of(rows_, [&](const auto& row) { return *row.second == first; });
}

std::vector<Diagnostic> Findings::warnings() const {
  std::set<uint32_t> lines;
  for (const Diagnostic& known : study_->warnings()) lines.insert(known.line);
  std::vector<Diagnostic> warnings;
  for (const auto& [index, tally] : rows_) {
    for (const auto& [line, warning] : tally->warnings) {
      if (!lines.insert(line).second) continue;
      Text message =
          tally->exact ? warning.message : say("{0} (seed {1})", warning.message, study_->seed_of(warning.run));
      if (warning.run.by_greedy) message = say("under greedy, {0}", message);
      warnings.push_back(study_->blame(
          index,
          {.severity = Diagnostic::Severity::kWarning, .line = line, .column = warning.column, .message = message}));
    }
  }
  std::ranges::stable_sort(warnings, {}, &Diagnostic::line);
  return warnings;
}

std::vector<Text> Findings::notes() const {
  if (rows_.empty()) return {};
  std::vector<Text> notes = answer_.notes;
  if (study_->terms().compared_with_greedy()) notes.push_back(skill_note());
  if (study_->experiment().kind == Kind::kMatrix) add_matrix_notes(notes);
  if (all_alike()) notes.push_back(say("Every value gave the same battles, so what is varied plays no part in them."));
  if (!study_->experiment().lists()) add_chance_notes(notes);
  if (const Text omitted = study_->omissions().sentence(); !omitted.empty()) notes.push_back(omitted);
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
