#pragma once

#include <bit>
#include <cstring>
#include <vector>

#include "core/model/occupants.hpp"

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
  [[nodiscard]] UnitIndex occupant(Cell cell) const { return occupants_.at(cell); }
  [[nodiscard]] UnitIndex at(Cell cell) const { return contains(cell) && taken(cell) ? occupant(cell) : kNobody; }

  void put(Cell cell, UnitIndex unit) {
    words_[bit(cell) / 64] |= uint64_t{1} << bit(cell) % 64;
    occupants_.put(cell, unit);
  }
  void clear(Cell cell) {
    words_[bit(cell) / 64] &= ~(uint64_t{1} << bit(cell) % 64);
    occupants_.clear(cell);
  }

  // To a free cell, or to the same one.
  [[gnu::always_inline]] void move(Cell from, Cell to, UnitIndex unit) {
    const uint32_t left = bit(from);
    const uint32_t entered = bit(to);
    uint64_t* const words = words_.data();
    words[left / 64] &= ~(uint64_t{1} << left % 64);
    words[entered / 64] |= uint64_t{1} << entered % 64;
    occupants_.move(from, to, unit);
  }

  // Bit i tells whether (from.x + i, from.y) is taken, for i below `count`.
  [[nodiscard]] uint64_t row(Cell from, int count) const {
    return load(byte_of(from)) >> bit(from) % 8 & ((uint64_t{1} << count) - 1);
  }

  // Calls visit(bits) with what row() gives for so many rows, from the top.
  template <typename Visit>
  void for_each_row(Cell corner, int width, int height, Visit visit) const {
    const std::byte* start = byte_of(corner);
    const uint32_t shift = bit(corner) % 8;
    const uint64_t mask = (uint64_t{1} << width) - 1;
    const size_t step = row_bytes();
    for (; height > 0; --height, start += step) visit(load(start) >> shift & mask);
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

  // The same for the square round a cell.
  template <typename Visit>
  void for_each_taken_near(Cell centre, int radius, Visit visit) const {
    if (radius > kRadiusInAWord || !contains(centre)) {
      for_each_taken(nearest_cell({centre.x - radius, centre.y - radius}),
                     nearest_cell({centre.x + radius, centre.y + radius}), visit);
      return;
    }
    for_each_taken_in_square(centre - cell_at(radius, radius), 2 * radius + 1, 2 * radius + 1, visit);
  }

  // The same for at most eight cells by eight. With a byte for each row there is one loop of unforeseeable length.
  template <typename Visit>
  [[gnu::always_inline]] void for_each_taken_in_square(Cell corner, int width, int height, Visit visit) const {
    uint64_t square = 0;
    int shift = -8;
    for_each_row(corner, width, height, [&](uint64_t bits) { square |= bits << (shift += 8); });
    for (; square != 0; square &= square - 1) {
      visit(corner + cell_at(std::countr_zero(square) % 8, std::countr_zero(square) / 8));
    }
  }

  // Whether any other cell is taken in the square round `centre`, for a radius from 1 to kMargin.
  [[gnu::always_inline, nodiscard]] bool any_near(Cell centre, int radius) const {
    const uint32_t left = bit(centre) - static_cast<uint32_t>(radius);
    const std::byte* above = bytes() + left / 8;
    const std::byte* below = above;
    uint64_t bits = load(above) & ~(uint64_t{1} << (left % 8 + radius));
    const auto widen = [&] { return bits |= load(above -= row_bytes()) | load(below += row_bytes()); };
    widen();
    if (radius > 1) {
      // Reading too many rows costs less than a loop whose length cannot be predicted.
      const std::array within{widen(), widen(), widen(), widen()};
      bits = within[std::min(radius, 5) - 2];
      for (int dy = 6; dy <= radius; ++dy) widen();
    }
    return (bits >> left % 8 & ((uint64_t{2} << 2 * radius) - 1)) != 0;
  }

  void warm_cell(Cell cell) const {
    warm(byte_of(cell));
    occupants_.warm_tile(cell);
  }
  void warm_round(Cell cell) const {
    warm(byte_of(cell) - row_bytes());
    warm(byte_of(cell));
    warm(byte_of(cell) + row_bytes());
    occupants_.warm_first(cell);
  }
  // The corners of the square touch every tile that it lies in.
  void warm_occupants_round(Cell cell) const {
    for (const int dy : {-1, 1}) {
      for (const int dx : {-1, 1}) occupants_.warm_tile(nearest_cell({cell.x + dx, cell.y + dy}));
    }
  }

 private:
  static constexpr int kRadiusInAWord = 3;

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
  [[nodiscard]] const std::byte* bytes() const { return reinterpret_cast<const std::byte*>(words_.data()); }
  [[nodiscard]] const std::byte* byte_of(Cell cell) const { return bytes() + bit(cell) / 8; }
  [[nodiscard]] size_t row_bytes() const { return static_cast<uint32_t>(stride_) / 8; }

  int width_ = 0;
  int height_ = 0;
  int stride_ = 0;
  std::vector<uint64_t> words_;
  Occupants occupants_;
};

}  // namespace sandtable
