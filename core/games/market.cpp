#include "core/games/market.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/catalog/catalog.hpp"
#include "core/games/countryside.hpp"
#include "core/space/region.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kFirstRedId = 101;

// A larger map has larger squads, and so a budget that dearer machines fit into.
struct Levy {
  int least_width = 0;
  uint32_t members = 0;  // of the middling design, in a squad
  uint32_t dearest = 0;  // the most squads that one machine may cost: about half an army
};
constexpr std::array<Levy, 3> kLevies{{{23, 40, 6}, {17, 20, 3}, {0, 10, 2}}};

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
  find_berths();
  stock();
  const int rows = field_.board.height();
  for (int x = std::min(kCampDepth, field_.board.width()) - 1; x >= 0; --x) {
    for (int place = 0; place < rows && camp_.size() + 1 < kFirstRedId; ++place) {
      const Cell cell = cell_at(x, rows / 2 + (place % 2 == 0 ? place / 2 : -(place + 1) / 2));
      if (field_.board.free(cell) && field_.ground.bears(cell, Travel::kWalk)) camp_.push_back(cell);
    }
  }
}

// Ships start in the western half of the water that runs through the centre, where both armies and both fleets must
// meet them. A pond will not do.
void Market::find_berths() {
  const Board& board = field_.board;
  const Cell last = cell_at(board.width() - 1, board.height() - 1);
  const Cell centre = cell_at(last.x / 2, last.y / 2);
  const Region whole{{}, last};
  std::vector<bool> seen(whole.area());
  std::vector<Cell> sea;
  const auto reach = [&](Cell cell) {
    if (!board.contains(cell) || !field_.ground.bears(cell, Travel::kSail) || seen[whole.place_of(cell)]) return;
    seen[whole.place_of(cell)] = true;
    sea.push_back(cell);
  };
  reach(centre);
  for (size_t next = 0; next != sea.size();) {
    const Cell from = sea[next++];
    for (const Cell step : {cell_at(-1, 0), cell_at(0, 1), cell_at(0, -1), cell_at(1, 0)}) reach(from + step);
  }
  if (std::ssize(sea) < board.height()) return;
  for (const Cell cell : std::views::reverse(sea)) {
    const bool western = cell.x < centre.x || (cell.x == centre.x && cell.y > centre.y);
    if (western && board.free(cell) && !field_.ground.bears(cell, Travel::kWalk)) berths_.push_back(cell);
  }
}

// Every squad costs about the same, but for one of a single machine that is dearer than that.
void Market::stock() {
  std::vector<uint32_t> costs;
  const std::vector<UnitType>& types = field_.catalog->types.items;
  for (size_t index = 0; index < types.size(); ++index) {
    const UnitType& type = types[index];
    const bool sails = type.travel == Travel::kSail;
    if (type.squad() != field_.fields_designs() || (sails && berths_.empty()) || type.cost == 0) continue;
    const bool ranged = type.squad() ? type.stats[Stat::kShootRange] != 0
                                     : type.stats[Stat::kRange] != 0 || type.stats[Stat::kMaxMana] != 0;
    wares_.push_back({.type = static_cast<TypeIndex>(index), .price = type.cost, .ranged = ranged, .sails = sails});
    if (!sails) costs.insert(std::ranges::upper_bound(costs, type.cost), type.cost);
  }
  if (!field_.fields_designs() || costs.empty()) return;
  const Levy& levy =
      *std::ranges::find_if(kLevies, [&](const Levy& any) { return field_.board.width() >= any.least_width; });
  const uint64_t lot = uint64_t{levy.members} * costs[costs.size() / 2];
  std::erase_if(wares_, [&](const Ware& ware) { return ware.price > lot * levy.dearest; });
  for (Ware& ware : wares_) {
    ware.members =
        static_cast<uint32_t>(std::clamp<uint64_t>((lot + ware.price / 2) / ware.price, 1, limits::kTypedNumber));
    ware.price *= ware.members;
  }
}

uint64_t Market::worth(const Army& army) const {
  uint64_t sum = 0;
  for (size_t ware = 0; ware < wares_.size(); ++ware) sum += army[ware] * wares_[ware].price;
  return sum;
}

bool Market::can_add(const Army& army, size_t ware, uint64_t budget) const {
  size_t all = 0;
  size_t ships = 0;
  for (size_t each = 0; each < wares_.size(); ++each) {
    all += army[each];
    ships += wares_[each].sails ? army[each] : 0;
  }
  return worth(army) + wares_[ware].price <= budget && all < camp_.size() &&
         (!wares_[ware].sails || ships < berths_.size());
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
  std::vector<Cell> ashore = camp_;
  std::vector<Cell> afloat = berths_;
  size_t number = 0;
  std::string lines;
  for (const bool ranged : {false, true}) {
    for (size_t index = 0; index < wares_.size(); ++index) {
      const Ware& ware = wares_[index];
      std::vector<Cell>& left = ware.sails ? afloat : ashore;
      for (uint32_t made = 0; ware.ranged == ranged && made < army[index] && !left.empty(); ++made) {
        auto place =
            std::ranges::find_if(left, [&](Cell cell) { return !ranged || ware.sails || cell.x < camp_.front().x; });
        if (place == left.end()) place = left.begin();
        lines += spawn_line(field_, ware, number++, *place, camp == Camp::kEast);
        left.erase(place);
      }
    }
  }
  return lines;
}

}  // namespace sandtable
