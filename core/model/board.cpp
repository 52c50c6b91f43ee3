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
  if (occupants_.copy_if_small(other.occupants_)) return *this;
  occupants_.resize(width_, height_);
  for (uint32_t word = 0; word < words_.size(); ++word) {
    for (uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
      const auto place = static_cast<int>(64 * word) + std::countr_zero(bits);
      const Cell cell = cell_at(place % stride_ - kMargin, place / stride_ - kMargin);
      occupants_.put(cell, other.occupant(cell));
    }
  }
  return *this;
}

}  // namespace sandtable
