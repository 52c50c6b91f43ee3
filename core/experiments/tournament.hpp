#pragma once

#include <expected>

#include "core/experiments/draft.hpp"
#include "core/experiments/experiment.hpp"

namespace sandtable::experiments {

// The duels of a matrix. Each pair meets in one case, which its two cells read from opposite sides.
class Tournament {
 public:
  struct Entrant {
    std::string name;
    std::string icon;
    uint32_t count = 1;  // of units, or of a squad's members
  };

  struct Pairing {
    uint64_t index = 0;  // of the case
    size_t side = 0;     // the row's team in it
  };

  static std::expected<Tournament, Text> arrange(const Script& script, const Duels& duels);
  // Keeps of a scenario only what says how units fight.
  static void clear_board(Draft& draft);

  [[nodiscard]] const std::vector<Entrant>& entrants() const { return entrants_; }
  // The rows are the first entrants: all of them, or the one.
  [[nodiscard]] size_t rows() const { return duels_.one.empty() ? entrants_.size() : 1; }
  [[nodiscard]] uint64_t cases() const { return first_case(rows()); }
  [[nodiscard]] Pairing pairing(size_t row, size_t column) const;
  [[nodiscard]] std::array<const Entrant*, 2> sides(uint64_t index) const;
  void stage(Draft& draft, uint64_t index) const;

  // The board, the distance and the controller, and who was left out.
  [[nodiscard]] std::vector<Text> terms() const;

 private:
  [[nodiscard]] uint64_t first_case(uint64_t row) const { return row * (2 * entrants_.size() + 1 - row) / 2; }
  [[nodiscard]] uint32_t front(size_t side) const;
  void enter(const UnitType& type);
  void deploy(Draft& draft, const Entrant& entrant, size_t side, UnitId& id) const;

  Duels duels_;
  Ruleset ruleset_ = Ruleset::kArmy;
  std::vector<Entrant> entrants_;
  std::vector<Text> left_out_;
};

}  // namespace sandtable::experiments
