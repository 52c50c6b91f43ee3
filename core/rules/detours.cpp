#include "core/rules/detours.hpp"

#include "core/rules/ending.hpp"
#include "core/rules/harm.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/targeting.hpp"
#include "core/space/reach.hpp"

namespace sandtable {
namespace {

constexpr int kLongestLeap = 32;
constexpr int kLongestShot = 12;  // as far as `greedy` sees
constexpr size_t kCellsChartedInARound = 1 << 16;
constexpr size_t kCellsOfAnAtlas = 1 << 22;
constexpr size_t kFewestPages = 4;
constexpr size_t kMostPages = 256;

[[gnu::noinline]] bool look_for_walls(const Battle& battle) {
  const bool found = std::ranges::any_of(battle.present, [&](UnitIndex unit) {
    return stays_put(battle, battle.units[unit]) && battle.units[unit].alive();
  });
  if (battle.atlas.keeping) {
    battle.atlas.walls_counted = battle.now();
    battle.atlas.has_walls = found;
  }
  return found;
}

// Most battles have nobody who could be part of a wall, and never look for one.
bool has_walls(const Battle& battle) {
  return battle.atlas.walls_counted == battle.now() ? battle.atlas.has_walls : look_for_walls(battle);
}

// Whoever cannot wound such a unit can wound nobody, and has no better way to go.
bool defenceless(const Battle& battle, UnitIndex unit) {
  return traitless(battle, unit) && battle.catalog->types[battle.units[unit].type].traits.empty() &&
         !battle.catalog->uses(Feature::kFormulas);
}

// Finds the way for one unit, on a chart that tells every cell's distance from where it wants to be.
class Navigator {
 public:
  // With no goal, it seeks enemies.
  Navigator(const Battle& battle, UnitIndex unit, std::optional<Cell> goal, bool friends_block)
      : battle_(battle),
        self_(battle.units[unit]),
        unit_(unit),
        goal_(goal),
        gait_(gait_of(battle, self_.team)),
        friends_block_(friends_block) {}

  [[nodiscard]] bool is_prey(UnitIndex other) const {
    return !goal_ && battle_.units[other].team != self_.team &&
           (!battle_.turn_based() || can_wound(battle_, unit_, other));
  }

  [[nodiscard]] bool wall_before(Cell end) const {
    const auto open = [&](Cell cell) {
      return cell == end || !battle_.board.taken(cell) || is_prey(battle_.board.occupant(cell)) ||
             passes(cell, friends_block_);
    };
    for (Cell at = self_.cell; at != end;) {
      const Cell next = gait_.next_step(at, end, open);
      if (next == at) return true;
      at = next;
    }
    return false;
  }

  // It first trusts friends to move on, unless they have been seen not to, and then tries the other view.
  [[nodiscard]] std::optional<Detour> find_way(Cell quarry, bool blocked) const {
    std::optional<Detour> waiting;
    for (const bool friends_block : {friends_block_, !friends_block_}) {
      const Atlas::Key key = key_of(friends_block);
      const auto page = std::ranges::find(battle_.atlas.pages, key, &Atlas::Page::key);
      const bool kept = page != battle_.atlas.pages.end();
      std::optional<Detour> way = kept ? follow(*page->chart, quarry) : std::nullopt;
      // A large chart is kept for many rounds. While it shows no way, a unit that can walk on asks anew only at a jam.
      const bool outdated = kept && page->drawn != battle_.now() && (way || blocked || page->drawn < battle_.lull.jam);
      if (!gains(way) && (!kept || outdated)) {
        if (const std::shared_ptr<const Reach> chart = draw(key, friends_block)) way = follow(*chart, quarry);
      }
      if (gains(way)) return way;
      if (!waiting) waiting = way;
    }
    return waiting;
  }

 private:
  [[nodiscard]] bool gains(const std::optional<Detour>& way) const { return way && way->to != self_.cell; }

  [[nodiscard]] bool passes(Cell taken, bool friends_block) const {
    const UnitIndex other = battle_.board.occupant(taken);
    if (!battle_.units[other].alive()) return true;
    return !friends_block && battle_.units[other].team == self_.team && !stays_put(battle_, battle_.units[other]) &&
           pace_of(battle_, other) != 0;
  }

  [[nodiscard]] int range() const { return std::clamp(striking_range(battle_, unit_), 1, kLongestShot); }

  // Units that would draw the same chart share one.
  [[nodiscard]] Atlas::Key key_of(bool friends_block) const {
    const int64_t side = 2 * int64_t{self_.team} + (friends_block ? 1 : 0);
    if (goal_) return {side, -1, goal_->x, goal_->y};
    if (!battle_.turn_based()) return {side, range()};
    uint32_t affordable = 0;
    for (const AbilityIndex index : battle_.catalog->types[self_.type].abilities) {
      affordable = 2 * affordable + (SpellBook(battle_, unit_).affords(battle_.catalog->abilities[index]) ? 1 : 0);
    }
    return {side,
            range(),
            self_.type,
            affordable,
            stat_of(battle_, unit_, Stat::kStrength),
            stat_of(battle_, unit_, Stat::kAgility)};
  }

