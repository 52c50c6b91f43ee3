#pragma once

#include <functional>

#include "core/catalog/effect.hpp"
#include "core/model/battle.hpp"
#include "core/space/distance.hpp"

namespace sandtable {

// Each living unit within the ring, in no fixed order.
template <typename Visit>
void for_each_within(const Battle& battle, Cell centre, Ring ring, Visit visit) {
  const Metric metric = battle.rules.metric();
  const int side = 2 * ring.max + 1;
  if (ring.max > Board::kMargin && std::cmp_less(battle.present.size(), side * (side / Board::kRowBits + 1))) {
    battle.for_each_living([&](UnitIndex unit) {
      if (ring.holds(metric, battle.units[unit].cell - centre)) visit(unit);
    });
    return;
  }
  battle.board.for_each_taken_near(centre, ring.max, [&](Cell cell) {
    if (!ring.holds(metric, cell - centre)) return;
    battle.for_each_in(cell, [&](UnitIndex unit) {
      if (battle.units[unit].alive()) visit(unit);
    });
  });
}

// Whether test(unit) holds of any living unit within the radius. It looks close by first.
bool any_within(const Battle& battle, Cell centre, int radius, const std::function<bool(UnitIndex)>& test);
// The same for the enemies of a team, however many of its own stand between.
bool any_enemy_within(const Battle& battle, Cell centre, int radius, TeamIndex team,
                      const std::function<bool(UnitIndex)>& test);

// These two are for large battles. Whether the radius is sure to take in everybody:
bool takes_in_all(const Battle& battle, Cell centre, int radius);
// And about how many it does.
uint32_t likely_within(const Battle& battle, int radius);

// Whether an area of `owner`'s takes in `unit`, distance aside.
inline bool covers(const Battle& battle, Recipients::Who who, UnitIndex owner, UnitIndex unit) {
  const bool allied = battle.units[owner].team == battle.units[unit].team;
  if (who == Recipients::Who::kEnemies) return !allied;
  if (who == Recipients::Who::kAllies) return allied;
  return who == Recipients::Who::kEveryone || unit != owner;
}

// The nearest by RULE distance, then in a straight line, then by the team's bearing; of several in a cell, the weakest.
UnitIndex nearest_enemy(const Battle& battle, Cell from, TeamIndex team, int range = kEverywhere);

inline constexpr size_t kFewUnits = 32;

// The same where few are present, with any of those in a cell. On its way it calls visit(enemy, |dx|, |dy|) for each
// one.
template <Metric kMetric, typename Visit>
[[gnu::always_inline]] inline UnitIndex nearest_of_few(const Battle& battle, Cell from, TeamIndex team, Visit visit) {
  const Unit* const units = battle.units.data();
  const Bearing bearing = battle.bearing(team);
  UnitIndex nearest = kNobody;
  int least = std::numeric_limits<int>::max();
  for (const UnitIndex index : battle.present) {
    const Unit& unit = units[index];
    if (unit.team == team || !unit.alive()) continue;
    const int across = std::abs(unit.cell.x - from.x);
    const int down = std::abs(unit.cell.y - from.y);
    visit(index, across, down);
    const int far = kMetric == Metric::kChebyshev ? std::max(across, down) * 2 * limits::kMapSide + across + down
                                                  : across * across + down * down;
    if (far == least) [[unlikely]] {
      if (bearing.order(unit.cell) < bearing.order(units[nearest].cell)) nearest = index;
    }
    nearest = far < least ? index : nearest;
    least = std::min(least, far);
  }
  return nearest;
}

// Whether most of those round a unit are likely to be its friends, so that the enemy index beats looking at each.
inline bool fought_in_large_teams(const Battle& battle) { return battle.living > 16 * battle.teams.standing(); }

bool enemy_adjacent(const Battle& battle, Cell cell, TeamIndex team);

}  // namespace sandtable
