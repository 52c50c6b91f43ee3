#include "core/rules/pursuit.hpp"

#include "core/rules/ending.hpp"
#include "core/rules/goals.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/harm.hpp"
#include "core/rules/targeting.hpp"
#include "core/space/roads.hpp"
#include "core/space/sight.hpp"

namespace sandtable {
namespace {

constexpr int kStraightSight = 12;
constexpr int kFarthestPost = 12;
constexpr int kLongestStride = 64;
constexpr int kMarginOfAChart = 32;
constexpr size_t kCellsOfASmallChart = 1 << 12;
constexpr uint32_t kTeamsWithCharts = 16;
constexpr uint32_t kUnitsOfACrowd = 64;
// A chart serves until the enemy may have gone this share of the shortest way on it.
constexpr uint32_t kStaleShare = 8;
constexpr uint32_t kUsualPace = 3;
// Near the enemy a unit has other means, so these charts may be older than those for walls of units.
constexpr uint32_t kPatienceWithCharts = 3;

uint32_t lowest_beside(const Reach& chart, Gait gait, Cell cell) {
  uint32_t least = Reach::kNoWay;
  gait.for_each_neighbour(cell, [&](Cell next) { least = std::min(least, chart.cost_to(next)); });
  return least;
}

}  // namespace

Cell step_down(const Battle& battle, const Reach& chart, Gait gait, Cell at, Cell aim) {
  uint32_t ceiling = chart.cost_to(at);
  if (ceiling == Reach::kNoWay) ceiling = std::min(lowest_beside(chart, gait, at), Reach::kAnyCost) + 1;
  Cell best = at;
  uint64_t least = std::numeric_limits<uint64_t>::max();
  gait.for_each_neighbour(at, [&](Cell next) {
    const uint32_t cost = chart.cost_to(next);
    if (cost >= ceiling) return;
    const uint64_t rank = uint64_t{battle.board.taken(next) ? 1U : 0U} << 32 | cost;
    if (rank > least || (rank == least && !nearer(gait.bearing, aim, next, best))) return;
    best = next;
    least = rank;
  });
  return best;
}

Pursuit::Pursuit(const Battle& battle, UnitIndex unit, const Destination& destination)
    : battle_(battle), self_(battle.units[unit]), unit_(unit), to_(destination), footing_(battle, self_) {
  if (to_.terrain || to_.cell) return;
  range_ = std::clamp(striking_range(battle, unit), 1, kFarthestPost);
  choosy_ = battle.turn_based() && (jammed(battle) || !can_wound(battle, unit, to_.quarry));
}

bool Pursuit::is_prey(UnitIndex other) const {
  const Unit& enemy = battle_.units[other];
  if (enemy.team == self_.team) return false;
  if (to_.prey != nullptr && !is_of(battle_, *to_.prey, other)) return false;
  return !choosy_ || can_wound(battle_, unit_, other);
}

bool Pursuit::runs_straight() const {
  if (range_ == 0 || choosy_ || to_.prey != nullptr) return false;
  const Cell aim = battle_.units[to_.quarry].cell;
  if (king_steps(aim - self_.cell) > kStraightSight) return !battle_.ground.painted();
  for (Cell at = self_.cell + footing_.gait().toward(aim - self_.cell); at != aim;
       at = at + footing_.gait().toward(aim - at)) {
    if (footing_.toll(at) != 1 || footing_.hurts(at)) return false;
  }
  return aim != self_.cell;
}

bool Pursuit::is_open(Cell cell, bool friends_block) const {
  if (battle_.shares_cells() || !battle_.board.taken(cell) || cell == self_.cell) return true;
  const Unit& other = battle_.units[battle_.board.occupant(cell)];
  const bool moves_on = to_.cell ? other.marching : !stays_put(battle_, other);
  return !other.alive() || (!friends_block && other.team == self_.team && moves_on);
}

// Units that would draw the same chart share one.
Atlas::Key Pursuit::key_of(bool friends_block) const {
  const int64_t side = -1 - (int64_t{self_.team} * 8 + std::to_underlying(self_.travel) * 2 + (friends_block ? 1 : 0));
  if (to_.cell) return {side, -1, to_.cell->x, to_.cell->y};
  if (to_.terrain) return {side, -2, *to_.terrain};
  const int64_t prey = to_.prey == nullptr ? -1 : to_.prey - battle_.catalog->crowds.data();
  if (!choosy_) return {side, range_, prey, -1};
  return {side,
          range_,
          prey,
          self_.type,
          stat_of(battle_, unit_, Stat::kStrength),
          battle_.fields_designs() ? self_.hp() : self_.stats[Stat::kMana]};
}

bool Pursuit::is_a_post(Cell cell, UnitIndex enemy) const {
  const Cell prey = battle_.units[enemy].cell;
  return in_range(battle_.rules.metric(), cell - prey, range_) && !screen_between(battle_, unit_, cell, enemy, prey);
}

std::vector<Cell> Pursuit::posts_in(Region region, bool friends_block) const {
  std::vector<Cell> posts;
  const auto fits = [&](Cell cell) { return battle_.ground.bears(cell, self_.travel) && is_open(cell, friends_block); };
  if (to_.cell) return {*to_.cell};
  if (to_.terrain) {
    region.for_each([&](Cell cell) {
      if (battle_.ground.at(cell) == *to_.terrain && fits(cell)) posts.push_back(cell);
    });
    return posts;
  }
  std::vector<uint8_t> listed(region.area());
  battle_.for_each_living([&](UnitIndex other) {
    if (!is_prey(other)) return;
    Region::round(battle_.board, battle_.units[other].cell, range_).for_each([&](Cell cell) {
      if (listed[region.place_of(cell)] != 0 || !fits(cell) || !is_a_post(cell, other)) return;
      listed[region.place_of(cell)] = 1;
      posts.push_back(cell);
    });
  });
  return posts;
}

Reach Pursuit::survey(Region region, bool friends_block) const {
  const Travel travel = self_.travel;
  const std::vector<Cell> posts = posts_in(region, friends_block);
  if (posts.empty()) region = {self_.cell, self_.cell};
  return {region, posts, Reach::kAnyCost, footing_.gait(), [&](Cell cell) {
            const bool passes = !battle_.board.taken(cell) || travel == Travel::kFly || is_open(cell, friends_block);
            return passes ? burden_of(battle_.ground.going(cell), travel) : 0;
          }};
}

// The least and the most that any of its team's units of this way of travel has left.
std::pair<uint32_t, uint32_t> Pursuit::range_of_ways(const Reach& chart) const {
  std::pair<uint32_t, uint32_t> range{Reach::kNoWay, 0};
  battle_.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle_.units[index];
    if (unit.team != self_.team || unit.travel != self_.travel) return;
    const uint32_t left = way_left(chart, unit.cell);
    range = {std::min(range.first, left), std::max(range.second, left)};
  });
  return range;
}

