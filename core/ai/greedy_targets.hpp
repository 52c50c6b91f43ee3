#pragma once

#include <algorithm>

#include "core/ai/greedy.hpp"
#include "core/rules/goals.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/short_cuts.hpp"
#include "core/rules/squad_combat.hpp"

// Whom a squad thinks about under `greedy`, and what attacking each would come to.
namespace sandtable::greedy {

// The few enemies that are nearest, and of those equally near the weakest.
class Targets {
 public:
  static constexpr size_t kMost = 5;

  Targets(const Battle& battle, Cell from, TeamIndex team, int radius, const Crowd* prey = nullptr)
      : battle_(battle), from_(from), team_(team), prey_(prey), bearing_(battle.bearing(team)) {
    battle.board.for_each_taken_near(from, std::min(radius, kGreedySight), [&](Cell cell) { add_cell(cell); });
    if (count_ != 0) return;
    if (const UnitIndex nearest = nearest_enemy(battle, from, team); nearest != kNobody) add(nearest);
  }

  [[nodiscard]] const UnitIndex* begin() const { return units_.data(); }
  [[nodiscard]] const UnitIndex* end() const { return units_.data() + count_; }

 private:
  using Rank = std::pair<uint64_t, int64_t>;
  static constexpr int kShortStack = 8;

  // Of a tall stack, only the weakest enemy.
  void add_cell(Cell cell) {
    const UnitIndex top = battle_.board.occupant(cell);
    UnitIndex past = top;
    for (int i = 0; i < kShortStack && past != kNobody; ++i) past = battle_.stacks.below(past);
    if (past == kNobody) {
      for (UnitIndex unit = top; unit != kNobody; unit = battle_.stacks.below(unit)) {
        if (battle_.units[unit].team != team_) add(unit);
      }
    } else if (const Rivals rivals = battle_.rivals(cell, team_); rivals.count != 0) {
      add(rivals.weakest);
    }
  }

  void add(UnitIndex unit) {
    if (prey_ != nullptr && !is_of(battle_, *prey_, unit)) return;
    const Unit& enemy = battle_.units[unit];
    const int64_t place = battle_.format == Format::kOne ? 0 : bearing_.order(enemy.cell);
    const Rank rank(static_cast<uint64_t>(squared_length(enemy.cell - from_)) << 32 | enemy.hp(),
                    place * (int64_t{1} << 32) + battle_.stacks.strength(enemy, unit).second);
    size_t at = count_;
    for (; at > 0 && rank < ranks_[at - 1]; --at) {
      units_[at] = units_[at - 1];
      ranks_[at] = ranks_[at - 1];
    }
    units_[at] = unit;
    ranks_[at] = rank;
    count_ = std::min(count_ + 1, kMost);
  }

  const Battle& battle_;
  Cell from_;
  TeamIndex team_;
  const Crowd* prey_;
  Bearing bearing_;
  std::array<UnitIndex, kMost + 1> units_;  // the last is for whoever drops out
  std::array<Rank, kMost + 1> ranks_;
  size_t count_ = 0;
};

// A strike and the answer to it.
struct Trade {
  int64_t worth;
  uint32_t killed;
  bool reaches;
  bool harmless;  // it costs neither lives nor ammo
};

// One squad against one enemy. A squad weighs dozens of cells, and most of them come to the same few trades.
class Pairing {
 public:
  void set(const Battle& battle, UnitIndex squad, UnitIndex target) {
    const Unit& enemy = battle.units[target];
    target_ = target;
    at_ = as_point(enemy.cell);
    ahead_ = as_point(offset_of(enemy.facing));
    known_ = 0;
    farthest_ = kEverywhere;
    recurs_ = allows(battle, short_cut::kTrades);
    if (!recurs_) return;
    recurs_ = !battle.influence.flyers && !battle.ground.hides() && battle.rules.metric() == Metric::kChebyshev;
    const Arms own(battle, squad, target);
    const Arms others(battle, target, squad);
    reaches_ = {reach_of(*own, Weapon::kShoot), reach_of(*own, Weapon::kThrow), reach_of(*others, Weapon::kShoot),
                reach_of(*others, Weapon::kThrow)};
    farthest_ = std::max({reaches_[0], reaches_[1], 0});
  }

  [[nodiscard]] UnitIndex target() const { return target_; }
  [[nodiscard]] int steps_from(Cell cell) const { return std::max(std::abs(cell.x - at_.x), std::abs(cell.y - at_.y)); }
  // No weapon of the squad's reaches beyond this.
  [[nodiscard]] int farthest() const { return farthest_; }

  // `locked` tells whether the stance's cell has an enemy in it.
  [[gnu::always_inline]] Trade from(const Battle& battle, const Stance& stance, bool locked) {
    if (!recurs_) return work_out(battle, stance);
    Point origin{stance.cell.x - at_.x, stance.cell.y - at_.y};
    uint32_t weapons = 0;  // that reach, of both squads: it tells which, since they drop out in one order
    if (const int away = steps_from(stance.cell); away == 0) {
      origin = as_point(origin_of_attack(stance, stance.cell));
    } else if (away > farthest_ || locked) {
      return {};
    } else {
      for (const int reach : reaches_) weapons += away <= reach ? 1 : 0;
    }
    const uint32_t situation = 3 * weapons + std::to_underlying(side_struck(ahead_, origin));
    if ((known_ >> situation & 1) == 0) {
      trades_[situation] = work_out(battle, stance);
      known_ |= 1U << situation;
    }
    return trades_[situation];
  }

 private:
  static int64_t price_of(const Battle& battle, UnitIndex squad) {
    constexpr int64_t kHighestPrice = 1'000'000;
    const UnitType& design = battle.catalog->types[battle.units[squad].type];
    const bool by_cost = design.states_cost && battle.format == Format::kOne;
    return std::clamp<int64_t>(by_cost ? design.cost : design.stake, 1, kHighestPrice);
  }

  [[gnu::noinline, nodiscard]] Trade work_out(const Battle& battle, const Stance& stance) const {
    const std::optional<Strike> strike = attack_from(battle, stance, target_);
    if (!strike) return {};
    const std::optional<Strike> answer =
        answer_to(battle, stance, target_, battle.units[target_].hp() - strike->killed);
    const int64_t lost = answer ? answer->killed : 0;
    return {strike->killed * price_of(battle, target_) - lost * price_of(battle, stance.squad), strike->killed, true,
            lost == 0 && strike->weapon != Weapon::kThrow};
  }

  UnitIndex target_;
  Point at_;
  Point ahead_;
  int farthest_;
  bool recurs_;
  std::array<int, 4> reaches_;
  uint32_t known_;
  std::array<Trade, size_t{3} * 5> trades_;
};

class Pairings {
 public:
  Pairings(const Battle& battle, UnitIndex squad, const Targets& targets) {
    for (const UnitIndex target : targets) all_[count_++].set(battle, squad, target);
  }

  Pairing* begin() { return all_.data(); }
  Pairing* end() { return all_.data() + count_; }

 private:
  std::array<Pairing, Targets::kMost> all_;
  size_t count_ = 0;
};

}  // namespace sandtable::greedy
