#pragma once

#include "core/experiments/answer.hpp"
#include "core/experiments/solve.hpp"

namespace sandtable::experiments {

// A type against another, seen from the row's side.
struct Matchup {
  uint64_t index = 0;
  const Tally* tally = nullptr;
  const TeamTally* own = nullptr;
  const TeamTally* other = nullptr;

  // From 0 for losing every battle to 1 for winning every one; an undecided battle counts as half.
  [[nodiscard]] double score() const;
  [[nodiscard]] double greedy_score() const;
  // Of whoever won more often.
  [[nodiscard]] const TeamTally& leader() const { return own->wins.runs >= other->wins.runs ? *own : *other; }
  [[nodiscard]] Run example() const { return leader().wins.runs != 0 ? leader().wins.example : tally->typical(); }
};

// What a study has found so far, in the shape that tables and charts want. It points into the study and the tallies.
class Findings {
 public:
  enum class Rows : uint8_t { kFinished, kStarted, kAll };  // the last has even values that `solve` did not ask for

  Findings(const Study& study, const Tallies& tallies, Rows which = Rows::kFinished);

  [[nodiscard]] const Study& study() const { return *study_; }
  // By case.
  [[nodiscard]] const std::map<uint64_t, const Tally*>& rows() const { return rows_; }
  [[nodiscard]] const std::vector<std::string>& teams() const { return teams_; }
  // Over all rows.
  [[nodiscard]] const std::map<std::string, uint64_t>& uses() const { return uses_; }
  [[nodiscard]] uint64_t runs() const { return runs_; }
  [[nodiscard]] bool complete() const { return complete_; }
  [[nodiscard]] bool exact() const { return exact_rows_ == rows_.size(); }
  // How many rows depend on skill.
  [[nodiscard]] size_t marked() const { return marked_rows_; }
  [[nodiscard]] const Search& search() const { return search_; }
  // Of a price, a comparison or a draft.
  [[nodiscard]] const Answer& answer() const { return answer_; }

  [[nodiscard]] std::optional<Matchup> matchup(size_t row, size_t column) const;
  // A row's mean score against the other types.
  [[nodiscard]] std::optional<double> overall(size_t row, double (Matchup::*score)() const = &Matchup::score) const;

  // The answer of a `solve`, and the terms on which the battles were played.
  [[nodiscard]] std::vector<Text> headline() const;
  // How far the numbers can be trusted, and what else stands out.
  [[nodiscard]] std::vector<Text> notes() const;
  // What the battles warned of, beyond the study's own warnings: the first for each line of the scenario.
  [[nodiscard]] std::vector<Diagnostic> warnings() const;

 private:
  void add_row(uint64_t index, const Tally& tally);
  void add_matrix_notes(std::vector<Text>& notes) const;
  void add_chance_notes(std::vector<Text>& notes) const;
  [[nodiscard]] Text skill_note() const;
  [[nodiscard]] bool all_alike() const;

  const Study* study_;
  Search search_;
  Answer answer_;
  std::map<uint64_t, const Tally*> rows_;
  std::vector<std::string> teams_;
  std::map<std::string, uint64_t> uses_;
  uint64_t runs_ = 0;
  size_t exact_rows_ = 0;
  size_t solved_rows_ = 0;
  size_t marked_rows_ = 0;
  bool complete_ = false;
};

std::vector<std::string> never_used(const std::map<std::string, uint64_t>& uses);

}  // namespace sandtable::experiments
