#pragma once

#include <optional>

#include "core/model/battle.hpp"
#include "core/space/distance.hpp"

namespace sandtable {

// How a unit steps from cell to cell.
struct Gait {
  bool diagonal = true;
  Bearing bearing;  // settles which of two equal steps it takes

  // On an empty board.
  [[nodiscard]] int steps(Cell offset) const { return diagonal ? king_steps(offset) : rook_steps(offset); }

  // The same to come within the square of `range` round the offset.
  [[nodiscard]] int steps_to_range(Cell offset, int range) const {
    return steps_to_range(std::abs(offset.x), std::abs(offset.y), range);
  }
  [[nodiscard]] int steps_to_range(int across, int down, int range) const {
    across = std::max(across - range, 0);
    down = std::max(down - range, 0);
    return diagonal ? std::max(across, down) : across + down;
  }

  // One step: by the sign of each axis, or along the longer one where there are no diagonal steps.
  [[nodiscard]] Cell toward(Cell offset) const { return diagonal ? slanting(offset) : lengthwise(offset); }

  // A step onto an open cell that is a step nearer the goal; `from` itself if there is none.
  template <typename Open>
  [[gnu::always_inline, nodiscard]] Cell next_step(Cell from, Cell goal, Open open) const {
    const Cell offset = goal - from;
    const Cell first = toward(offset);
    if (open(from + first)) return from + first;
    const Cell second = diagonal ? lengthwise(offset) : slanting(offset) - first;
    return steps(offset - second) < steps(offset) && open(from + second) ? from + second : from;
  }

  [[gnu::always_inline, nodiscard]] Cell next_free_step(const Board& board, Cell from, Cell goal) const {
    return next_step(from, goal, [&](Cell cell) { return !board.taken(cell); });
  }

  // A free cell an eighth of a turn off the way, or else a quarter: the side nearer the goal, or the clockwise one.
  [[nodiscard]] std::optional<Cell> sidestep(const Board& board, Cell from, Cell goal) const {
    const Cell offset = goal - from;
    const Direction heading = direction_of(bearing.as_seen(toward(offset)));
    for (int eighths = diagonal ? 1 : 2; eighths <= 2; ++eighths) {
      std::array sides{bearing.on_map(offset_of(turned(heading, eighths))),
                       bearing.on_map(offset_of(turned(heading, -eighths)))};
      if (squared_length(offset - sides[1]) < squared_length(offset - sides[0])) std::swap(sides[0], sides[1]);
      for (const Cell side : sides) {
        if (board.free(from + side)) return from + side;
      }
    }
    return std::nullopt;
  }

  // The cells one step away, some of which may be off the map.
  template <typename Visit>
  void for_each_neighbour(Cell cell, Visit visit) const {
    for (size_t i = 0; i < kCompass.size(); i += diagonal ? 1 : 2) visit(cell + kCompass[i]);
  }

  [[nodiscard]] bool boxed_in(const Board& board, Cell cell) const {
    for (size_t i = 0; i < kCompass.size(); i += diagonal ? 1 : 2) {
      if (board.free(cell + kCompass[i])) return false;
    }
    return true;
  }

 private:
  static Cell slanting(Cell offset) { return cell_at(sign(offset.x), sign(offset.y)); }

  [[nodiscard]] Cell lengthwise(Cell offset) const {
    const bool along_x = std::abs(offset.x) >= std::abs(offset.y) + (bearing.sideways() ? 1 : 0);
    return along_x ? cell_at(sign(offset.x), 0) : cell_at(0, sign(offset.y));
  }
};

// For a step that the rules prescribe, as in a march.
inline Gait gait_of(const Battle& battle) { return {battle.rules.diagonal_steps()}; }
// For one that a unit of this team chooses.
inline Gait gait_of(const Battle& battle, TeamIndex team) {
  return {battle.rules.diagonal_steps(), battle.bearing(team)};
}

}  // namespace sandtable
