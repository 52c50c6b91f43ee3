#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/model/seldom.hpp"
#include "core/model/stats.hpp"

namespace sandtable {

// The numbers of a unit that are seldom read, beside its record. They are 0, and take no room, until one is written.
class Columns {
 public:
  // How far a unit's true HP falls short of its whole HP after a change of form, in units of 2⁻³² HP.
  static constexpr size_t kHpShortfall = 0;
  // The ticks that a skirmisher has spent on its next step.
  static constexpr size_t kToil = 1;
  static constexpr size_t of(Stat own) { return kToil + 1 + own_index(own); }

  // It may end early, where the rest is 0.
  [[nodiscard]] std::span<const uint32_t> row(UnitIndex unit) const {
    if (unit * width_ >= cells_.size()) return {};
    return std::span(cells_).subspan(unit * width_, width_);
  }

  [[nodiscard]] uint32_t get(UnitIndex unit, size_t column) const {
    return column < row(unit).size() ? row(unit)[column] : 0;
  }

  void set(UnitIndex unit, size_t column, uint32_t value) {
    if (value == get(unit, column)) return;
    if (column >= width_) widen(column + 1);
    cells_.resize(std::max(cells_.size(), (unit + 1) * width_));
    cells_[unit * width_ + column] = value;
  }

  void set_row(UnitIndex unit, std::span<const uint32_t> values) {
    for (size_t column = 0; column < values.size(); ++column) set(unit, column, values[column]);
  }

 private:
  void widen(size_t width) {
    const size_t rows = width_ == 0 ? 0 : cells_.size() / width_;
    std::vector<uint32_t> wider(rows * width);
    for (UnitIndex unit = 0; unit < rows; ++unit) std::ranges::copy(row(unit), &wider[unit * width]);
    cells_ = std::move(wider);
    width_ = width;
  }

  SeldomList<uint32_t> cells_;
  size_t width_ = 0;
};

}  // namespace sandtable
