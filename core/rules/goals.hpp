#pragma once

#include <optional>
#include <span>

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"

namespace sandtable {

inline std::span<const Goal> goals_of(const Battle& battle) {
  return std::span(battle.catalog->goals).first(battle.muster.goals);
}

// Whether a living unit is of the crowd's kind, its team and its place aside.
bool has_marks_of(const Battle& battle, const Crowd& crowd, UnitIndex unit);
// Whether it is of the team that a goal's crowd asks about.
bool on_side_of(const Battle& battle, const Crowd& crowd, TeamIndex team);

// Both of those.
inline bool is_of(const Battle& battle, const Crowd& crowd, UnitIndex unit) {
  return has_marks_of(battle, crowd, unit) && on_side_of(battle, crowd, battle.units[unit].team);
}

enum class Occasion : uint8_t { kAfterAction, kNewRound };

bool judge_goals(Battle& battle, Occasion occasion);
// Notes the first goal that is true, of a team that still stands, and tells whether there is one.
inline bool meets_a_goal(Battle& battle, Occasion occasion = Occasion::kAfterAction) {
  return battle.muster.goals != 0 && judge_goals(battle, occasion);
}

// Whether its condition holds as things stand.
bool holds(const Battle& battle, const Goal& goal);

// The first later round in which the goal would be met if nothing else changed.
std::optional<uint32_t> round_of_meeting(const Battle& battle, const Goal& goal);
// The last round in which it can be met at all, where there is such a limit, as in "… and round <= 6".
std::optional<uint32_t> last_round_for(const Battle& battle, const Goal& goal);

// Whether some goal needs nothing but time.
bool a_goal_awaits(const Battle& battle);

}  // namespace sandtable
