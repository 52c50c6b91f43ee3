#include "core/games/market.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/catalog/catalog.hpp"
#include "core/games/countryside.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kFirstRedId = 101;
constexpr uint32_t kUsualSquad = 10;

std::string spawn_line(const Battle& field, const Ware& ware, size_t number, Cell cell, bool east) {
  if (east) cell = cell_at(field.board.width() - 1, field.board.height() - 1) - cell;
  std::string line = "SPAWN " + field.catalog->types[ware.type].name + ' ' +
                     std::to_string(number + (east ? kFirstRedId : 1)) + ' ' + std::to_string(cell.x) + ' ' +
                     std::to_string(cell.y) + (east ? " team=red" : " team=blue");
  if (field.fields_designs()) line += " count=" + std::to_string(ware.members);
  return line + (field.turn_based() ? "\n" : " order=advance\n");
}

}  // namespace

Market::Market(Battle field) : field_(std::move(field)) {
  stock();
  const int rows = field_.board.height();
  for (int x = std::min(kCampDepth, field_.board.width()) - 1; x >= 0; --x) {
    for (int place = 0; place < rows && camp_.size() + 1 < kFirstRedId; ++place) {
      const Cell cell = cell_at(x, rows / 2 + (place % 2 == 0 ? place / 2 : -(place + 1) / 2));
      if (field_.board.free(cell) && field_.ground.bears(cell, Travel::kWalk)) camp_.push_back(cell);
    }
  }
}

// Every squad costs about as much as ten members of the middling design. Ships stay out, since they could not reach
// the enemy, and so does whatever is too dear for even one to be had at that price.
void Market::stock() {
  std::vector<uint32_t> costs;
  const std::vector<UnitType>& types = field_.catalog->types.items;
  for (size_t index = 0; index < types.size(); ++index) {
    const UnitType& type = types[index];
    if (type.squad() != field_.fields_designs() || type.travel == Travel::kSail || type.cost == 0) continue;
    const bool ranged = type.squad() ? type.stats[Stat::kShootRange] != 0
                                     : type.stats[Stat::kRange] != 0 || type.stats[Stat::kMaxMana] != 0;
    wares_.push_back({.type = static_cast<TypeIndex>(index), .price = type.cost, .ranged = ranged});
    costs.insert(std::ranges::upper_bound(costs, type.cost), type.cost);
  }
  if (!field_.fields_designs() || costs.empty()) return;
  const uint64_t lot = uint64_t{kUsualSquad} * costs[costs.size() / 2];
  std::erase_if(wares_, [&](const Ware& ware) { return ware.price > lot; });
  for (Ware& ware : wares_) {
    ware.members = static_cast<uint32_t>(std::min<uint64_t>((lot + ware.price / 2) / ware.price, limits::kTypedNumber));
    ware.price *= ware.members;
  }
}

uint64_t Market::worth(const Army& army) const {
  uint64_t sum = 0;
  for (size_t ware = 0; ware < wares_.size(); ++ware) sum += army[ware] * wares_[ware].price;
  return sum;
}

bool Market::can_add(const Army& army, size_t ware, uint64_t budget) const {
  return worth(army) + wares_[ware].price <= budget &&
         std::accumulate(army.begin(), army.end(), size_t{0}) < camp_.size();
}

Army Market::draft(uint32_t units, uint64_t budget, Random& random) const {
  Army army = nobody();
  for (uint32_t drafted = 0; drafted < units; ++drafted) {
    std::vector<size_t> choice;
    for (const bool ranged : {drafted % 2 != 0, drafted % 2 == 0}) {
      const bool wanted = choice.empty();
      for (size_t ware = 0; wanted && ware < wares_.size(); ++ware) {
        if (wares_[ware].ranged == ranged && can_add(army, ware, budget)) choice.push_back(ware);
      }
    }
    if (choice.empty()) break;
    ++army[choice[random.below(static_cast<uint32_t>(choice.size()))]];
  }
  return army;
}

Army Market::spend(uint64_t budget, Random& random) const {
  constexpr int kDrafts = 8;
  Army best = nobody();
  for (int tried = 0; tried < kDrafts; ++tried) {
    Army army = draft(kFirstRedId, budget, random);
    if (worth(army) > worth(best)) best = std::move(army);
  }
  return best;
}

std::string Market::deployed(const Army& army, Camp camp) const {
  std::vector<Cell> left = camp_;
  std::string lines;
  for (const bool ranged : {false, true}) {
    for (size_t index = 0; index < wares_.size(); ++index) {
      const Ware& ware = wares_[index];
      for (uint32_t made = 0; ware.ranged == ranged && made < army[index] && !left.empty(); ++made) {
        auto place = std::ranges::find_if(left, [&](Cell cell) { return !ranged || cell.x < camp_.front().x; });
        if (place == left.end()) place = left.begin();
        lines += spawn_line(field_, ware, camp_.size() - left.size(), *place, camp == Camp::kEast);
        left.erase(place);
      }
    }
  }
  return lines;
}

}  // namespace sandtable
