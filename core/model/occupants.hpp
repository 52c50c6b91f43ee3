#pragma once

#include <cstring>
#include <memory>
#include <vector>

#include "core/model/geometry.hpp"
#include "core/model/warm.hpp"

namespace sandtable {

// Who stands in each taken cell. The map is cut into tiles of four cells by four. The first unit in a tile goes in a
// table small enough to stay in the cache, so that a thin crowd never touches the large table that holds the rest.
class Occupants {
 public:
  Occupants() = default;
  Occupants(int width, int height) { resize(width, height); }

  // Nobody is left.
  void resize(int width, int height) {
    tiles_across_ = static_cast<uint32_t>(width + 3) / 4;
    const size_t tiles = size_t{tiles_across_} * static_cast<size_t>((height + 3) / 4);
    if (tiles != firsts_.size()) others_ = std::make_unique_for_overwrite<Tile[]>(tiles);
    firsts_.assign(tiles, kVacant);
  }

  // For a small map that is quicker than putting everybody in again. Tells whether it is one.
  bool copy_if_small(const Occupants& other) {
    constexpr size_t kFewTiles = 64;
    const size_t tiles = other.firsts_.size();
    if (tiles == 0 || tiles > kFewTiles) return false;
    if (tiles != firsts_.size()) others_ = std::make_unique_for_overwrite<Tile[]>(tiles);
    tiles_across_ = other.tiles_across_;
    firsts_ = other.firsts_;
    std::memcpy(others_.get(), other.others_.get(), tiles * sizeof(Tile));
    return true;
  }

  [[nodiscard]] UnitIndex at(Cell cell) const { return entry_of(cell) >> kTagBits; }

  void put(Cell cell, UnitIndex unit) {
    Entry& first = firsts_[tile_of(cell)];
    const bool room = first == kVacant || is_for(first, cell);
    *(room ? &first : &other(cell)) = unit << kTagBits | tag_of(cell);
  }

  void clear(Cell cell) {
    Entry& first = firsts_[tile_of(cell)];
    first = is_for(first, cell) ? kVacant : first;
  }

  // To a free cell, or to the same one.
  [[gnu::always_inline]] void move(Cell from, Cell to, UnitIndex unit) {
    Entry& left = firsts_[tile_of(from)];
    Entry& first = firsts_[tile_of(to)];
    Entry& spare = other(to);
    left = is_for(left, from) ? kVacant : left;
    *(first == kVacant ? &first : &spare) = unit << kTagBits | tag_of(to);
  }

  void warm_first(Cell cell) const { warm(&firsts_[tile_of(cell)]); }
  void warm_tile(Cell cell) const {
    warm_first(cell);
    warm(&others_[tile_of(cell)]);
  }

 private:
  // A unit, above a tag that names its cell within the tile.
  using Entry = uint32_t;
  static constexpr Entry kVacant = 0;
  static constexpr int kTagBits = 5;
  static_assert(limits::kUnitsEver <= 1U << (32 - kTagBits));

  struct alignas(64) Tile {
    std::array<Entry, 16> entries;
  };

  static uint32_t place_of(Cell cell) { return (cell.y & 3U) * 4 + (cell.x & 3U); }
  static uint32_t tag_of(Cell cell) { return 16 + place_of(cell); }
  static bool is_for(Entry entry, Cell cell) { return entry % (1U << kTagBits) == tag_of(cell); }

  [[nodiscard]] uint32_t tile_of(Cell cell) const {
    return static_cast<uint32_t>(cell.y) / 4 * tiles_across_ + static_cast<uint32_t>(cell.x) / 4;
  }
  [[nodiscard]] Entry& other(Cell cell) const { return others_[tile_of(cell)].entries[place_of(cell)]; }
  [[nodiscard]] const Entry& entry_of(Cell cell) const {
    const Entry& first = firsts_[tile_of(cell)];
    return *(is_for(first, cell) ? &first : &other(cell));
  }

  uint32_t tiles_across_ = 0;
  std::vector<Entry> firsts_;
  // Never initialised and never cleared: only taken cells are read, so a vast empty map costs little memory.
  std::unique_ptr<Tile[]> others_;
};

}  // namespace sandtable
