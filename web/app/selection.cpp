#include "web/app/selection.hpp"

#include <algorithm>

namespace sandtable::web {

void Selection::select(const Battle& battle, UnitIndex unit) {
  select(battle, std::span(&unit, unit == kNobody ? 0 : 1));
}

void Selection::select(const Battle& battle, std::span<const UnitIndex> units) {
  ids_.clear();
  for (const UnitIndex unit : units) ids_.push_back(battle.units[unit].id);
  follow(battle);
}

void Selection::select_id(UnitId id) {
  clear();
  ids_.push_back(id);
}

void Selection::clear() {
  ids_.clear();
  units_.clear();
}

void Selection::follow(const Battle& battle) {
  units_.clear();
  for (const UnitId id : ids_) {
    if (const UnitIndex unit = battle.find(id); unit != kNobody) units_.push_back(unit);
  }
  std::ranges::sort(units_);
}

bool Selection::contains(UnitIndex unit) const { return std::ranges::binary_search(units_, unit); }

}  // namespace sandtable::web
