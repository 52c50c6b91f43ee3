#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/battle.hpp"
#include "core/rules/play.hpp"
#include "web/app/tool.hpp"
#include "web/app/turn.hpp"

namespace sandtable::web {

// The next after `unit` that can still act, round the roster; kNobody if there is none.
UnitIndex next_ready(const Battle& battle, UnitIndex unit);

// What a click on the board means.
struct Mode {
  enum class Kind : std::uint8_t { kAny, kMove, kAttack, kAbility, kMarch };

  Kind kind = Kind::kAny;
  AbilityIndex ability = 0;

  bool operator==(const Mode&) const = default;
};

// The commands that a click would give.
struct Order {
  std::string lines;
  Text title;
  std::optional<Cell> step;  // where the unit moves first
  ImVec2 aim;
  bool acts = false;  // it does more than move

  bool operator==(const Order& other) const { return lines == other.lines; }
};

// What one unit can be told to do now in one mode. Every answer comes from the rules' own checks.
class Options {
 public:
  Options() = default;
  Options(const Battle& battle, UnitIndex unit, Mode mode);

  // Nothing where a click is not an order, and so selects.
  [[nodiscard]] std::optional<Order> order_at(const Battle& battle, const Spot& spot) const;

  // The cells to move to, or to aim at; row by row.
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] bool has_cell(Cell cell) const;
  // For each unit in reach, the cells from which it is. The unit's own comes alone.
  [[nodiscard]] const std::map<UnitIndex, std::vector<Cell>>& targets() const { return targets_; }

 private:
  [[nodiscard]] bool can_reach(const Battle& battle, UnitIndex target) const;
  void find_targets(const Battle& battle, const std::vector<Cell>& steps);
  void find_aimed_cells(const Battle& battle);
  [[nodiscard]] Order strike(const Battle& battle, const Spot& spot) const;

  UnitIndex unit_ = kNobody;
  Mode mode_;
  std::vector<Cell> cells_;
  std::map<UnitIndex, std::vector<Cell>> targets_;
};

}  // namespace sandtable::web
