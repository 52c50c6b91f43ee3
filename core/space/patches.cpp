#include "core/space/patches.hpp"

#include "core/model/dice.hpp"

namespace sandtable {
namespace {

constexpr int64_t kOne = 1 << 12;

// Random heights at the corners of squares of this side, eased between them; from 0 to below kOne.
int64_t swell_at(Cell cell, int side, uint64_t seed) {
  const auto corner = [&](int right, int down) {
    const auto place = static_cast<uint64_t>(reading_order(cell_at(cell.x / side + right, cell.y / side + down)));
    return static_cast<int64_t>(Random(seed + (place << 32)).next() % kOne);
  };
  const auto eased = [&](int64_t from, int64_t to, int along) {
    const int64_t part = along % side * kOne / side;
    return from + (to - from) * (part * part * (3 * kOne - 2 * part) / (kOne * kOne)) / kOne;
  };
  return eased(eased(corner(0, 0), corner(1, 0), cell.x), eased(corner(0, 1), corner(1, 1), cell.x), cell.y);
}

}  // namespace

// The lowest cells of a rolling landscape are covered.
void Patches::scatter(const std::function<bool(Cell)>& may_cover, const std::function<void(Cell)>& cover) const {
  constexpr uint16_t kSpared = 0xffff;
  // Two swells, out of step with each other and with the map's corner, hide their squares.
  const auto height_at = [&](Cell cell) {
    const Cell shift = cell_at(static_cast<int>(seed % 61), static_cast<int>(seed % 67));
    return 3 * swell_at(cell + shift, size, seed) + swell_at(cell + shift + shift, std::max(size * 2 / 5, 1), ~seed);
  };
  std::vector<uint16_t> heights(region.area(), kSpared);
  std::vector<uint32_t> cells_of_height(8 * kOne);
  region.for_each([&](Cell cell) {
    const Cell twin = mirrored ? region.first + region.last - cell : cell;
    if (!may_cover(cell) || !may_cover(twin)) return;
    const auto height = static_cast<uint16_t>(height_at(cell) + (mirrored ? height_at(twin) : 0));
    heights[region.place_of(cell)] = height;
    ++cells_of_height[height];
  });
  const uint64_t wanted = (uint64_t{region.area()} * percent + 50) / 100;
  size_t waterline = 0;
  for (uint64_t covered = 0; covered < wanted && waterline < cells_of_height.size(); ++waterline)
    covered += cells_of_height[waterline];
  region.for_each([&](Cell cell) {
    if (heights[region.place_of(cell)] < waterline) cover(cell);
  });
}

}  // namespace sandtable
