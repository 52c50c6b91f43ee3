#include "core/space/roads.hpp"

#include <queue>
#include <unordered_map>

namespace sandtable {

// The map is cut into square districts, and each district into the pieces that hang together within it. A long way
// goes from piece to piece, so the legs between pieces serve every goal.
class Roads {
 public:
  Roads(const Battle& battle, Travel travel, int side)
      : whole_{{}, cell_at(battle.board.width() - 1, battle.board.height() - 1)},
        travel_(travel),
        gait_(gait_of(battle)),
        side_(side),
        piece_of_(whole_.area(), kClosed) {
    whole_.for_each([&](Cell cell) {
      if (piece_at(cell) == kClosed && battle.ground.bears(cell, travel)) add_piece(battle.ground, cell);
    });
    link_pieces();
  }

  [[nodiscard]] bool serves(const Battle& battle, Travel travel, int side) const {
    return travel == travel_ && side == side_ && gait_of(battle).diagonal == gait_.diagonal;
  }

  [[nodiscard]] bool joins(Cell from, Cell to) const {
    return piece_at(from) != kClosed && piece_at(to) != kClosed &&
           pieces_[piece_at(from)].land == pieces_[piece_at(to)].land;
  }

  const std::shared_ptr<const Reach>& leg(const Battle& battle, Cell from, Cell goal) {
    if (cells_kept_ > kMostCellsKept) forget();
    const uint32_t piece = piece_at(from);
    const bool last = piece == piece_at(goal);
    const uint32_t next = last ? piece : onward_to(piece_at(goal))[piece];
    const uint64_t key = last ? whole_.place_of(goal) : uint64_t{piece + 1} << 32 | next;
    std::shared_ptr<const Reach>& chart = legs_[key];
    if (chart != nullptr) return chart;
    const Region region = district_of(from).grown(battle.board, 1);
    std::vector<Cell> ends{goal};
    if (!last) {
      ends.clear();
      region.for_each([&](Cell cell) {
        if (piece_at(cell) == next) ends.push_back(cell);
      });
    }
    chart = std::make_shared<const Reach>(region, ends, Reach::kAnyCost, gait_, [&](Cell cell) {
      return piece_at(cell) == piece ? burden_of(battle.ground.going(cell), travel_) : 0;
    });
    cells_kept_ += region.area();
    return chart;
  }

  static constexpr size_t kMostCellsKept = size_t{1} << 25;

 private:
  static constexpr uint32_t kClosed = std::numeric_limits<uint32_t>::max();

  struct Piece {
    Cell middle;
    uint32_t burden = 0;      // of its average cell, in sixteenths
    uint32_t land = kClosed;  // the same for all pieces that are joined
    uint32_t first_link = 0;
  };

  [[nodiscard]] uint32_t piece_at(Cell cell) const { return piece_of_[whole_.place_of(cell)]; }

  [[nodiscard]] Region district_of(Cell cell) const {
    const Cell first = cell_at(cell.x / side_ * side_, cell.y / side_ * side_);
    return {first, cell_at(std::min<int>(first.x + side_ - 1, whole_.last.x),
                           std::min<int>(first.y + side_ - 1, whole_.last.y))};
  }

  void add_piece(const Ground& ground, Cell seed) {
    const Region district = district_of(seed);
    const auto piece = static_cast<uint32_t>(pieces_.size());
    std::array<int64_t, 4> sums{};
    auto& [cells, across, down, burden] = sums;
    piece_of_[whole_.place_of(seed)] = piece;
    for (std::vector<Cell> pending{seed}; !pending.empty();) {
      const Cell cell = pending.back();
      pending.pop_back();
      sums = {cells + 1, across + cell.x, down + cell.y, burden + burden_of(ground.going(cell), travel_)};
      gait_.for_each_neighbour(cell, [&](Cell next) {
        if (!district.contains(next) || piece_at(next) != kClosed || !ground.bears(next, travel_)) return;
        piece_of_[whole_.place_of(next)] = piece;
        pending.push_back(next);
      });
    }
    pieces_.push_back({cell_at(static_cast<int>(across / cells), static_cast<int>(down / cells)),
                       static_cast<uint32_t>(16 * burden / cells)});
  }

