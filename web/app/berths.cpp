#include "web/app/berths.hpp"

#include <algorithm>

#include "core/public/session.hpp"
#include "web/app/wording.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {

std::optional<Cell> berth_near(const Battle& battle, Cell wanted, Travel travel, std::span<const Cell> spoken_for) {
  std::optional<Cell> best;
  for (int radius = 2; !best && radius < 2 * kEverywhere; radius *= 2) {
    Region::round(battle.board, wanted, radius).for_each([&](Cell cell) {
      if (!battle.ground.bears(cell, travel) || battle.board.taken(cell)) return;
      const bool nearer = !best || squared_length(cell - wanted) < squared_length(*best - wanted);
      if (nearer && !std::ranges::contains(spoken_for, cell)) best = cell;
    });
  }
  return best;
}

std::string no_berth(Travel travel) {
  return travel == Travel::kSail ? tr("There is no free water on this map. Paint some in Edit, under Ground.")
                                 : tr("There is no free cell on this map that it can enter.");
}

std::string why_barred(const Battle& battle, Cell cell, Travel travel) {
  return as_sentence(worded(battle, check_footing(battle, cell, travel)).value_or(Text()));
}

}  // namespace sandtable::web
