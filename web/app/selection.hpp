#pragma once

#include <span>
#include <vector>

#include "core/public/battle.hpp"

namespace sandtable::web {

// The selected units, living or dead. They are kept by id, so they stay selected through edits, undo and time travel.
class Selection {
 public:
  // kNobody clears it.
  void select(const Battle& battle, UnitIndex unit);
  void select(const Battle& battle, std::span<const UnitIndex> units);
  // For a unit that may not be on the board yet.
  void select_id(UnitId id);
  void clear();

  // Finds the units again after the battle has changed.
  void follow(const Battle& battle);

  // In creation order.
  [[nodiscard]] std::span<const UnitIndex> units() const { return units_; }
  [[nodiscard]] bool contains(UnitIndex unit) const;
  // kNobody unless exactly one is selected.
  [[nodiscard]] UnitIndex single() const { return units_.size() == 1 ? units_.front() : kNobody; }

 private:
  std::vector<UnitId> ids_;
  std::vector<UnitIndex> units_;
};

}  // namespace sandtable::web