  void link_pieces() {
    const auto link_round = [&](Cell cell) {
      gait_.for_each_neighbour(cell, [&](Cell next) {
        if (!whole_.contains(next) || piece_at(next) == kClosed || piece_at(cell) == kClosed) return;
        if (piece_at(next) == piece_at(cell)) return;
        links_.emplace_back(piece_at(cell), piece_at(next));
        links_.emplace_back(piece_at(next), piece_at(cell));
      });
    };
    for (int border = side_; border < limits::kMapSide; border += side_) {
      for (int y = 0; border <= whole_.last.x && y <= whole_.last.y; ++y) link_round(cell_at(border, y));
      for (int x = 0; border <= whole_.last.y && x <= whole_.last.x; ++x) link_round(cell_at(x, border));
    }
    std::ranges::sort(links_);
    links_.erase(std::ranges::unique(links_).begin(), links_.end());
    for (size_t link = links_.size(); link-- > 0;) pieces_[links_[link].first].first_link = static_cast<uint32_t>(link);
    for (uint32_t first = 0; first < pieces_.size(); ++first) {
      if (pieces_[first].land != kClosed) continue;
      pieces_[first].land = first;
      for (std::vector<uint32_t> pending{first}; !pending.empty();) {
        const uint32_t piece = pending.back();
        pending.pop_back();
        for_each_link(piece, [&](uint32_t next) {
          if (std::exchange(pieces_[next].land, first) == kClosed) pending.push_back(next);
        });
      }
    }
  }

  template <typename Visit>
  void for_each_link(uint32_t piece, Visit visit) const {
    for (size_t link = pieces_[piece].first_link; link < links_.size() && links_[link].first == piece; ++link)
      visit(links_[link].second);
  }

  // For each piece, the next on its way to this one.
  const std::vector<uint32_t>& onward_to(uint32_t goal) {
    std::vector<uint32_t>& onward = onward_[goal];
    if (!onward.empty()) return onward;
    onward.resize(pieces_.size());
    cells_kept_ += onward.size();
    std::vector<uint64_t> costs(pieces_.size(), std::numeric_limits<uint64_t>::max());
    using Entry = std::pair<uint64_t, uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> pending;
    for (pending.emplace(costs[goal] = 0, goal); !pending.empty();) {
      const uint64_t cost = pending.top().first;
      const uint32_t piece = pending.top().second;
      pending.pop();
      if (cost != costs[piece]) continue;
      for_each_link(piece, [&](uint32_t next) {
        // A little for each step aside keeps a way from zigzagging where that is as short.
        const Cell offset = pieces_[next].middle - pieces_[piece].middle;
        const uint64_t length = static_cast<uint32_t>(8 * gait_.steps(offset) + rook_steps(offset) + 1);
        const uint64_t further = cost + length * (pieces_[next].burden + pieces_[piece].burden);
        if (further >= costs[next]) return;
        onward[next] = piece;
        pending.emplace(costs[next] = further, next);
      });
    }
    return onward;
  }

  void forget() {
    legs_.clear();
    onward_.clear();
    cells_kept_ = 0;
  }

  Region whole_;
  Travel travel_;
  Gait gait_;
  int side_;
  std::vector<uint32_t> piece_of_;
  std::vector<Piece> pieces_;
  std::vector<std::pair<uint32_t, uint32_t>> links_;
  std::unordered_map<uint32_t, std::vector<uint32_t>> onward_;
  std::unordered_map<uint64_t, std::shared_ptr<const Reach>> legs_;
  size_t cells_kept_ = 0;
};

namespace {

constexpr int kLeastDistrict = 16;
constexpr int kDistrictsInARow = 32;

int district_side(const Battle& battle, Quest quest) {
  const int longer = std::max(battle.board.width(), battle.board.height());
  const auto area = static_cast<uint64_t>(battle.board.width() + 2) * static_cast<uint64_t>(battle.board.height() + 2);
  const bool whole =
      quest == Quest::kFixed ? area * battle.units.size() <= Roads::kMostCellsKept : longer <= 2 * kLeastDistrict;
  return whole ? longer : std::max(kLeastDistrict, longer / kDistrictsInARow);
}

// The caller holds the surveys' mutex.
Roads& roads_of(const Battle& battle, Travel travel, Quest quest) {
  const int side = district_side(battle, quest);
  std::vector<std::shared_ptr<Roads>>& all = battle.ground.surveys().roads;
  for (const std::shared_ptr<Roads>& roads : all) {
    if (roads->serves(battle, travel, side)) return *roads;
  }
  return *all.emplace_back(std::make_shared<Roads>(battle, travel, side));
}

}  // namespace

bool connected(const Battle& battle, Travel travel, Cell from, Cell to) {
  const std::scoped_lock lock(battle.ground.surveys().mutex);
  return roads_of(battle, travel, Quest::kFleeting).joins(from, to);
}

const Reach* leg_toward(const Battle& battle, Travel travel, Cell from, Cell goal, Quest quest) {
  const std::scoped_lock lock(battle.ground.surveys().mutex);
  Roads& roads = roads_of(battle, travel, quest);
  if (!roads.joins(from, goal)) return nullptr;
  return (battle.atlas.leg = roads.leg(battle, from, goal)).get();
}

}  // namespace sandtable
