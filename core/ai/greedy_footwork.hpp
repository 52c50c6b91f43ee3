#pragma once

#include "core/ai/greedy.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/spawning.hpp"
#include "core/rules/targeting.hpp"
#include "core/space/flood.hpp"
#include "core/space/footing.hpp"

namespace sandtable::greedy {

// Where an individual could stand to use an ability, within `pace` steps of `start`.
class Footwork {
 public:
  Footwork(const Battle& battle, UnitIndex unit, Cell start, int pace)
      : battle_(battle),
        unit_(unit),
        start_(start),
        pace_(std::min(pace, kGreedySight)),
        metric_(battle.rules.metric()),
        gait_(gait_of(battle, battle.units[unit].team)),
        over_ground_(minds_the_ground(battle, battle.units[unit])),
        boxed_in_(pace != 0 && !over_ground_ && gait_.boxed_in(battle.board, start)) {}

  [[nodiscard]] Gait gait() const { return gait_; }
  [[nodiscard]] int pace() const { return pace_; }
  [[nodiscard]] bool boxed_in() const { return boxed_in_; }

  // On an empty board.
  [[nodiscard]] bool could_reach(Cell target, Ring ring) const {
    return gait_.steps_to_range(target - start_, ring.max) <= pace_;
  }

  [[nodiscard]] bool usable_at(const Ability& ability, Cell cell) const {
    return ability.engaged || !enemy_adjacent(battle_, cell, battle_.units[unit_].team);
  }

  [[nodiscard]] bool serves(Cell cell, const Ability& ability, Ring ring, const Action& action) const {
    return ring.holds(metric_, action.cell - cell) && usable_at(ability, cell) &&
           (!over_ground_ || !screen_before(battle_, unit_, cell, action));
  }

  const Flood& reach() {
    if (!reach_ && over_ground_) [[unlikely]] {
      reach_.emplace(battle_, battle_.units[unit_], start_, pace_ < kGreedySight ? pace_ : pace_of(battle_, unit_),
                     pace_);
    } else if (!reach_) {
      reach_.emplace(battle_.board, start_, pace_, gait_);
      for (int i = 0; i < pace_; ++i) reach_->grow();
    }
    return *reach_;
  }

  // As far from the target as the range allows, then as near as may be to where the unit stands. Shelter of 16 is worth
  // a cell of distance.
  [[nodiscard]] int64_t comfort(const Ability& ability, Cell cell, Cell target) const {
    return (ability.aim == Aim::kAlly ? 0 : int64_t{king_steps(target - cell)} << 16) - squared_length(cell - start_) +
           (over_ground_ ? int64_t{shelter_at(battle_, battle_.units[unit_], cell)} << 12 : 0);
  }

  // The most comfortable one that serves.
  [[gnu::noinline]] std::optional<Cell> firing_cell(const Ability& ability, Ring ring, const Action& action) {
    const Cell target = action.cell;
    const bool any_range = ability.aim == Aim::kAlly;
    if (!over_ground_ && (any_range || distance(metric_, target - start_) == ring.max) &&
        ring.holds(metric_, target - start_) && usable_at(ability, start_)) {
      return start_;
    }
    const int away = king_steps(target - start_);
    if (!over_ground_ && away > ring.max) {
      // No cell can beat the nearest one in range.
      const Cell nearest = cell_at(std::clamp<int>(start_.x, target.x - ring.max, target.x + ring.max),
                                   std::clamp<int>(start_.y, target.y - ring.max, target.y + ring.max));
      if (!battle_.board.taken(nearest) && serves(nearest, ability, ring, action) &&
          path_exists(battle_.board, start_, nearest, pace_, gait_)) {
        return nearest;
      }
    }
    return search_for_a_cell(ability, ring, action);
  }

  // To aim at without moving.
  [[nodiscard]] std::optional<Cell> empty_cell_toward(Cell enemy, AbilityIndex index, Ring ring) const {
    std::optional<Cell> chosen;
    const int radius = std::min(ring.max, kGreedySight);
    for (int dy = -radius; dy <= radius; ++dy) {
      for (int dx = -radius; dx <= radius; ++dx) {
        const Cell cell = start_ + cell_at(dx, dy);
        if (cell == start_ || !battle_.board.free(cell) || !ring.holds(metric_, cell_at(dx, dy))) continue;
        if (over_ground_ && !is_fit_for_a_summons(index, cell)) continue;
        if (!chosen || nearer(gait_.bearing, enemy, cell, *chosen)) chosen = cell;
      }
    }
    return chosen;
  }

 private:
  [[gnu::noinline]] std::optional<Cell> search_for_a_cell(const Ability& ability, Ring ring, const Action& action) {
    const Cell target = action.cell;
    std::optional<Cell> chosen;
    int64_t best_score = std::numeric_limits<int64_t>::min();
    const auto consider = [&](Cell cell) {
      const int64_t score = comfort(ability, cell, target);
      if (score < best_score || (score == best_score && gait_.bearing.order(cell) > gait_.bearing.order(*chosen)))
        return;
      if (!serves(cell, ability, ring, action)) return;
      best_score = score;
      chosen = cell;
    };
    // On bare ground any cell that is farther off beats all that are nearer.
    const int away = king_steps(target - start_);
    const Flood& flood = reach();
    for (int radius = std::min(ring.max, away + pace_); radius >= std::max(away - pace_, 0); --radius) {
      flood.for_each_at(target, radius, consider);
      if (chosen && ability.aim != Aim::kAlly && !over_ground_) break;
    }
    return chosen;
  }

  [[nodiscard]] bool is_fit_for_a_summons(AbilityIndex index, Cell cell) const {
    return !check_summoning_ground(battle_, battle_.catalog->abilities[index], cell) &&
           !screen_before(battle_, unit_, start_, {index, kNobody, cell});
  }

  const Battle& battle_;
  UnitIndex unit_;
  Cell start_;
  int pace_;
  Metric metric_;
  Gait gait_;
  bool over_ground_;
  bool boxed_in_;
  std::optional<Flood> reach_;
};

}  // namespace sandtable::greedy
