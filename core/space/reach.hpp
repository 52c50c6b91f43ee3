#pragma once

#include <vector>

#include "core/space/gait.hpp"
#include "core/space/region.hpp"

namespace sandtable {

// What it costs to come to each cell of a region from the nearest of some others, and by which route.
class Reach {
 public:
  static constexpr uint32_t kNoWay = std::numeric_limits<uint32_t>::max();
  static constexpr uint32_t kAnyCost = kNoWay - 3;

  // `toll(cell)` is the cost of entering it: 0 or false where it is closed. The origins need not be open, and one step
  // from them is taken whatever it costs.
  template <typename Toll>
  Reach(Region region, const std::vector<Cell>& origins, uint32_t most, Gait gait, Toll toll) : Reach(region, gait) {
    Frontier frontier;
    for (const Cell origin : origins) {
      costs_[place_of(origin)] = 0;
      frontier.push(0, origin);
    }
    std::vector<Cell> wave;
    while (frontier.take_cheapest(wave, costs_view())) {
      const uint32_t spent = costs_[place_of(wave[0])];
      if (spent >= most) {
        cut_short_ = true;
        break;
      }
      for (const Cell cell : wave) {
        uint32_t* const here = &costs_[place_of(cell)];
        for (size_t i = 0; i < kCompass.size(); i += gait.diagonal ? 1 : 2) {
          uint32_t& there = here[kCompass[i].y * width_ + kCompass[i].x];
          if (there != kUnseen) continue;
          const uint32_t price = toll(cell + kCompass[i]);
          const bool affords = spent == 0 || price <= most - spent;
          cut_short_ |= !affords;
          there = price != 0 && affords ? spent + price : kNoWay;
          if (there != kNoWay) frontier.push(price, cell + kCompass[i]);
        }
      }
    }
  }

  // A unit's move on bare ground: from one cell, over free ones.
  Reach(const Board& board, Cell from, int steps, Gait gait);

  [[nodiscard]] uint32_t cost_to(Cell cell) const {
    const uint32_t cost = region_.contains(cell) ? costs_[place_of(cell)] : kNoWay;
    return cost == kUnseen ? kNoWay : cost;
  }

  [[nodiscard]] size_t area() const { return region_.area(); }
  // Whether more could be reached at a greater cost.
  [[nodiscard]] bool cut_short() const { return cut_short_; }

  // All that are reached but the origins, row by row.
  template <typename Visit>
  void for_each_cell(Visit visit) const {
    region_.for_each([&](Cell cell) {
      if (const uint32_t cost = costs_[place_of(cell)]; cost != 0 && cost < kUnseen) visit(cell);
    });
  }
  [[nodiscard]] std::vector<Cell> cells() const;

  // From an origin to the cell, both included, as straight as may be. Empty if there is none.
  [[nodiscard]] std::vector<Cell> route_to(Cell cell) const;

 private:
  static constexpr uint32_t kUnseen = kNoWay - 1;

  struct Costs {
    const Reach& reach;

    uint32_t operator()(Cell cell) const { return reach.costs_[reach.place_of(cell)]; }
  };

  // The cells that are reached and not yet left. Those with one toll come in the order of their costs, so a queue for
  // each toll does the work of a heap.
  class Frontier {
   public:
    void push(uint32_t toll, Cell cell) {
      for (Queue& queue : queues_) {
        if (queue.toll == toll) {
          queue.cells.push_back(cell);
          return;
        }
      }
      add_queue(toll, cell);
    }
    bool take_cheapest(std::vector<Cell>& wave, Costs cost_of);

   private:
    struct Queue {
      uint32_t toll = 0;
      size_t taken = 0;
      std::vector<Cell> cells;
    };

    void add_queue(uint32_t toll, Cell cell);

    std::vector<Queue> queues_;
  };

  Reach(Region region, Gait gait);

  [[nodiscard]] Costs costs_view() const { return {*this}; }
  // A closed border round the region spares each step a test of its bounds.
  [[nodiscard]] size_t place_of(Cell cell) const {
    return static_cast<uint32_t>((cell.y - region_.first.y + 1) * width_ + cell.x - region_.first.x + 1);
  }

  Region region_;
  Gait gait_;
  int width_;
  bool cut_short_ = false;
  std::vector<uint32_t> costs_;
};

// What a Reach of that cost gives as its route. Widening the search spares a short move a search of the whole map.
template <typename Toll>
std::vector<Cell> route_between(const Board& board, Cell from, Cell to, int most, Gait gait, Toll toll) {
  for (int64_t wanted = gait.steps(to - from) + 1;; wanted *= wanted < kEverywhere ? 2 : most) {
    const auto cost = static_cast<int>(std::min<int64_t>(wanted, most));
    const Reach reach(Region::round(board, from, cost), {from}, static_cast<uint32_t>(cost), gait, toll);
    if (reach.cost_to(to) != Reach::kNoWay || cost == most || !reach.cut_short()) return reach.route_to(to);
  }
}

// A squad's way on bare ground, which goes round nothing: toward `goal`, as far as `end`. Both ends are included.
inline std::vector<Cell> straight_route(Cell from, Cell goal, Cell end, Gait gait) {
  std::vector<Cell> route{from};
  while (route.back() != end) route.push_back(route.back() + gait.toward(goal - route.back()));
  return route;
}

// Whether a Reach would have this free cell, at far less cost on a large map.
bool path_exists(const Board& board, Cell from, Cell to, int steps, Gait gait);

}  // namespace sandtable
