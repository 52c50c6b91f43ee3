#pragma once

#include "core/ai/greedy.hpp"
#include "core/rules/nearby.hpp"
#include "core/space/gait.hpp"

namespace sandtable::greedy {

// The friends and the foes that an individual sees from a cell, found once for all of its abilities.
class Sight {
 public:
  static constexpr size_t kCells = size_t{2 * kGreedySight + 1} * (2 * kGreedySight + 1);

  enum class Whom : uint8_t { kEnemies, kAllies };

  struct List {
    std::array<UnitIndex, kCells> units;
    size_t count = 0;
  };

  Sight(const Battle& battle, UnitIndex unit, Cell from) : battle_(battle), unit_(unit), from_(from) {}

  // In a small battle one pass finds the nearest enemy and those in sight.
  [[gnu::noinline]] UnitIndex find_quarry() {
    const TeamIndex team = battle_.units[unit_].team;
    if (battle_.present.size() > kFewUnits || battle_.rules.metric() != Metric::kChebyshev)
      return nearest_enemy(battle_, from_, team);
    Sighting* next = enemies_.units.data();
    const UnitIndex nearest =
        nearest_of_few<Metric::kChebyshev>(battle_, from_, team, [&](UnitIndex enemy, int across, int down) {
          *next = sighting_of(enemy, across, down);
          next += std::max(across, down) <= kGreedySight ? 1 : 0;
        });
    enemies_.radius = kGreedySight;
    enemies_.count = static_cast<size_t>(next - enemies_.units.data());
    return nearest;
  }

  // Adds those whom so many steps would bring within range on an empty board, with no branch to guess for each.
  [[gnu::always_inline]] void sift(Whom whom, Gait gait, int range, int steps, List& near) {
    Sighted& sighted = whom == Whom::kEnemies ? enemies_ : allies_;
    const int most_king_steps = range + steps;
    const int most_rook_steps = 2 * range + (gait.diagonal ? 2 * steps : steps);
    if (const int radius = std::min(most_king_steps, kGreedySight); radius > sighted.radius)
      look_around(sighted, radius);
    size_t count = near.count;
    for (const Sighting& seen : std::span(sighted.units.data(), sighted.count)) {
      near.units[count] = seen.unit;
      count += ((most_king_steps - seen.king_steps) | (most_rook_steps - seen.rook_steps)) >= 0 ? 1 : 0;
    }
    near.count = count;
  }

 private:
  struct Sighting {
    UnitIndex unit;
    int king_steps, rook_steps;
  };

  struct Sighted {
    explicit Sighted(bool of_friends) : friends(of_friends) {}
    bool friends;
    int radius = -1;
    size_t count = 0;
    std::array<Sighting, kCells> units;
  };

  static Sighting sighting_of(UnitIndex unit, int across, int down) {
    return {unit, std::max(across, down), across + down};
  }

  [[gnu::noinline]] void look_around(Sighted& sighted, int radius) const {
    const bool few = battle_.present.size() <= kFewUnits;
    sighted.radius = radius = few ? kGreedySight : radius;
    const Unit* const units = battle_.units.data();
    const TeamIndex team = units[unit_].team;
    const Cell from = from_;
    Sighting* next = sighted.units.data();
    const auto note = [&, friends = sighted.friends, self = unit_](UnitIndex index) {
      const Unit& other = units[index];
      if ((other.team == team) != friends) return;
      const int across = std::abs(other.cell.x - from.x);
      const int down = std::abs(other.cell.y - from.y);
      if (std::max(across, down) > radius || !other.alive() || index == self) return;
      *next++ = sighting_of(index, across, down);
    };
    if (few) {
      std::ranges::for_each(battle_.present, note);
    } else {
      battle_.board.for_each_taken_near(from, radius, [&](Cell cell) { note(battle_.board.occupant(cell)); });
    }
    sighted.count = static_cast<size_t>(next - sighted.units.data());
  }

  const Battle& battle_;
  UnitIndex unit_;
  Cell from_;
  Sighted enemies_{false};
  Sighted allies_{true};
};

}  // namespace sandtable::greedy
