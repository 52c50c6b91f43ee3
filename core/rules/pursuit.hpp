#pragma once

#include <functional>

#include "core/rules/detours.hpp"
#include "core/space/footing.hpp"

namespace sandtable {

// Where a unit wants to be: on a cell, on a terrain, or else where it can wound an enemy.
struct Destination {
  UnitIndex quarry = kNobody;   // the nearest enemy
  const Crowd* prey = nullptr;  // the only enemies that will do
  std::optional<TerrainIndex> terrain;
  std::optional<Cell> cell;
};

// The way there over any ground, on a chart that a team's units share and that a vast map keeps for many rounds.
class Pursuit {
 public:
  Pursuit(const Battle& battle, UnitIndex unit, const Destination& destination);

  // Whether the quarry is near, with nothing in between.
  [[nodiscard]] bool runs_straight() const;

  // Gives `gains` a chart that trusts friends to move on, and one that goes round them if that is all that is left.
  void try_charts(const std::function<bool(const Reach&)>& gains) const;
  // 0 once it is there, and kNoWay if there is no way.
  [[nodiscard]] uint32_t way_left(const Reach& chart, Cell cell) const;

  // Where teams take turns. Nothing if there is no way; its own cell if it is there, or has to wait.
  [[nodiscard]] std::optional<Detour> move() const;

 private:
  [[nodiscard]] bool is_prey(UnitIndex other) const;
  [[nodiscard]] bool is_open(Cell cell, bool friends_block) const;
  [[nodiscard]] bool is_a_post(Cell cell, UnitIndex enemy) const;
  [[nodiscard]] Atlas::Key key_of(bool friends_block) const;
  [[nodiscard]] std::shared_ptr<const Reach> chart(bool friends_block) const;
  [[nodiscard]] Reach survey(Region region, bool friends_block) const;
  [[nodiscard]] std::vector<Cell> posts_in(Region region, bool friends_block) const;
  [[nodiscard]] std::pair<uint32_t, uint32_t> range_of_ways(const Reach& chart) const;
  [[nodiscard]] std::optional<Detour> move_unhindered(const Reach& chart) const;
  [[nodiscard]] Detour move_down(const Reach& chart) const;
  [[nodiscard]] Detour move_straight() const;
  [[nodiscard]] Cell landmark() const;

  const Battle& battle_;
  const Unit& self_;
  UnitIndex unit_;
  Destination to_;
  Footing footing_;
  int range_ = 0;
  bool choosy_ = false;  // it asks of each enemy whether it can wound it
};

// The neighbour that is lowest on the chart, a free one if any is lower than `at`; `at` itself if none is.
Cell step_down(const Battle& battle, const Reach& chart, Gait gait, Cell at, Cell aim);

}  // namespace sandtable
