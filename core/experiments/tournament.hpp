#pragma once

#include <expected>

#include "core/experiments/entrants.hpp"
#include "core/experiments/roster.hpp"
#include "core/script/draft.hpp"

namespace sandtable::experiments {

// The duels of a matrix. Each pair meets in one case, which its two cells read from opposite sides. A price
// sets its armies on the same board.
class Tournament {
 public:
  struct Pairing {
    uint64_t index = 0;  // of the case
    size_t side = 0;     // the row's team in it
  };

  static constexpr std::array<std::string_view, 2> kTeams{"blue", "red"};

  static std::expected<Tournament, Text> arrange(const Script& script, const Experiment& experiment);
  // As opposed to the lines that say how units fight, which are all that duels keep of a scenario.
  static bool is_of_the_board(const Draft::Line& line);

  [[nodiscard]] const std::vector<Entrant>& entrants() const { return entrants_; }
  // The rows are the first entrants: all of them, or the one.
  [[nodiscard]] size_t rows() const { return duels_.one.empty() ? entrants_.size() : 1; }
  [[nodiscard]] uint64_t cases() const { return first_case(rows()); }
  [[nodiscard]] Pairing pairing(size_t row, size_t column) const;
  // A case's row and column, of which the row comes first.
  [[nodiscard]] std::array<size_t, 2> cell(uint64_t index) const;
  // Who is blue and who is red.
  [[nodiscard]] std::array<const Entrant*, 2> sides(uint64_t index) const;

  // How many budgets a case is averaged over. Seeds take them in turn.
  [[nodiscard]] uint64_t budgets() const;
  [[nodiscard]] std::array<uint32_t, 2> counts(uint64_t index, uint64_t seed) const;
  [[nodiscard]] uint64_t most_units() const;
  [[nodiscard]] Roster roster() const;
  [[nodiscard]] bool squads() const { return ruleset_ == Ruleset::kSquads; }
  // For the units of one side.
  [[nodiscard]] uint32_t room() const;
  [[nodiscard]] Armies duel(uint64_t index, uint64_t seed) const;
  void stage(Draft& draft, const Armies& armies, Run run, Controller who) const;

  // The board, the distance and the controller, and who was left out.
  [[nodiscard]] std::vector<Text> terms(std::optional<Controller> who) const;

 private:
  [[nodiscard]] uint64_t first_case(uint64_t row) const { return row * (2 * entrants_.size() + 1 - row) / 2; }
  [[nodiscard]] uint32_t front(size_t side) const;
  [[nodiscard]] bool is_blue(size_t entrant, size_t opponent) const;
  [[nodiscard]] uint64_t budget(uint64_t seed) const;
  [[nodiscard]] uint32_t count(const Entrant& entrant, uint64_t seed) const;
  [[nodiscard]] const Entrant& most_numerous() const;
  [[nodiscard]] std::vector<Text> terms_of_battles(std::optional<Controller> who) const;
  [[nodiscard]] std::optional<Text> check_size() const;
  void enter(Entrant entrant);
  void flood(Draft& draft, const Armies& armies) const;
  void deploy(Draft& draft, const Armies& armies, uint32_t team, size_t side, UnitId& id) const;

  Duels duels_;
  bool mixed_ = false;          // it is a price's
  bool water_is_open_ = false;  // to ships and flyers: a scenario may define it otherwise
  Ruleset ruleset_ = Ruleset::kArmy;
  std::vector<Entrant> entrants_;
  std::vector<Text> left_out_;
};

}  // namespace sandtable::experiments
