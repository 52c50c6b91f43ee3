#pragma once

#include <vector>

#include "core/model/board.hpp"

namespace sandtable {

// A quadtree that knows, for any team, the box round everybody else in each square. It finds the nearest enemy in a
// few steps however many friends stand between. Its boxes only grow, so they are never wrong, only loose, and its owner
// rebuilds it now and then. A copy starts empty.
class EnemyIndex {
 public:
  EnemyIndex() = default;
  EnemyIndex(const EnemyIndex& /*other*/) {}
  EnemyIndex& operator=(const EnemyIndex& other) {
    if (this != &other) changes_left_ = 0;
    return *this;
  }
  EnemyIndex(EnemyIndex&&) = default;
  EnemyIndex& operator=(EnemyIndex&&) = default;
  ~EnemyIndex() = default;

  [[nodiscard]] bool usable() const { return changes_left_ != 0; }

  // Empties it. It asks to be rebuilt after `changes` calls of note().
  void reset(const Board& board, size_t changes);
  void add(Cell cell, TeamIndex team);

  // A unit has arrived at the cell, or died there.
  void note(Cell cell, TeamIndex team) {
    if (changes_left_ == 0) return;
    --changes_left_;
    add(cell, team);
  }

  // Whether an enemy has been in the same small square of the map.
  [[nodiscard]] bool may_have_enemy_beside(Cell cell, TeamIndex team) const {
    return !nodes_[leaf_of(cell)].without(team).empty();
  }

  // Two opposite corners of a box round everybody.
  [[nodiscard]] std::array<Cell, 2> extent() const {
    const Node& all = nodes_[0];
    return {cell_at(all.west.least, all.north.least), cell_at(-all.east.least, -all.south.least)};
  }

  // Visits at least each cell with an enemy of `team` whose `measure(offset)` is at most `bound`, which `visit` may
  // lower. The measure must never fall as |dx| or |dy| grows.
  template <typename Measure, typename Visit>
  void search(const Board& board, Cell from, TeamIndex team, const uint64_t& bound, Measure measure,
              Visit visit) const {
    struct Square {
      uint64_t least;
      uint32_t node;
    };
    std::array<Square, 3 * kMaxLevels + 2> pending;
    size_t count = 0;
    const auto consider = [&](uint32_t node, size_t siblings_from) {
      const Box box = nodes_[node].without(team);
      if (box.empty()) return;
      const uint64_t least = measure(box.offset_from(from));
      if (least > bound) return;
      size_t at = count++;
      for (; at > siblings_from && pending[at - 1].least < least; --at) pending[at] = pending[at - 1];
      pending[at] = {least, node};
    };
    consider(0, 0);
    while (count != 0) {
      const Square square = pending[--count];
      if (square.least > bound) continue;
      if (square.node < first_leaf_) {
        const size_t siblings_from = count;
        for (uint32_t child = 1; child <= 4; ++child) consider(4 * square.node + child, siblings_from);
      } else {
        const Box box = nodes_[square.node].without(team);
        board.for_each_taken(box.first, box.last, [&](Cell cell) {
          if (measure(cell - from) <= bound) visit(cell);
        });
      }
    }
  }

 private:
  static constexpr int kLeafSide = 8;
  static constexpr int kMaxLevels = 10;
  static constexpr int16_t kNone = 0x7fff;

  // The least coordinate of any unit, whose team it is, and the least among the other teams.
  struct Edge {
    int16_t least = kNone;
    int16_t runner_up = kNone;
    TeamIndex team = kNoTeam;

    bool add(int coordinate, TeamIndex owner);
    [[nodiscard]] int without(TeamIndex excluded) const { return excluded == team ? runner_up : least; }
  };

  struct Box {
    Cell first;
    Cell last;

    [[nodiscard]] bool empty() const { return first.x == kNone; }
    [[nodiscard]] Cell offset_from(Cell from) const {
      return cell_at(std::max({first.x - from.x, from.x - last.x, 0}),
                     std::max({first.y - from.y, from.y - last.y, 0}));
    }
  };

  struct Node {
    Edge west, north, east, south;  // the last two hold negated coordinates

    [[nodiscard]] Box without(TeamIndex team) const {
      return {cell_at(west.without(team), north.without(team)), cell_at(-east.without(team), -south.without(team))};
    }
  };

  [[nodiscard]] uint32_t leaf_of(Cell cell) const;
  void clear(uint32_t node);

  std::vector<Node> nodes_;  // the children of n are 4n + 1 to 4n + 4
  uint32_t first_leaf_ = 0;
  size_t changes_left_ = 0;
};

}  // namespace sandtable
