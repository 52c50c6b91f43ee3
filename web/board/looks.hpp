#pragma once

#include <array>
#include <vector>

#include "core/public/battle.hpp"
#include "web/ui/theme.hpp"

namespace sandtable::web {

// A team that is named after a colour gets that colour, and the others take what is left.
class TeamLooks {
 public:
  explicit TeamLooks(const Battle& battle);

  [[nodiscard]] const TeamLook& operator[](TeamIndex team) const { return looks_[team % looks_.size()]; }

 private:
  std::array<TeamLook, 28> looks_;
};

// For one team; a loop keeps a TeamLooks.
inline TeamLook team_look(const Battle& battle, TeamIndex team) { return TeamLooks(battle)[team]; }

inline ImVec2 corner_of(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }
inline ImVec2 centre_of(Cell cell) { return corner_of(cell) + ImVec2(0.5F, 0.5F); }

inline float share_of(uint64_t part, uint64_t whole) {
  return whole == 0 ? 0 : static_cast<float>(part) / static_cast<float>(whole);
}

// Where a unit's token stands on the board, and its radius in cells.
struct Seat {
  UnitIndex unit = kNobody;
  ImVec2 place;
  float radius = 0;
};

constexpr float kTokenRadius = 0.37F;
// A cell with more squads than this shows only so many.
constexpr size_t kSeatsInCell = 9;

// Appends the seats of the living in a cell of the map, by team and then by age.
void seats_in(const Battle& battle, Cell cell, std::vector<Seat>& seats);
Seat seat_of(const Battle& battle, UnitIndex unit);

}  // namespace sandtable::web