// Null where there would be too many, and the roads have to do. It covers only the part of the map where everybody is,
// if that leaves them all a way.
std::shared_ptr<const Reach> Pursuit::chart(bool friends_block) const {
  Atlas& atlas = battle_.atlas;
  const Atlas::Key key = key_of(friends_block);
  if (const auto page = std::ranges::find(atlas.pages, key, &Atlas::Page::key); page != atlas.pages.end())
    return page->chart;
  const bool too_many = to_.cell ? battle_.living > kUnitsOfACrowd : battle_.teams.standing() > kTeamsWithCharts;
  if (!to_.terrain && battle_.ground.painted() && (too_many || is_full(atlas))) return nullptr;
  const Region whole = Region::round(battle_.board, {}, kEverywhere);
  Region region{landmark(), landmark()};
  battle_.for_each_living([&](UnitIndex unit) { region.take_in(battle_.units[unit].cell); });
  region = to_.terrain || whole.area() <= kCellsOfASmallChart ? whole : region.grown(battle_.board, kMarginOfAChart);
  auto drawn = std::make_shared<const Reach>(survey(region, friends_block));
  Tick rounds = 0;
  if (whole.area() > kCellsOfASmallChart) {
    if (region.area() != whole.area() && range_of_ways(*drawn).second == Reach::kNoWay)
      drawn = std::make_shared<const Reach>(survey(whole, friends_block));
    const uint32_t nearest = std::min<uint32_t>(range_of_ways(*drawn).first, limits::kWait);
    rounds = std::max(kPatienceWithCharts * rounds_to_keep(*drawn),
                      nearest / kStaleShare / (battle_.turn_based() ? kUsualPace : 1));
  }
  if (atlas.keeping && !is_full(atlas))
    atlas.pages.push_back({key, battle_.now(), battle_.now() + rounds * battle_.ticks_in_a_round(), drawn});
  return drawn;
}

