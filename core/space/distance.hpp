#pragma once

#include <cmath>

#include "core/model/bearing.hpp"

namespace sandtable {

inline int king_steps(Cell offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }
inline int rook_steps(Cell offset) { return std::abs(offset.x) + std::abs(offset.y); }
constexpr int squared_length(Cell offset) { return offset.x * offset.x + offset.y * offset.y; }

// Whether one cell is nearer the goal than another in a straight line, or as near and first on the team's map.
inline bool nearer(Bearing bearing, Cell goal, Cell one, Cell other) {
  const int lead = squared_length(goal - other) - squared_length(goal - one);
  return lead > 0 || (lead == 0 && bearing.order(one) < bearing.order(other));
}

// Orders offsets exactly as their distances do, without a square root.
inline int remoteness(Metric metric, Cell offset) {
  const int steps = king_steps(offset);
  return metric == Metric::kChebyshev || steps <= 1 ? steps : squared_length(offset);
}

// The greatest remoteness that is still within `range`.
constexpr int remoteness_of_range(Metric metric, int range) {
  return metric == Metric::kChebyshev || range < 0 ? range : range * range;
}

inline bool in_range(Metric metric, Cell offset, int range) {
  return remoteness(metric, offset) <= remoteness_of_range(metric, range);
}

// The least range that covers the offset.
inline int distance(Metric metric, Cell offset) {
  const int measure = remoteness(metric, offset);
  return metric == Metric::kChebyshev ? measure : static_cast<int>(std::ceil(std::sqrt(measure)));
}

// The distances from `min` to `max`, both included.
struct Ring {
  int min = 0;
  int max = 0;

  [[nodiscard]] bool holds(Metric metric, Cell offset) const {
    const int measure = remoteness(metric, offset);
    return measure <= remoteness_of_range(metric, max) && measure > remoteness_of_range(metric, min - 1);
  }
};

// Of a step to a neighbour.
inline Direction direction_of_step(Cell step) {
  using enum Direction;
  static constexpr std::array kRowByRow{kNw, kN, kNe, kW, kN, kE, kSw, kS, kSe};
  return kRowByRow[3 * step.y + step.x + 4];
}

// The compass direction nearest in angle to a non-zero offset.
inline Direction direction_of(Cell offset) {
  // An axis is within 22.5° exactly when |dx| + |dy| < √2 times the offset along it.
  const int sum_squared = rook_steps(offset) * rook_steps(offset);
  return direction_of_step(cell_at(sum_squared < 2 * offset.y * offset.y ? 0 : sign(offset.x),
                                   sum_squared < 2 * offset.x * offset.x ? 0 : sign(offset.y)));
}

}  // namespace sandtable
