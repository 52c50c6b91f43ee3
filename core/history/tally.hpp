#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/model/event.hpp"

namespace sandtable {

// Charts follow this many teams one by one, and all later ones together as one more.
inline constexpr TeamIndex kChartedTeams = 8;
constexpr TeamIndex chart_slot(TeamIndex team) { return std::min(team, kChartedTeams); }
template <typename Value>
using ByTeam = std::array<Value, kChartedTeams + 1>;

// In HP really removed or restored; for a squad, in members.
struct Score {
  uint64_t dealt = 0;
  uint64_t taken = 0;
  uint64_t healed = 0;  // by this unit, of itself or of others
  uint32_t kills = 0;
  Tick died = 0;  // 0 while it lives
};

// What each unit has done so far.
class Tally {
 public:
  [[nodiscard]] Score of(UnitIndex unit) const { return unit < scores_.size() ? scores_[unit] : Score{}; }
  [[nodiscard]] const ByTeam<uint32_t>& fallen() const { return fallen_; }

  void count(const Battle& battle, const Event& event);

 private:
  void count_blow(const Event& event);

  std::vector<Score> scores_;
  ByTeam<uint32_t> fallen_{};
};

}  // namespace sandtable
