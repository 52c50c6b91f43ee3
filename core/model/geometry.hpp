#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string_view>

#include "core/model/basics.hpp"

namespace sandtable {

struct Cell {
  int16_t x = 0;
  int16_t y = 0;

  bool operator==(const Cell&) const = default;
};

// Coordinates as typed, which may lie far off the map.
struct Point {
  int32_t x = 0;
  int32_t y = 0;

  bool operator==(const Point&) const = default;
};

constexpr Cell cell_at(int x, int y) { return {static_cast<int16_t>(x), static_cast<int16_t>(y)}; }
constexpr Cell as_cell(Point point) { return cell_at(point.x, point.y); }
constexpr Point as_point(Cell cell) { return {cell.x, cell.y}; }
constexpr Cell operator+(Cell a, Cell b) { return cell_at(a.x + b.x, a.y + b.y); }
constexpr Cell operator-(Cell a, Cell b) { return cell_at(a.x - b.x, a.y - b.y); }
constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

// Cells compare row by row wherever a tie has to be broken.
constexpr int reading_order(Cell cell) { return cell.y * 2 * limits::kMapSide + cell.x; }

inline int king_steps(Cell offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }
inline int rook_steps(Cell offset) { return std::abs(offset.x) + std::abs(offset.y); }
constexpr int squared_length(Cell offset) { return offset.x * offset.x + offset.y * offset.y; }

// A range that no map outgrows, and that is safe to square.
inline constexpr int kEverywhere = 2 * limits::kMapSide + 2;
constexpr int as_range(int64_t stat) { return static_cast<int>(std::min<int64_t>(stat, kEverywhere)); }

enum class Metric : uint8_t { kChebyshev, kEuclidean };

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

enum class Direction : uint8_t { kN, kNe, kE, kSe, kS, kSw, kW, kNw };
inline constexpr std::array<std::string_view, 8> kDirectionNames{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
inline constexpr std::array<Cell, 8> kCompass{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Cell offset_of(Direction direction) { return kCompass[std::to_underlying(direction)]; }
constexpr std::string_view name_of(Direction direction) { return kDirectionNames[std::to_underlying(direction)]; }

// Clockwise, in eighths of a turn.
constexpr Direction turned(Direction direction, int eighths) {
  return static_cast<Direction>((std::to_underlying(direction) + eighths) & 7);
}

// The compass direction nearest in angle to a non-zero offset.
inline Direction direction_of(Cell offset) {
  // An axis is within 22.5° exactly when |dx| + |dy| < √2 times the offset along it.
  const int sum_squared = rook_steps(offset) * rook_steps(offset);
  const Cell step = cell_at(sum_squared < 2 * offset.y * offset.y ? 0 : sign(offset.x),
                            sum_squared < 2 * offset.x * offset.x ? 0 : sign(offset.y));
  return static_cast<Direction>((std::ranges::find(kCompass, step) - kCompass.begin()) & 7);
}

}  // namespace sandtable
