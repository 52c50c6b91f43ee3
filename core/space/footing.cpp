#include "core/space/footing.hpp"

namespace sandtable {

Reach Footing::reach(Cell from, int pace, int horizon) const {
  return {Region::round(battle_.board, from, std::min(pace, horizon)),
          {from},
          static_cast<uint32_t>(pace),
          gait_,
          [&](Cell cell) { return toll(cell); }};
}

std::optional<Reach> Footing::safe_reach(Cell from, int pace, int horizon) const {
  if (!battle_.ground.hurts() || travel_ == Travel::kFly) return std::nullopt;
  return Reach(Region::round(battle_.board, from, std::min(pace, horizon)), {from}, static_cast<uint32_t>(pace), gait_,
               [&](Cell cell) { return hurts(cell) ? 0 : toll(cell); });
}

std::vector<Cell> Footing::any_cheapest(Cell from, Cell to, int pace) const {
  if (gait_.steps(to - from) > pace || toll(to) == 0) return {};
  return route_between(battle_.board, from, to, pace, gait_, [&](Cell cell) { return toll(cell); });
}

bool Footing::has_route(Cell from, Cell to, int pace) const {
  // Most moves can afford the straight way, or one that bends round a single cell.
  int64_t left = pace;
  Cell at = from;
  for (Cell next; at != to && left > 0; at = next) {
    next = gait_.next_step(at, to, [&](Cell cell) { return toll(cell) != 0; });
    if (next == at) break;
    left -= at == from ? std::min<int64_t>(toll(next), left) : toll(next);
  }
  return (at == to && left >= 0) || !any_cheapest(from, to, pace).empty();
}

std::vector<Cell> Footing::route(Cell from, Cell to, int pace) const {
  std::vector<Cell> straight = straight_route(from, to, to, gait_);
  if (std::ssize(straight) <= int64_t{pace} + 1 && plain_between(from, to)) return straight;
  std::vector<Cell> cheapest = any_cheapest(from, to, pace);
  if (cheapest.empty()) return cheapest;

  // The cost, and then the cells that hurt, in one number.
  constexpr uint32_t kHurtsInACost = 64;
  const auto burden = [&](Cell cell) {
    return toll(cell) == 0 ? 0 : toll(cell) * kHurtsInACost + (hurts(cell) ? 1 : 0);
  };
  const auto burden_of = [&](const std::vector<Cell>& cells) {
    uint64_t total = 0;
    for (const Cell cell : std::span(cells).subspan(1)) total += toll(cell) == 0 ? Reach::kNoWay : burden(cell);
    return total;
  };
  const uint64_t most = burden_of(cheapest);
  if (most % kHurtsInACost != 0 && most < Reach::kAnyCost) {
    const Region region = Region::round(battle_.board, from, static_cast<int>(most / kHurtsInACost));
    cheapest = Reach(region, {from}, static_cast<uint32_t>(most), gait_, burden).route_to(to);
  }
  return burden_of(straight) <= burden_of(cheapest) ? straight : cheapest;
}

}  // namespace sandtable
