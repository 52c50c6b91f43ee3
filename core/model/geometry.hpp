#pragma once

#include <algorithm>
#include <array>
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

// Row by row.
constexpr int reading_order(Cell cell) { return cell.y * 2 * limits::kMapSide + cell.x; }

// A range that no map outgrows, and that is safe to square.
inline constexpr int kEverywhere = 2 * limits::kMapSide + 2;
constexpr int as_range(int64_t stat) { return static_cast<int>(std::min<int64_t>(stat, kEverywhere)); }

enum class Metric : uint8_t { kChebyshev, kEuclidean };

enum class Direction : uint8_t { kN, kNe, kE, kSe, kS, kSw, kW, kNw };
inline constexpr std::array<std::string_view, 8> kDirectionNames{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
inline constexpr std::array<Cell, 8> kCompass{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Cell offset_of(Direction direction) { return kCompass[std::to_underlying(direction)]; }
constexpr std::string_view name_of(Direction direction) { return kDirectionNames[std::to_underlying(direction)]; }

// Clockwise, in eighths of a turn.
constexpr Direction turned(Direction direction, int eighths) {
  return static_cast<Direction>((std::to_underlying(direction) + eighths) & 7);
}

}  // namespace sandtable
