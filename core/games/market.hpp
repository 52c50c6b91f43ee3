#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/battle.hpp"

namespace sandtable {

// One unit or one squad, as it is sold.
struct Ware {
  TypeIndex type = 0;
  uint32_t members = 1;
  uint64_t price = 0;
  bool ranged = false;  // so it stands behind the rest
  bool sails = false;
};

// How many there are of each ware.
using Army = std::vector<uint32_t>;

// What can be bought for a battle, and where it then stands. Prices follow the catalog's costs.
class Market {
 public:
  // `field` has the map, and nobody in the western camp.
  explicit Market(Battle field);

  [[nodiscard]] const Battle& field() const { return field_; }
  [[nodiscard]] const std::vector<Ware>& wares() const { return wares_; }
  [[nodiscard]] Army nobody() const { return Army(wares_.size()); }
  [[nodiscard]] uint64_t worth(const Army& army) const;
  // Whether both the budget and the camp, or the berths, have room for one more of a ware.
  [[nodiscard]] bool can_add(const Army& army, size_t ware, uint64_t budget) const;

  // At random, with every other one ranged, until there are so many or nothing more can be added.
  [[nodiscard]] Army draft(uint32_t units, uint64_t budget, Random& random) const;
  // Of several drafts, the one that leaves least of the budget.
  [[nodiscard]] Army spend(uint64_t budget, Random& random) const;

  enum class Camp : uint8_t { kWest, kEast };
  // SPAWN lines: for blue in the west, and for red in the same cells turned half round.
  [[nodiscard]] std::string deployed(const Army& army, Camp camp) const;

 private:
  void find_berths();
  void stock();

  Battle field_;
  std::vector<Ware> wares_;
  std::vector<Cell> camp_;    // the front rank first, and each rank from its middle
  std::vector<Cell> berths_;  // for ships, the farthest from the enemy first
};

}  // namespace sandtable
