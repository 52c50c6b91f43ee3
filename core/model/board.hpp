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
  [[nodiscard]] UnitIndex occupant(Cell cell) const { return occupants_[slot(cell)]; }
  [[nodiscard]] UnitIndex at(Cell cell) const { return contains(cell) && taken(cell) ? occupant(cell) : kNobody; }

  void put(Cell cell, UnitIndex unit) {
    words_[bit(cell) / 64] |= uint64_t{1} << bit(cell) % 64;
    occupants_[slot(cell)] = unit;
  }
  void clear(Cell cell) { words_[bit(cell) / 64] &= ~(uint64_t{1} << bit(cell) % 64); }

  // Bit i tells whether (from.x + i, from.y) is taken, for i below `count`.
  [[nodiscard]] uint64_t row(Cell from, int count) const {
    static_assert(std::endian::native == std::endian::little);
    uint64_t bits = 0;
    std::memcpy(&bits, byte_of(from), sizeof bits);
    return bits >> bit(from) % 8 & ((uint64_t{1} << count) - 1);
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

  void prefetch(Cell cell) const {
    for (int dy = -1; dy <= 1; ++dy) __builtin_prefetch(byte_of(cell_at(cell.x, cell.y + dy)));
  }
  void prefetch_occupant(Cell cell) const { __builtin_prefetch(&occupants_[slot(cell)]); }

 private:
  // Cells side by side, with the margin, so that a range query needs no bounds.
  [[nodiscard]] uint32_t bit(Cell cell) const {
    return static_cast<uint32_t>((cell.y + kMargin) * stride_ + cell.x + kMargin);
  }
  [[nodiscard]] uint32_t slot(Cell cell) const { return static_cast<uint32_t>(cell.y * width_ + cell.x); }
  [[nodiscard]] const std::byte* byte_of(Cell cell) const {
    return reinterpret_cast<const std::byte*>(words_.data()) + bit(cell) / 8;
  }
  [[nodiscard]] size_t area() const { return static_cast<size_t>(width_) * static_cast<size_t>(height_); }

  int width_ = 0;
  int height_ = 0;
  int stride_ = 0;
  std::vector<uint64_t> words_;
  // Never initialised and never cleared: only taken cells are read, so a vast empty map costs no memory.
  std::unique_ptr<UnitIndex[]> occupants_;  // NOLINT(modernize-avoid-c-arrays)
};

}  // namespace sandtable
