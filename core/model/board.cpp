#include "core/model/board.hpp"

namespace sandtable {
namespace {

constexpr size_t kCellsWorthOneCopy = 1024;

auto uninitialised_cells(size_t count) {
  return std::make_unique_for_overwrite<UnitIndex[]>(count);  // NOLINT(modernize-avoid-c-arrays)
}

}  // namespace

Board::Board(int width, int height)
    : width_(width),
      height_(height),
      stride_((width + 2 * kMargin + 7) / 8 * 8),
      words_(static_cast<size_t>(stride_) * static_cast<size_t>(height + 2 * kMargin) / 64 + 2),
      occupants_(uninitialised_cells(area())) {}

Board& Board::operator=(const Board& other) {
  if (this == &other) return *this;
  if (!occupants_ || area() != other.area()) occupants_ = uninitialised_cells(other.area());
  width_ = other.width_;
  height_ = other.height_;
  stride_ = other.stride_;
  words_ = other.words_;
  if (area() > kCellsWorthOneCopy) {
    for_each_taken({}, cell_at(width_ - 1, height_ - 1), [&](Cell cell) { put(cell, other.occupant(cell)); });
  } else if (exists()) {
    std::memcpy(occupants_.get(), other.occupants_.get(), area() * sizeof(UnitIndex));
  }
  return *this;
}

}  // namespace sandtable
