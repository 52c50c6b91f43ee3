#include "web/board/routes.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/public/battle.hpp"
#include "web/board/looks.hpp"

namespace sandtable::web {
namespace {

constexpr int kLongestWay = 24;

float distance_between(ImVec2 from, ImVec2 to) { return std::sqrt(ImLengthSqr(to - from)); }

}  // namespace

Routes::Routes(const Battle& battle, std::span<const Record> records) : battle_(&battle) {
  for (const Record& record : std::views::reverse(records)) note(record, false);
}

void Routes::note(const Record& record, bool forwards) {
  const Event& event = record.event;
  if (battle_->ruleset != Ruleset::kArmy) return;
  if (event.kind == EventKind::kMoved) free_[reading_order(event.from)] = forwards;
  if (event.kind == EventKind::kDied) free_[reading_order(record.actor.cell)] = forwards;
  if (event.kind == EventKind::kMoved || event.kind == EventKind::kSpawned)
    free_[reading_order(as_cell(event.to))] = !forwards;
}

bool Routes::is_free(Cell cell) const {
  const auto found = free_.find(reading_order(cell));
  return found != free_.end() ? found->second : !battle_->board.taken(cell);
}

// The rules' own route, on the part of the board that it can have passed, as that stood.
std::vector<Cell> Routes::over_ground(UnitIndex unit, Cell from, Cell to) const {
  constexpr int kDearestWay = 1000;
  const Battle& battle = *battle_;
  // Its speed may have changed with the ground since.
  const int radius = std::min(std::max(pace_of(battle, unit), rook_steps(to - from)) + 3, kLongestWay);
  const Region near = Region::round(battle.board, from, radius);
  if (!scene_) {
    battle.settle_bearings();
    scene_.emplace().ruleset = battle.ruleset;
    scene_->rules = battle.rules;
    scene_->teams = battle.teams;
    scene_->bearings_taken = true;
  }
  scene_->board = Board(near.last.x - near.first.x + 1, near.last.y - near.first.y + 1);
  scene_->ground = battle.ground.cropped(near.first, scene_->board);
  near.for_each([&](Cell cell) {
    if (!is_free(cell)) scene_->board.put(cell - near.first, 0);
  });
  std::vector<Cell> route = Footing(*scene_, battle.units[unit]).route(from - near.first, to - near.first, kDearestWay);
  for (Cell& cell : route) cell = cell + near.first;
  return route;
}

std::vector<ImVec2> Routes::corners(const Record& record) const {
  const Event& move = record.event;
  const Cell to = as_cell(move.to);
  const Gait gait = gait_of(*battle_, record.actor.team);
  // A push has a target, and goes straight.
  if (!battle_->turn_based() || move.target != kNobody || gait.steps(to - move.from) > kLongestWay) return {};
  if (minds_the_ground(*battle_, battle_->units[move.actor])) return corners_of(over_ground(move.actor, move.from, to));
  if (battle_->shares_cells()) return corners_of(straight_route(move.from, to, to, gait));
  return corners_of(
      route_between(battle_->board, move.from, to, kLongestWay, gait, [&](Cell cell) { return is_free(cell); }));
}

std::vector<ImVec2> corners_of(std::span<const Cell> route) {
  std::vector<ImVec2> corners;
  for (size_t i = 2; i < route.size(); ++i) {
    if (route[i] - route[i - 1] != route[i - 1] - route[i - 2]) corners.push_back(centre_of(route[i - 1]));
  }
  return corners;
}

ImVec2 point_along(ImVec2 from, std::span<const ImVec2> corners, ImVec2 to, float share) {
  if (corners.empty()) return ImLerp(from, to, share);
  float length = distance_between(from, corners.front()) + distance_between(corners.back(), to);
  for (size_t i = 1; i < corners.size(); ++i) length += distance_between(corners[i - 1], corners[i]);
  float left = share * length;
  for (const ImVec2 corner : corners) {
    const float leg = distance_between(from, corner);
    if (left < leg) return ImLerp(from, corner, left / leg);
    left -= leg;
    from = corner;
  }
  return ImLerp(from, to, left / distance_between(from, to));
}

}  // namespace sandtable::web
