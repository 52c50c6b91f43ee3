#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/public/battle.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web {

// A move's event names only its two ends. This asks for its route among those who stood there at the time.
class Routes {
 public:
  // `battle` is as `records` have left it. It starts before the first of them.
  Routes(const Battle& battle, std::span<const Record> records);

  // Call it for each record in turn.
  void pass(const Record& record) { note(record, true); }
  // Of the next record's move: none for one too long to look for.
  [[nodiscard]] std::vector<ImVec2> corners(const Record& record) const;

 private:
  void note(const Record& record, bool forwards);
  [[nodiscard]] bool is_free(Cell cell) const;
  [[nodiscard]] std::vector<Cell> over_ground(UnitIndex unit, Cell from, Cell to) const;

  const Battle* battle_;
  std::unordered_map<int, bool> free_;   // by reading order, where it may differ from the battle's board
  mutable std::optional<Battle> scene_;  // of the last move over ground
};

// The centres of the cells at which a route turns.
std::vector<ImVec2> corners_of(std::span<const Cell> route);

// The point at a `share` of the length of the way.
ImVec2 point_along(ImVec2 from, std::span<const ImVec2> corners, ImVec2 to, float share);

}  // namespace sandtable::web
