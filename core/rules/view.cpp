#include "core/rules/view.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace sandtable {
namespace {

// The lines of sight that have come so far straight ahead, by how far aside they go with each step. The two at its
// edges are blocked. Rounding is far too fine to pass over a cell.
struct Beam {
  int depth;
  double least;
  double most;
};

}  // namespace

bool for_each_in_view(const Battle& battle, Cell from, int steps, int64_t patience,
                      const std::function<bool(UnitIndex)>& visit) {
  constexpr double kPastTheDiagonal = 1.0001;
  std::vector<Beam> beams;
  for (const Cell ahead : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
    beams.push_back({0, -kPastTheDiagonal, kPastTheDiagonal});
    while (!beams.empty()) {
      auto [depth, least, most] = beams.back();
      beams.pop_back();
      const auto go_on = [&](double until) {
        if (least < until && depth < steps) beams.push_back({depth + 1, least, until});
      };
      const auto last = static_cast<int>(std::ceil(most * depth - 0.5));
      for (auto aside = static_cast<int>(std::floor(least * depth + 0.5)); aside <= last; ++aside) {
        if (--patience < 0) return false;
        const Cell cell = from + cell_at(ahead.x * depth + ahead.y * aside, ahead.y * depth + ahead.x * aside);
        const bool on_map = battle.board.contains(cell);
        if (on_map && battle.board.taken(cell) && battle.units[battle.board.occupant(cell)].alive())
          visit(battle.board.occupant(cell));
        if (depth == 0 || (on_map && !battle.ground.going(cell).hides)) continue;
        go_on((aside - 0.5) / depth);
        least = std::max(least, (aside + 0.5) / depth);
      }
      go_on(most);
    }
  }
  return true;
}

}  // namespace sandtable
