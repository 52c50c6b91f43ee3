#include "core/model/board.hpp"

namespace sandtable {

Board::Board(int width, int height)
    : width_(width),
      height_(height),
      stride_((width + 2 * kMargin + 7) / 8 * 8),
      words_(static_cast<size_t>(stride_) * static_cast<size_t>(height + 2 * kMargin) / 64 + 2),
      occupants_(width, height) {}

Board& Board::operator=(const Board& other) {
  if (this == &other) return *this;
  width_ = other.width_;
  height_ = other.height_;
  stride_ = other.stride_;
  words_ = other.words_;
  occupants_.resize(width_, height_);
  for_each_taken({}, cell_at(width_ - 1, height_ - 1), [&](Cell cell) { occupants_.put(cell, other.occupant(cell)); });
  return *this;
}

}  // namespace sandtable