void Pursuit::try_charts(const std::function<bool(const Reach&)>& gains) const {
  const auto take_the_roads = [&] {
    const Reach* const leg =
        leg_toward(battle_, self_.travel, self_.cell, landmark(), to_.cell ? Quest::kFixed : Quest::kFleeting);
    if (leg != nullptr) gains(*leg);
  };
  const bool jam = jammed(battle_) && !to_.cell;
  for (const bool friends_block : {jam, !jam}) {
    const std::shared_ptr<const Reach> drawn = chart(friends_block);
    if (drawn == nullptr) {
      take_the_roads();
      return;
    }
    if (gains(*drawn)) return;
    // Every step of a march is progress, so a marcher that changed its view could pace for ever.
    if (to_.cell) {
      if (way_left(*drawn, self_.cell) == Reach::kNoWay && battle_.ground.painted()) take_the_roads();
      return;
    }
    if (drawn->cost_to(self_.cell) == 0) {
      // On a chart that is kept for long, the enemy may have left this place.
      const bool outdated =
          range_ != 0 && to_.prey == nullptr && battle_.ground.painted() && rounds_to_keep(*drawn) != 0;
      if (outdated && !is_a_post(self_.cell, to_.quarry)) take_the_roads();
      return;
    }
    if (battle_.shares_cells() || (!jam && !quiet_so_far(battle_))) return;
  }
}

uint32_t Pursuit::way_left(const Reach& chart, Cell cell) const {
  const uint32_t cost = chart.cost_to(cell);
  if (cost == 0) return 0;
  if (cost != Reach::kNoWay) return cost + 1 - std::min(cost, burden_of(battle_.ground.going(cell), self_.travel));
  const uint32_t least = lowest_beside(chart, footing_.gait(), cell);
  return least == Reach::kNoWay ? least : least + 1;
}

Cell Pursuit::landmark() const {
  return to_.cell.value_or(to_.quarry == kNobody ? self_.cell : battle_.units[to_.quarry].cell);
}

// Step by step, for as long as nobody is in the way. In a crowd that is good enough, and spares a search.
std::optional<Detour> Pursuit::move_unhindered(const Reach& chart) const {
  Cell at = self_.cell;
  for (int64_t left = pace_of(battle_, unit_); left > 0;) {
    const Cell next = step_down(battle_, chart, footing_.gait(), at, landmark());
    if (!footing_.may_stop_on(next) && next != at) return std::nullopt;
    left -= battle_.ground.cost(next, self_.travel);
    if (next == at || (left < 0 && at != self_.cell)) break;
    at = next;
  }
  return Detour{at, way_left(chart, at)};
}

// The cell with the least way left, then the best shelter. A unit on an errand then keeps away from the nearest enemy.
Detour Pursuit::move_down(const Reach& chart) const {
  Detour best{self_.cell, way_left(chart, self_.cell)};
  const Cell aim = landmark();
  const bool shuns = to_.terrain || to_.prey != nullptr;
  int best_shelter = 0;
  const auto offer = [&](Cell cell) {
    const uint32_t cost = chart.cost_to(cell);
    if (cost == Reach::kNoWay || !footing_.may_stop_on(cell)) return;
    const uint32_t left = cost == 0 ? 0 : cost + 1 - battle_.ground.cost(cell, self_.travel);
    if (left > best.steps_left || (left == best.steps_left && best.to == self_.cell)) return;
    const int shelter = shelter_at(battle_, self_, cell);
    if (left == best.steps_left &&
        (shelter != best_shelter ? shelter < best_shelter
                                 : nearer(footing_.gait().bearing, aim, cell, best.to) == shuns))
      return;
    best = {cell, left};
    best_shelter = shelter;
  };
  const int pace = pace_of(battle_, unit_);
  footing_.for_each_safe_stop(self_.cell, pace, kLongestStride, offer);
  // It crosses what hurts only where its way does, and not to pass a friend.
  const Cell next = step_down(battle_, chart, footing_.gait(), self_.cell, aim);
  if (best.to == self_.cell && footing_.hurts(next))
    footing_.reach(self_.cell, pace, kLongestStride).for_each_cell(offer);
  return best;
}

// To beside the quarry, or as far toward it as the move goes.
Detour Pursuit::move_straight() const {
  const Gait gait = footing_.gait();
  const Cell aim = landmark();
  Detour best{self_.cell};
  Cell at = self_.cell;
  for (int left = pace_of(battle_, unit_); left > 0 && at + gait.toward(aim - at) != aim; --left) {
    at = at + gait.toward(aim - at);
    if (footing_.may_stop_on(at)) best.to = at;
  }
  best.steps_left = static_cast<uint32_t>(gait.steps_to_range(aim - best.to, 1));
  return best;
}

std::optional<Detour> Pursuit::move() const {
  std::optional<Detour> found;
  if (runs_straight()) found = move_straight();
  if (found && found->to != self_.cell) return found;
  try_charts([&](const Reach& chart) {
    if (way_left(chart, self_.cell) == Reach::kNoWay) return false;
    found = battle_.living > kUnitsOfACrowd ? move_unhindered(chart) : std::nullopt;
    if (!found) found = move_down(chart);
    return found->to != self_.cell;
  });
  return found;
}

}  // namespace sandtable
