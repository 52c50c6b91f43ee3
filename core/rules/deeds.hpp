#pragma once

#include <optional>
#include <vector>

#include "core/rules/actions.hpp"

namespace sandtable {

// What a controller, or an order to march, did with one unit in its turn.
struct Deed {
  UnitIndex unit = kNobody;
  std::optional<Cell> move;
  bool detour = false;  // the move counted as progress on a long way round
  std::optional<Direction> face;
  std::optional<Action> action;
};

// A turn as it was played, which is enough to play it again with no controller.
struct Deeds {
  Controller who = Controller::kHuman;
  std::vector<Deed> done;
};

}  // namespace sandtable
