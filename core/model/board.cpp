#include "core/model/board.hpp"

namespace sandtable {
namespace {

constexpr size_t kTilesWorthOneCopy = 64;

}  // namespace

Board::Board(int width, int height)
    : width_(width),
      height_(height),
      stride_((width + 2 * kMargin + 7) / 8 * 8),
      tiles_across_(static_cast<uint32_t>(width + 3) / 4),
      words_(static_cast<size_t>(stride_) * static_cast<size_t>(height + 2 * kMargin) / 64 + 2),
      tiles_(std::make_unique_for_overwrite<Tile[]>(tile_count())) {}

Board& Board::operator=(const Board& other) {
  if (this == &other) return *this;
  if (!tiles_ || tile_count() != other.tile_count())
    tiles_ = std::make_unique_for_overwrite<Tile[]>(other.tile_count());
  width_ = other.width_;
  height_ = other.height_;
  stride_ = other.stride_;
  tiles_across_ = other.tiles_across_;
  words_ = other.words_;
  if (tile_count() > kTilesWorthOneCopy) {
    for_each_taken({}, cell_at(width_ - 1, height_ - 1), [&](Cell cell) { put(cell, other.occupant(cell)); });
  } else if (exists()) {
    std::memcpy(tiles_.get(), other.tiles_.get(), tile_count() * sizeof(Tile));
  }
  return *this;
}

}  // namespace sandtable
