#include "core/rules/nearby.hpp"

namespace sandtable {
namespace {

template <Metric kMetric>
UnitIndex nearest_of_few_within(const Battle& battle, Cell from, TeamIndex team, int range) {
  const UnitIndex nearest = nearest_of_few<kMetric>(battle, from, team, [](UnitIndex, int, int) {});
  if (nearest == kNobody) return kNobody;
  const Cell cell = battle.units[nearest].cell;
  if (!in_range(kMetric, cell - from, range)) return kNobody;
  return battle.shares_cells() ? battle.rivals(cell, team).weakest : nearest;
}

// In the thick of a fight this spares the search.
UnitIndex nearest_adjacent(const Battle& battle, Cell from, TeamIndex team) {
  static constexpr std::array<Cell, 9> kNearestFirst{
      {{0, 0}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  const Bearing bearing = battle.bearing(team);
  for (const Cell offset : kNearestFirst) {
    if (const Rivals rivals = battle.rivals(from + bearing.on_map(offset), team); rivals.count != 0)
      return rivals.weakest;
  }
  return kNobody;
}

template <Metric kMetric>
UnitIndex nearest_by(const Battle& battle, Cell from, TeamIndex team, int range) {
  if (battle.present.size() <= kFewUnits) return nearest_of_few_within<kMetric>(battle, from, team, range);
  if (range >= 1 && battle.enemy_index().may_have_enemy_beside(from, team)) {
    if (const UnitIndex enemy = nearest_adjacent(battle, from, team); enemy != kNobody) return enemy;
  }
  const auto measure = [](Cell offset) {
    return static_cast<uint64_t>(remoteness(kMetric, offset)) << 32 | static_cast<uint64_t>(squared_length(offset));
  };
  const uint64_t nothing = static_cast<uint64_t>(remoteness_of_range(kMetric, range)) << 32 | 0xffffffff;
  uint64_t least = nothing;
  Cell nearest;
  const Bearing bearing = battle.bearing(team);
  battle.enemy_index().search(battle.board, from, team, least, measure, [&](Cell cell) {
    const uint64_t measured = measure(cell - from);
    if (measured > least || (measured == least && bearing.order(cell) > bearing.order(nearest))) return;
    if (battle.rivals(cell, team).count == 0) return;
    least = measured;
    nearest = cell;
  });
  return least == nothing ? kNobody : battle.rivals(nearest, team).weakest;
}

}  // namespace

UnitIndex nearest_enemy(const Battle& battle, Cell from, TeamIndex team, int range) {
  return battle.rules.metric() == Metric::kChebyshev ? nearest_by<Metric::kChebyshev>(battle, from, team, range)
                                                     : nearest_by<Metric::kEuclidean>(battle, from, team, range);
}

bool any_within(const Battle& battle, Cell centre, int radius, const std::function<bool(UnitIndex)>& test) {
  bool found = false;
  for (Ring ring{0, std::min(radius, 1)}; !found && ring.min <= radius;) {
    for_each_within(battle, centre, ring, [&](UnitIndex unit) { found = found || test(unit); });
    ring = {ring.max + 1, std::min(radius, 3 * ring.max)};
  }
  return found;
}

bool any_enemy_within(const Battle& battle, Cell centre, int radius, TeamIndex team,
                      const std::function<bool(UnitIndex)>& test) {
  const auto measure = [metric = battle.rules.metric()](Cell offset) {
    return static_cast<uint64_t>(remoteness(metric, offset));
  };
  auto bound = static_cast<uint64_t>(remoteness_of_range(battle.rules.metric(), radius));
  bool found = false;
  battle.enemy_index().search(battle.board, centre, team, bound, measure, [&](Cell cell) {
    battle.for_each_in(cell, [&](UnitIndex index) {
      found = found || (battle.units[index].alive() && battle.units[index].team != team && test(index));
    });
    if (found) bound = 0;
  });
  return found;
}

bool takes_in_all(const Battle& battle, Cell centre, int radius) {
  const auto [first, last] = battle.enemy_index().extent();
  const Cell farthest =
      cell_at(std::max(centre.x - first.x, last.x - centre.x), std::max(centre.y - first.y, last.y - centre.y));
  return in_range(battle.rules.metric(), farthest, radius);
}

uint32_t likely_within(const Battle& battle, int radius) {
  const auto [first, last] = battle.enemy_index().extent();
  int64_t count = battle.living;
  for (const int side : {last.x - first.x + 1, last.y - first.y + 1})
    count = count * std::min(2 * radius + 1, side) / side;
  return static_cast<uint32_t>(count);
}

bool enemy_adjacent(const Battle& battle, Cell cell, TeamIndex team) {
  bool found = false;
  for_each_within(battle, cell, {1, 1}, [&](UnitIndex unit) { found |= battle.units[unit].team != team; });
  return found;
}

}  // namespace sandtable
