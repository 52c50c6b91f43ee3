#include "core/space/reach.hpp"

#include "core/space/flood.hpp"

#include <optional>

namespace sandtable {
namespace {

constexpr size_t kPocket = 4096;
constexpr int kStepsOfAFlood = 12;

// A*. A step lengthens the estimated path by 0, 1 or 2, so three stacks serve as the queue. Gives no answer if it has
// not found one within `budget` cells.
std::optional<bool> search(const Board& board, Cell from, Cell to, int steps, Gait gait, size_t budget) {
  const Region region = Region::round(board, from, steps);
  std::vector<bool> visited(region.area());
  std::array<std::vector<Cell>, 3> pending;
  int length = gait.steps(to - from);
  pending[length % 3].push_back(from);
  for (; length <= steps && !(pending[0].empty() && pending[1].empty() && pending[2].empty()); ++length) {
    for (std::vector<Cell>& stack = pending[length % 3]; !stack.empty();) {
      const Cell cell = stack.back();
      stack.pop_back();
      if (cell == to) return true;
      if (visited[region.place_of(cell)]) continue;
      if (budget-- == 0) return std::nullopt;
      visited[region.place_of(cell)] = true;
      const int walked = length - gait.steps(to - cell);
      gait.for_each_neighbour(cell, [&](Cell next) {
        const int estimate = walked + 1 + gait.steps(to - next);
        if (estimate <= steps && (next == to || board.free(next)) && !visited[region.place_of(next)])
          pending[estimate % 3].push_back(next);
      });
    }
  }
  return false;
}

[[gnu::noinline]] bool crooked_path_exists(const Board& board, Cell from, Cell to, int steps, Gait gait) {
  if (steps <= kStepsOfAFlood) {
    Flood flood(board, from, steps, gait);
    for (int step = 0; step < steps; ++step) flood.grow();
    return flood.contains(to);
  }
  // Looking from the goal first finds a walled-in one at once, where the other way would search the whole map.
  if (const std::optional<bool> answer = search(board, to, from, steps, gait, kPocket)) return *answer;
  return search(board, from, to, steps, gait, std::numeric_limits<size_t>::max()).value_or(false);
}

}  // namespace

bool path_exists(const Board& board, Cell from, Cell to, int steps, Gait gait) {
  if (gait.steps(to - from) > steps) return false;
  // Most moves have a clear way with one bend in it.
  const auto clear = [&](Cell at, Cell corner) {
    for (const Cell end : {corner, to}) {
      for (const Cell step = cell_at(sign(end.x - at.x), sign(end.y - at.y)); at != end;) {
        at = at + step;
        if (board.taken(at)) return false;
      }
    }
    return true;
  };
  const Cell offset = to - from;
  const int slant = gait.diagonal ? std::min(std::abs(offset.x), std::abs(offset.y)) : 0;
  const Cell first = gait.diagonal ? cell_at(sign(offset.x) * slant, sign(offset.y) * slant) : Cell{offset.x, 0};
  return clear(from, from + first) || clear(from, to - first) || crooked_path_exists(board, from, to, steps, gait);
}

void Reach::Frontier::add_queue(uint32_t toll, Cell cell) {
  constexpr size_t kCellsOfAMove = 64;
  constexpr size_t kUsualTolls = 4;
  queues_.reserve(kUsualTolls);
  std::vector<Cell>& cells = queues_.emplace_back(Queue{toll}).cells;
  cells.reserve(kCellsOfAMove);
  cells.push_back(cell);
}

bool Reach::Frontier::take_cheapest(std::vector<Cell>& wave, Costs cost_of) {
  uint32_t least = kNoWay;
  for (const Queue& queue : queues_) {
    if (queue.taken < queue.cells.size()) least = std::min(least, cost_of(queue.cells[queue.taken]));
  }
  wave.clear();
  for (auto& [toll, taken, cells] : queues_) {
    const auto first = cells.begin() + static_cast<ptrdiff_t>(taken);
    const auto last = std::partition_point(first, cells.end(), [&](Cell cell) { return cost_of(cell) == least; });
    wave.insert(wave.end(), first, last);
    taken += static_cast<size_t>(last - first);
    if (2 * taken < cells.size()) continue;
    cells.erase(cells.begin(), last);
    taken = 0;
  }
  return !wave.empty();
}

Reach::Reach(Region region, Gait gait)
    : region_(region),
      gait_(gait),
      width_(region.last.x - region.first.x + 3),
      costs_(place_of(region.last + cell_at(1, 1)) + 1, kNoWay) {
  for (int y = region.first.y; y <= region.last.y; ++y)
    std::fill_n(&costs_[place_of(cell_at(region.first.x, y))], width_ - 2, kUnseen);
}

Reach::Reach(const Board& board, Cell from, int steps, Gait gait)
    : Reach(Region::round(board, from, steps), {from}, static_cast<uint32_t>(steps), gait,
            [&](Cell cell) { return !board.taken(cell); }) {}

std::vector<Cell> Reach::cells() const {
  std::vector<Cell> reached;
  for_each_cell([&](Cell cell) { reached.push_back(cell); });
  return reached;
}

std::vector<Cell> Reach::route_to(Cell cell) const {
  if (cost_to(cell) == kNoWay) return {};
  // The first descent only finds the origin, which the second then keeps in view.
  std::vector<Cell> route{cell};
  for (int descent = 0; descent < 2; ++descent) {
    const Cell aim = route.back();
    for (route = {cell}; cost_to(route.back()) != 0;) {
      Cell best = route.back();
      gait_.for_each_neighbour(route.back(), [&](Cell next) {
        if (cost_to(next) < cost_to(best) || (cost_to(next) == cost_to(best) && nearer(gait_.bearing, aim, next, best)))
          best = next;
      });
      route.push_back(best);
    }
  }
  std::ranges::reverse(route);
  return route;
}

}  // namespace sandtable
