#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "core/model/battle.hpp"
#include "core/model/event.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web {

// A move's event names only its two ends. This finds a way between them, round those who stood there at the time.
class Routes {
 public:
  // `battle` is as `records` have left it. It starts before the first of them.
  Routes(const Battle& battle, std::span<const Record> records);

  // Call it for each record in turn.
  void pass(const Record& record) { note(record, true); }
  // The centres of the cells at which the way turns: none for a straight one, or one too long to look for.
  [[nodiscard]] std::vector<ImVec2> corners(Cell from, Cell to) const;

 private:
  void note(const Record& record, bool forwards);
  [[nodiscard]] bool is_free(Cell cell) const;
  [[nodiscard]] bool is_clear(Cell from, Cell to) const;
  [[nodiscard]] std::vector<Cell> shortest_way(Cell from, Cell to) const;

  const Battle* battle_;
  std::unordered_map<int, bool> free_;  // by reading order, where it may differ from the battle's board
};

// The point at a `share` of the length of the way.
ImVec2 point_along(ImVec2 from, std::span<const ImVec2> corners, ImVec2 to, float share);

}  // namespace sandtable::web
