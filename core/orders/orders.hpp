#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/history/preview.hpp"
#include "core/rules/options.hpp"
#include "core/script/script.hpp"

namespace sandtable {

// What pointing at the board means.
struct Mode {
  enum class Kind : uint8_t { kAny, kMove, kAttack, kAbility, kMarch };

  Kind kind = Kind::kAny;
  AbilityIndex ability = 0;

  bool operator==(const Mode&) const = default;
};

struct Pointing {
  Cell cell;
  UnitIndex unit = kNobody;
  // From the middle of the cell, in cells. It picks the side from which a unit is approached.
  float across = 0;
  float down = 0;
};

// The commands that a click would give, and what a board shows of them.
struct Order {
  std::string lines;
  Text title;
  Text remark;
  std::vector<Cell> route;  // from the unit's cell to where it ends up; only the latter for a move past the horizon
  Cell aim;
  UnitIndex target = kNobody;
  std::vector<Cell> area;      // what its own area effects cover, row by row
  std::optional<Cell> screen;  // that hides what it is aimed at
  bool acts = false;           // it does more than move
  Refusal refusal;             // the lines would be accepted, but would not do what was pointed at

  bool operator==(const Order& other) const { return lines == other.lines && title.english() == other.title.english(); }
};

// The rules' list of one unit's legal options, as marks on a board and orders to give by pointing. Each call takes the
// battle that it was made from.
class Orders {
 public:
  // Nothing further off is marked, though it may still be pointed at.
  static constexpr int kHorizon = 64;

  Orders() = default;
  Orders(const Battle& battle, UnitIndex unit, Mode mode);

  // The cells to move to, or to aim at; row by row.
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] bool has_cell(Cell cell) const;
  // For each unit in reach, the ways to get at it. One that needs no move comes alone.
  [[nodiscard]] const std::map<UnitIndex, std::vector<Option>>& targets() const { return targets_; }
  // False if the mode is of no use, whatever is pointed at.
  [[nodiscard]] bool allows(const Battle& battle, Mode mode) const;

  // Nothing where pointing gives no order. It may be one that is refused, in a mode that was asked for or where only
  // the line of sight is lacking.
  [[nodiscard]] std::optional<Order> at(const Battle& battle, const Pointing& pointing) const;
  // What the strategist would do with the unit, if anything, and why. `others` gets its plans for the friends near it.
  [[nodiscard]] std::optional<Order> hint(const Battle& battle, std::vector<Task>* others = nullptr,
                                          Agenda thoughts = {}) const;
  // A few milliseconds of the thinking for that, kept in `thoughts`. False once there is little left.
  bool ponder(const Battle& battle, Agenda& thoughts) const;
  // The order's very lines, parsed and played on a copy.
  [[nodiscard]] Preview foresee(const Script& script, const Battle& battle, const Order& order) const;

 private:
  [[nodiscard]] const Battle& as_found(const Battle* battle) const { return opened_ ? *opened_ : *battle; }
  [[nodiscard]] std::optional<AbilityIndex> ability() const;
  void find_targets(const Battle& battle, size_t moves);
  [[nodiscard]] Order walk(const Battle& battle, Cell to) const;
  [[nodiscard]] Order strike(const Battle& battle, const Pointing& pointing) const;
  [[nodiscard]] std::optional<Order> cast(const Battle& battle, const Pointing& pointing) const;

  std::optional<Battle> opened_;
  UnitIndex unit_ = kNobody;
  Mode mode_;
  std::vector<Cell> cells_;
  std::map<int, Cell> goals_;  // by the reading order of the cell in which the move ends
  std::map<UnitIndex, std::vector<Option>> targets_;
};

}  // namespace sandtable
