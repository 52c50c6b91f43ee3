#pragma once

#include <bit>
#include <cstring>
#include <memory>
#include <vector>

#include "core/model/geometry.hpp"

namespace sandtable {

// Which cells are taken, as one bit each, and by whom.
class Board {
 public:
  static constexpr int kMargin = 8;    // row() may be asked this far off the map, and finds nobody there
  static constexpr int kRowBits = 56;  // cells that one row() tells about

  Board() = default;
  Board(int width, int height);
  Board(const Board& other) { *this = other; }
  Board& operator=(const Board& other);
  Board(Board&&) = default;
  Board& operator=(Board&&) = default;
  ~Board() = default;

  [[nodiscard]] bool exists() const { return width_ != 0; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width_ && p.y < height_; }
  [[nodiscard]] bool contains(Cell cell) const { return contains(as_point(cell)); }
  [[nodiscard]] Cell nearest_cell(Point p) const {
    return cell_at(std::clamp(p.x, 0, width_ - 1), std::clamp(p.y, 0, height_ - 1));
  }

  [[nodiscard]] bool taken(Cell cell) const { return (words_[bit(cell) / 64] >> bit(cell) % 64 & 1) != 0; }
  [[nodiscard]] bool free(Cell cell) const { return contains(cell) && !taken(cell); }
  // Of a taken cell. Among squads it is the top of the cell's stack.
  [[nodiscard]] UnitIndex occupant(Cell cell) const { return occupant_slot(cell); }
  [[nodiscard]] UnitIndex at(Cell cell) const { return contains(cell) && taken(cell) ? occupant(cell) : kNobody; }

  void put(Cell cell, UnitIndex unit) {
    words_[bit(cell) / 64] |= uint64_t{1} << bit(cell) % 64;
    occupant_slot(cell) = unit;
  }
  void clear(Cell cell) { words_[bit(cell) / 64] &= ~(uint64_t{1} << bit(cell) % 64); }

  // Bit i tells whether (from.x + i, from.y) is taken, for i below `count`.
  [[nodiscard]] uint64_t row(Cell from, int count) const {
    return load(byte_of(from)) >> bit(from) % 8 & ((uint64_t{1} << count) - 1);
  }

  // Row by row, corners included; both corners are on the map.
  template <typename Visit>
  void for_each_taken(Cell first, Cell last, Visit visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; x += kRowBits) {
        for (uint64_t bits = row(cell_at(x, y), std::min(kRowBits, last.x - x + 1)); bits != 0; bits &= bits - 1) {
          visit(cell_at(x + std::countr_zero(bits), y));
        }
      }
    }
  }

  // Whether any other cell is taken in the square round `centre`, for a radius from 1 to kMargin.
  [[nodiscard]] bool any_near(Cell centre, int radius) const {
    const Cell left = cell_at(centre.x - radius, centre.y);
    const std::byte* const middle = byte_of(left);
    const ptrdiff_t row_bytes = stride_ / 8;
    const auto rows_at = [&](ptrdiff_t dy) { return load(middle - dy * row_bytes) | load(middle + dy * row_bytes); };
    uint64_t bits = (load(middle) & ~(uint64_t{1} << (bit(left) % 8 + radius))) | rows_at(1);
    if (radius > 1) {
      // Reading the last row again costs less than a loop whose length cannot be predicted.
      for (int dy = 2; dy <= kMargin; ++dy) bits |= rows_at(std::min(dy, radius));
    }
    return (bits >> bit(left) % 8 & ((uint64_t{2} << 2 * radius) - 1)) != 0;
  }

  // Hints for a cell that will be looked at shortly.
  void prefetch(Cell cell) const {
    for (ptrdiff_t dy = -1; dy <= 1; ++dy) __builtin_prefetch(byte_of(cell) + dy * (stride_ / 8));
  }
  void prefetch_occupant(Cell cell) const { __builtin_prefetch(&occupant_slot(cell)); }

 private:
  // Four cells by four fill a cache line, so neighbours are fetched together.
  struct alignas(64) Tile {
    std::array<UnitIndex, 16> occupants;
  };

  [[nodiscard]] UnitIndex& occupant_slot(Cell cell) const {
    const auto x = static_cast<uint32_t>(cell.x);
    const auto y = static_cast<uint32_t>(cell.y);
    return tiles_[y / 4 * tiles_across_ + x / 4].occupants[y % 4 * 4 + x % 4];
  }
  // Cells side by side, with the margin, so that a range query needs no bounds.
  [[nodiscard]] uint32_t bit(Cell cell) const {
    return static_cast<uint32_t>((cell.y + kMargin) * stride_ + cell.x + kMargin);
  }
  static uint64_t load(const std::byte* bytes) {
    static_assert(std::endian::native == std::endian::little);
    uint64_t bits = 0;
    std::memcpy(&bits, bytes, sizeof bits);
    return bits;
  }
  [[nodiscard]] const std::byte* byte_of(Cell cell) const {
    return reinterpret_cast<const std::byte*>(words_.data()) + bit(cell) / 8;
  }
  [[nodiscard]] size_t tile_count() const { return size_t{tiles_across_} * static_cast<size_t>((height_ + 3) / 4); }

  int width_ = 0;
  int height_ = 0;
  int stride_ = 0;
  uint32_t tiles_across_ = 0;
  std::vector<uint64_t> words_;
  // Never initialised and never cleared: only taken cells are read, so a vast empty map costs no memory.
  std::unique_ptr<Tile[]> tiles_;
};

}  // namespace sandtable
