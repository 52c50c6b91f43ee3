#pragma once

#include <expected>
#include <map>
#include <set>

#include "core/experiments/entrants.hpp"
#include "core/script/draft.hpp"

namespace sandtable::experiments {

// Cells, corners included.
struct Zone {
  Point first{limits::kMapSide, limits::kMapSide};
  Point last{-1, -1};

  void take_in(Point cell);
};

// Where a draft's armies stand, and what they may be made of. They are scattered, so that no one placing decides.
class Camp {
 public:
  // `script` is the draft's, and has no moves.
  static std::expected<Camp, Diagnostic> pitch(const Draft& draft, const Script& script, const Experiment& experiment);

  // Those that the budget buys and that the ground has room for.
  [[nodiscard]] const std::vector<Entrant>& recruits() const { return recruits_; }
  [[nodiscard]] bool squads() const { return squads_ != 0; }
  // In one army.
  [[nodiscard]] size_t most_types() const { return squads() ? squads_ : recruits_.size(); }
  // With everybody else's.
  [[nodiscard]] uint64_t most_units() const { return most_units_; }
  // Puts the army in place of the team's own.
  void muster(Draft& draft, const Armies& army) const;
  [[nodiscard]] std::vector<Text> terms() const;

 private:
  // Tells where the team stood.
  Zone dismiss(const Draft& draft, const Script& script, const Battle& battle);
  void enlist(const std::vector<Entrant>& types, const Battle& battle, Zone enemy);

  std::string team_;
  uint32_t budget_ = 0;
  uint32_t squads_ = 0;  // that an army is split into
  uint64_t most_units_ = 0;
  std::vector<Entrant> recruits_;
  // For each way of travel, ever wider ones, by how many units each has room for.
  std::array<std::map<uint64_t, Zone>, kTravelNames.size()> zones_;
  Zone home_;
  std::set<uint32_t> dismissed_;  // the scenario's lines that placed the team
  uint32_t place_ = 0;            // the line that the army follows
  std::string manner_;            // its facing or its order
  std::vector<std::string> kept_;
  std::vector<std::string> unaffordable_;
  std::vector<std::string> homeless_;
};

}  // namespace sandtable::experiments