  // Nothing once the atlas is full, which bounds the cost of a tick.
  [[nodiscard]] std::shared_ptr<const Reach> draw(const Atlas::Key& key, bool friends_block) const {
    std::vector<Atlas::Page>& pages = battle_.atlas.pages;
    if (battle_.atlas.keeping) std::erase_if(pages, [&](const Atlas::Page& page) { return page.key == key; });
    if (is_full(battle_.atlas)) return nullptr;
    const auto chart = std::make_shared<const Reach>(survey(friends_block));
    const Tick rounds = rounds_to_keep(*chart);
    if (battle_.atlas.keeping)
      pages.push_back({key, battle_.now(), battle_.now() + rounds * battle_.ticks_in_a_round(), chart});
    return chart;
  }

  // No shortest way strays more than a cell from the box round everybody.
  [[nodiscard]] Reach survey(bool friends_block) const {
    const Board& board = battle_.board;
    const auto open = [&](Cell cell) { return !board.taken(cell) || passes(cell, friends_block); };
    Region region{self_.cell, self_.cell};
    region.take_in(goal_.value_or(self_.cell));
    battle_.for_each_living([&](UnitIndex unit) { region.take_in(battle_.units[unit].cell); });
    region = region.grown(board, 1);
    std::vector<Cell> posts;
    if (goal_) posts.push_back(*goal_);
    std::vector<bool> listed(region.area());
    const int radius = range();
    battle_.for_each_living([&](UnitIndex other) {
      if (!is_prey(other)) return;
      const Cell prey = battle_.units[other].cell;
      Region::round(board, prey, radius).for_each([&](Cell cell) {
        if (!region.contains(cell) || listed[region.place_of(cell)]) return;
        if (!in_range(battle_.rules.metric(), cell - prey, radius) || !open(cell)) return;
        listed[region.place_of(cell)] = true;
        posts.push_back(cell);
      });
    });
    if (posts.empty()) region = {self_.cell, self_.cell};
    return {region, posts, Reach::kAnyCost, gait_, open};
  }

  // Nothing if the chart has no way, or shows the unit there already.
  [[nodiscard]] std::optional<Detour> follow(const Reach& chart, Cell quarry) const {
    Detour best{self_.cell, chart.cost_to(self_.cell)};
    gait_.for_each_neighbour(self_.cell, [&](Cell next) {
      if (chart.cost_to(next) < best.steps_left) best.steps_left = chart.cost_to(next) + 1;
    });
    if (best.steps_left == 0) return std::nullopt;
    const int pace = battle_.turn_based() ? std::min(pace_of(battle_, unit_), kLongestLeap) : 1;
    for (const Cell cell : Reach(battle_.board, self_.cell, pace, gait_).cells()) {
      const uint32_t left = chart.cost_to(cell);
      if (left < best.steps_left ||
          (left == best.steps_left && best.to != self_.cell && nearer(gait_.bearing, quarry, cell, best.to))) {
        best = {cell, left};
      }
    }
    return best.steps_left == Reach::kNoWay ? std::nullopt : std::optional(best);
  }

  const Battle& battle_;
  const Unit& self_;
  UnitIndex unit_;
  std::optional<Cell> goal_;
  Gait gait_;
  bool friends_block_;
};

[[gnu::noinline]] std::optional<Detour> way_to_prey(const Battle& battle, UnitIndex unit, Cell nearest, bool is_prey,
                                                    bool blocked) {
  const Navigator navigator(battle, unit, std::nullopt, blocked || jammed(battle));
  return is_prey && !navigator.wall_before(nearest) ? std::nullopt : navigator.find_way(nearest, blocked);
}

}  // namespace

bool is_full(const Atlas& atlas) {
  size_t cells = 0;
  for (const Atlas::Page& page : atlas.pages) cells += page.chart->area();
  return atlas.pages.size() >= kMostPages || (atlas.pages.size() >= kFewestPages && cells >= kCellsOfAnAtlas);
}

Tick rounds_to_keep(const Reach& chart) { return static_cast<Tick>(chart.area() / kCellsChartedInARound); }

std::optional<Detour> detour_to_enemy(const Battle& battle, UnitIndex unit, UnitIndex nearest, bool blocked) {
  if (battle.format == Format::kOne) return std::nullopt;
  // In a crowd somebody is always blocked. It matters only when the round may pass with nothing done.
  if (blocked && !quiet_so_far(battle)) return std::nullopt;
  const bool friends_block = blocked || jammed(battle);
  const bool prey =
      !battle.turn_based() || (!friends_block && defenceless(battle, nearest)) || can_wound(battle, unit, nearest);
  if (prey && !friends_block && !has_walls(battle)) return std::nullopt;
  return way_to_prey(battle, unit, battle.units[nearest].cell, prey, blocked);
}

std::optional<Detour> detour_to_goal(const Battle& battle, UnitIndex unit) {
  if (battle.format == Format::kOne) return std::nullopt;
  const Cell goal = battle.units[unit].goal;
  const Navigator navigator(battle, unit, goal, false);
  return navigator.wall_before(goal) ? navigator.find_way(goal, false) : std::nullopt;
}

}  // namespace sandtable
