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
    return nodes_[leaf_of(cell)].without(team)[kWest] != kNone;
  }

  // Two opposite corners of a box round everybody.
  [[nodiscard]] std::array<Cell, 2> extent() const { return corners_of(nodes_[0].least); }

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
    const Edges here = edges_of(from);
    const auto consider = [&](uint32_t node, size_t siblings_from) {
      const Edges box = nodes_[node].without(team);
      if (box[kWest] == kNone) return;
      Edges gaps = box - here;
      gaps &= gaps > 0;  // of two opposite sides, at most one has any
      const uint64_t least = measure(cell_at(gaps[kWest] | gaps[kEast], gaps[kNorth] | gaps[kSouth]));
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
        const auto [first, last] = corners_of(nodes_[square.node].without(team));
        board.for_each_taken_in_square(first, last.x - first.x + 1, last.y - first.y + 1, [&](Cell cell) {
          if (measure(cell - from) <= bound) visit(cell);
        });
      }
    }
  }

 private:
  static constexpr int kLeafSide = 8;
  static constexpr int kMaxLevels = 10;
  static constexpr int16_t kNone = 0x7fff;

  // The four sides of a box, worked on at once. The last two hold negated coordinates, so less is always farther out.
  enum Side : uint8_t { kWest, kNorth, kEast, kSouth };
  using Edges [[gnu::vector_size(8)]] = int16_t;
  using Owners [[gnu::vector_size(16)]] = TeamIndex;
  static Edges edges_of(Cell cell) {
    return Edges{cell.x, cell.y, static_cast<int16_t>(-cell.x), static_cast<int16_t>(-cell.y)};
  }
  static std::array<Cell, 2> corners_of(Edges box) {
    return {cell_at(box[kWest], box[kNorth]), cell_at(-box[kEast], -box[kSouth])};
  }
  static Edges either(Edges where, Edges then, Edges otherwise) { return (where & then) | (~where & otherwise); }

  // On each side, the outermost unit, whose team it is, and the outermost of the other teams.
  struct Node {
    Edges least{kNone, kNone, kNone, kNone};
    Edges runner_up{kNone, kNone, kNone, kNone};
    Owners teams{kNoTeam, kNoTeam, kNoTeam, kNoTeam};

    [[nodiscard]] Edges owned_by(TeamIndex team) const { return __builtin_convertvector(teams == team, Edges); }
    [[nodiscard]] Edges without(TeamIndex team) const { return either(owned_by(team), runner_up, least); }
    // Tells whether it has grown.
    bool add(Edges unit, TeamIndex team);
  };

  [[nodiscard]] uint32_t leaf_of(Cell cell) const;
  void clear(uint32_t node);

  std::vector<Node> nodes_;  // the children of n are 4n + 1 to 4n + 4
  uint32_t first_leaf_ = 0;
  size_t changes_left_ = 0;
};

}  // namespace sandtable
