#pragma once

#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/space/reach.hpp"

namespace sandtable {

// What it costs to come from each cell of a small battle to the nearest of some others, whoever stands in the way.
Reach chart_to(const Battle& battle, const std::vector<Cell>& cells, Travel travel);

// How near the teams of a small battle are to their goals, for those who look too few rounds ahead to see one met. It
// takes each condition as more or less true: a runner is partly on its flag, and a wounded king partly dead.
class GoalMeter {
 public:
  explicit GoalMeter(TeamIndex team) : team_(team) {}

  // The team's best goal less the others' best, from -1 to 1; `absent` is left out. Each battle has the same ground.
  float lead(const Battle& battle, UnitIndex absent = kNobody);

 private:
  struct Chart {
    TerrainIndex terrain;
    Travel travel;
    Reach costs;
  };

  float truth_of(const Battle& battle, const Formula& formula);
  float size_of(const Battle& battle, const Formula& formula);
  float share_in(const Battle& battle, const Crowd& crowd, UnitIndex index);

  TeamIndex team_;
  UnitIndex absent_ = kNobody;
  std::vector<Chart> charts_;
};

// Whether some goal asks who stands on the terrain of this cell.
bool is_wanted(const Battle& battle, Cell cell);

// Whether the team, or else another, will win by a goal if nothing changes; nothing if nobody will.
std::optional<bool> time_is_with(const Battle& battle, TeamIndex team);

}  // namespace sandtable
