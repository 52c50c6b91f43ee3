#include "web/board/routes.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "web/board/looks.hpp"

namespace sandtable::web {
namespace {

constexpr int kLongestWay = 16;
constexpr size_t kMostCellsSearched = 400;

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
  if (!battle_->board.contains(cell)) return false;
  const auto found = free_.find(reading_order(cell));
  return found != free_.end() ? found->second : !battle_->board.taken(cell);
}

bool Routes::is_clear(Cell from, Cell to) const {
  const int samples = 4 * king_steps(to - from);
  for (int i = 1; i < samples; ++i) {
    const ImVec2 place = ImLerp(centre_of(from), centre_of(to), static_cast<float>(i) / static_cast<float>(samples));
    const Cell cell = cell_at(static_cast<int>(place.x), static_cast<int>(place.y));
    // A diagonal step may pass between two units that touch at a corner.
    const bool within = ImLengthSqr(place - centre_of(cell)) < 0.4F;
    if (within && cell != from && !is_free(cell)) return false;
  }
  return true;
}

// From `from` to `to`, both included; empty if none is found.
std::vector<Cell> Routes::shortest_way(Cell from, Cell to) const {
  constexpr std::array<Cell, 8> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  std::unordered_map<int, Cell> onward{{reading_order(to), to}};
  std::vector<Cell> reached{to};
  for (size_t i = 0; i < std::min(reached.size(), kMostCellsSearched) && !onward.contains(reading_order(from)); ++i) {
    for (const Cell step : std::span(kSteps).first(battle_->rules.diagonal_steps() ? 8 : 4)) {
      const Cell cell = reached[i] + step;
      if ((cell == from || is_free(cell)) && onward.try_emplace(reading_order(cell), reached[i]).second)
        reached.push_back(cell);
    }
  }
  if (!onward.contains(reading_order(from))) return {};
  std::vector<Cell> way{from};
  while (way.back() != to) way.push_back(onward.at(reading_order(way.back())));
  return way;
}

std::vector<ImVec2> Routes::corners(Cell from, Cell to) const {
  if (battle_->ruleset != Ruleset::kArmy || king_steps(to - from) > kLongestWay || is_clear(from, to)) return {};
  const std::vector<Cell> way = shortest_way(from, to);
  std::vector<ImVec2> turns;
  for (size_t i = 2; i < way.size(); ++i) {
    if (is_clear(from, way[i])) continue;
    from = way[i - 1];
    turns.push_back(centre_of(from));
  }
  return turns;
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
