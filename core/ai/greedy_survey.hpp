#pragma once

#include "core/ai/greedy.hpp"
#include "core/ai/worth.hpp"
#include "core/rules/combat.hpp"
#include "core/rules/goals.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/harm.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/spawning.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/targeting.hpp"
#include "core/space/flood.hpp"
#include "core/space/footing.hpp"

// How `greedy` weighs an individual's actions. It is a header so that its one user can inline it.
namespace sandtable::greedy {

inline constexpr size_t kFewUnits = 32;

struct Prospect {
  int64_t worth = -1;
  uint32_t target_hp = 0;
  int place = 0;  // of the cell aimed at, on the team's map
  Cell from;
  Action action;

  [[nodiscard]] bool exists() const { return worth >= 0; }

  // Of two that are equal in all of this, the ability that comes first on the unit's list stays.
  [[nodiscard]] bool beats(const Prospect& other) const {
    return std::tie(worth, other.target_hp, other.place) > std::tie(other.worth, target_hp, place);
  }
};

// What a unit will settle for. An opening is a change to an enemy that it cannot wound as it is.
enum class Demand : uint8_t { kNone, kWound, kOpening };

// Weighs what one unit could do from the cells within `pace` steps of `start`.
class Survey {
 public:
  Survey(const Battle& battle, UnitIndex unit, Cell start, int pace, UnitIndex quarry)
      : battle_(battle),
        unit_(unit),
        quarry_(quarry),
        pace_(std::min(pace, kGreedySight)),
        metric_(battle.rules.metric()),
        gait_(gait_of(battle, battle.units[unit].team)),
        ahead_(gait_.bearing.on_map({1, 0})),
        over_ground_(minds_the_ground(battle, battle.units[unit])),
        boxed_in_(pace != 0 && !over_ground_ && gait_.boxed_in(battle.board, start)),
        outlook_{start, battle.units[quarry].cell} {}

  void assume_stuck() { outlook_.stuck = true; }
  void insist_on(Demand demand) { demand_ = demand; }
  void insist_on(const Crowd& prey) {
    demand_ = Demand::kWound;
    prey_ = &prey;
  }

  template <typename Wanted>
  Prospect best(Wanted wanted) {
    if (has_quirk(battle_, unit_, Quirk::kCannotAct)) return {};
    for (const AbilityIndex index : battle_.catalog->types[battle_.units[unit_].type].abilities) {
      const Ability& ability = battle_.catalog->abilities[index];
      if (SpellBook(battle_, unit_).affords(ability) && wanted(ability)) weigh(index, ability);
    }
    return best_;
  }

 private:
  void weigh(AbilityIndex index, const Ability& ability) {
    const Ring ring = ring_of(battle_, unit_, ability);
    const bool on_itself = ability.aim == Aim::kSelf || (ability.aim == Aim::kAlly && ring.min == 0);
    if (on_itself && suits(battle_, unit_, ability, unit_)) weigh_in_place(ability, {index, unit_, outlook_.from});
    if (ability.aim == Aim::kEmpty) weigh_empty_cell(index, ability, ring);
    if (ability.aim == Aim::kSelf || ability.aim == Aim::kEmpty) return;
    // A blast may be aimed beside a target that is itself out of reach.
    const int steps = boxed_in_ && ability.aim != Aim::kCell ? 0 : pace_;
    const int radius = ring.max + steps;
    const int to_quarry = king_steps(outlook_.nearest_enemy - outlook_.from);
    const bool for_enemies =
        ability.aim == Aim::kEnemy || (ability.aim == Aim::kOther && !outlook_.stuck && !helps(ability));
    if (for_enemies && metric_ == Metric::kChebyshev && to_quarry > radius) return;
    look_around(std::min(radius, kGreedySight));
    if (ability.aim != Aim::kAlly) weigh_targets(index, ability, ring, steps, enemies_);
    if (!for_enemies) weigh_targets(index, ability, ring, steps, allies_);
    if (to_quarry > kGreedySight) {
      weigh_target(index, ability, ring, quarry_, could_reach(outlook_.nearest_enemy, ring, pace_));
    }
  }

  // Those in sight, sorted once into friend and foe for all of the unit's abilities.
  struct Sighting {
    UnitIndex unit;
    int16_t across, down;  // neither is negative
  };
  static constexpr size_t kCellsInSight = size_t{2 * kGreedySight + 1} * (2 * kGreedySight + 1);
  struct Sighted {
    std::array<Sighting, kCellsInSight> units;
    size_t count = 0;
  };

  void look_around(int radius) {
    if (radius <= looked_) return;
    const bool few = battle_.present.size() <= kFewUnits;
    looked_ = radius = few ? kGreedySight : radius;
    const TeamIndex team = battle_.units[unit_].team;
    const Cell from = outlook_.from;
    Sighting* enemy = enemies_.units.data();
    Sighting* ally = allies_.units.data();
    const auto note = [&](UnitIndex index) {
      const Unit& other = battle_.units[index];
      const int across = std::abs(other.cell.x - from.x);
      const int down = std::abs(other.cell.y - from.y);
      if (std::max(across, down) > radius || !other.alive() || index == unit_) return;
      *(other.team == team ? ally : enemy)++ = {index, static_cast<int16_t>(across), static_cast<int16_t>(down)};
    };
    if (few) {
      std::ranges::for_each(battle_.present, note);
    } else {
      battle_.board.for_each_taken_near(from, radius, [&](Cell cell) { note(battle_.board.occupant(cell)); });
    }
    enemies_.count = static_cast<size_t>(enemy - enemies_.units.data());
    allies_.count = static_cast<size_t>(ally - allies_.units.data());
  }

  void weigh_targets(AbilityIndex index, const Ability& ability, Ring ring, int steps, const Sighted& sighted) {
    const Effect& first = ability.effects[0];
    const bool only_heals = ability.effects.size() == 1 && first.kind == EffectKind::kHeal &&
                            first.recipients.who == Recipients::Who::kTarget && !ability.attack;
    // Sifting first leaves no branch to guess for those who are too far.
    std::array<UnitIndex, kCellsInSight> near;
    size_t count = 0;
    for (const auto& [target, across, down] : std::span(sighted.units.data(), sighted.count)) {
      near[count] = target;
      count += gait_.steps_to_range(across, down, ring.max) <= steps ? 1 : 0;
    }
    for (const UnitIndex target : std::span(near.data(), count)) {
      if (only_heals && battle_.units[target].hp() == stat_of(battle_, target, Stat::kMaxHp)) continue;
      weigh_target(index, ability, ring, target, true);
    }
  }

  // On an empty board.
  [[nodiscard]] bool could_reach(Cell target, Ring ring, int steps) const {
    return gait_.steps_to_range(target - outlook_.from, ring.max) <= steps;
  }

  static bool helps(const Ability& ability) {
    const EffectKind kind = ability.main_effect().kind;
    return kind != EffectKind::kTurn && kind != EffectKind::kInfect;
  }

  [[gnu::always_inline]] void weigh_target(AbilityIndex index, const Ability& ability, Ring ring, UnitIndex target,
                                           bool in_reach) {
    if (!suits(battle_, unit_, ability, target)) return;
    const Cell cell = battle_.units[target].cell;
    if (in_reach) weigh_with_move(ability, ring, {index, target, cell});
    if (ability.aim != Aim::kCell || battle_.units[target].team == battle_.units[unit_].team) return;
    weigh_beside(index, ability, ring, cell);
  }

  // A blast beside an enemy may catch more of them, or spare a friend.
  [[gnu::noinline]] void weigh_beside(AbilityIndex index, const Ability& ability, Ring ring, Cell enemy) {
    for (const Cell side : kCompass) {
      const Cell cell = enemy + side;
      if (!battle_.board.free(cell) || !could_reach(cell, ring, pace_)) continue;
      weigh_with_move(ability, ring, {index, kNobody, cell});
    }
  }

  void weigh_empty_cell(AbilityIndex index, const Ability& ability, Ring ring) {
    std::optional<Cell> chosen;
    const int radius = std::min(ring.max, kGreedySight);
    for (int dy = -radius; dy <= radius; ++dy) {
      for (int dx = -radius; dx <= radius; ++dx) {
        const Cell cell = outlook_.from + cell_at(dx, dy);
        if (cell == outlook_.from || !battle_.board.free(cell) || !ring.holds(metric_, cell_at(dx, dy))) continue;
        if (over_ground_ && !is_fit_for_a_summons(index, cell)) continue;
        if (!chosen || nearer(gait_.bearing, outlook_.nearest_enemy, cell, *chosen)) chosen = cell;
      }
    }
    if (chosen) weigh_in_place(ability, {index, kNobody, *chosen});
  }

  [[nodiscard]] bool is_fit_for_a_summons(AbilityIndex index, Cell cell) const {
    return !check_summoning_ground(battle_, battle_.catalog->abilities[index], cell) &&
           !screen_before(battle_, unit_, outlook_.from, {index, kNobody, cell});
  }

  void weigh_in_place(const Ability& ability, const Action& action) {
    if (usable_at(ability, outlook_.from)) offer(option_at(outlook_.from, action));
  }

  [[gnu::always_inline]] void weigh_with_move(const Ability& ability, Ring ring, const Action& action) {
    if (battle_.catalog->uses(Feature::kPlaces)) [[unlikely]] {
      weigh_from_each_cell(ability, ring, action);
      return;
    }
    const Cell offset = action.cell - outlook_.from;
    // A first estimate from the edge of the range spares the search for a cell in most cases.
    const int standoff = std::min(ring.max, king_steps(offset) + pace_);
    const int back = offset.x * ahead_.x + offset.y * ahead_.y < 0 ? -standoff : standoff;
    const int64_t worth = worth_at(action.cell - cell_at(back * ahead_.x, back * ahead_.y), action);
    if (worth >= 0 && worth >= best_.worth) offer_with_move(ability, ring, worth, action, standoff);
  }

  [[gnu::noinline]] void offer_with_move(const Ability& ability, Ring ring, int64_t estimate, const Action& action,
                                         int standoff) {
    Prospect option = prospect_of(estimate, outlook_.from, action);
    if (!option.beats(best_)) return;
    const std::optional<Cell> from = firing_cell(ability, ring, action);
    if (!from) return;
    if (king_steps(action.cell - *from) != standoff) option = option_at(*from, action);
    option.from = *from;
    offer(option);
  }

  // Where a backstab, a push or the like makes one cell better than another.
  [[gnu::noinline]] void weigh_from_each_cell(const Ability& ability, Ring ring, const Action& action) {
    const auto rank = [&](const Prospect& option) {
      return std::tuple(option.worth, comfort(ability, option.from, action.cell), -gait_.bearing.order(option.from));
    };
    Prospect chosen;
    reach().for_each_near(action.cell, ring.max, [&](Cell cell) {
      if (!ring.holds(metric_, action.cell - cell) || !usable_at(ability, cell) || !in_sight(cell, action)) return;
      if (const Prospect option = option_at(cell, action); rank(option) > rank(chosen)) chosen = option;
    });
    offer(chosen);
  }

  const Flood& reach() {
    if (!reach_ && over_ground_) [[unlikely]] {
      reach_.emplace(battle_, battle_.units[unit_], outlook_.from,
                     pace_ < kGreedySight ? pace_ : pace_of(battle_, unit_), pace_);
    } else if (!reach_) {
      reach_.emplace(battle_.board, outlook_.from, pace_, gait_);
      for (int i = 0; i < pace_; ++i) reach_->grow();
    }
    return *reach_;
  }

  // As far from the target as the range allows, then as near as may be to where the unit stands. Shelter of 16 is worth
  // a cell of distance.
  [[nodiscard]] int64_t comfort(const Ability& ability, Cell cell, Cell target) const {
    return (ability.aim == Aim::kAlly ? 0 : int64_t{king_steps(target - cell)} << 16) -
           squared_length(cell - outlook_.from) +
           (over_ground_ ? int64_t{shelter_at(battle_, battle_.units[unit_], cell)} << 12 : 0);
  }

  std::optional<Cell> firing_cell(const Ability& ability, Ring ring, const Action& action) {
    const Cell start = outlook_.from;
    const Cell target = action.cell;
    if (!over_ground_ && distance(metric_, target - start) == ring.max && ring.min <= ring.max &&
        usable_at(ability, start))
      return start;
    std::optional<Cell> chosen;
    int64_t best_score = std::numeric_limits<int64_t>::min();
    reach().for_each_near(target, ring.max, [&](Cell cell) {
      const int64_t score = comfort(ability, cell, target);
      if (score < best_score || (score == best_score && gait_.bearing.order(cell) > gait_.bearing.order(*chosen)))
        return;
      if (!ring.holds(metric_, target - cell) || !usable_at(ability, cell) || !in_sight(cell, action)) return;
      best_score = score;
      chosen = cell;
    });
    return chosen;
  }

  [[nodiscard]] bool in_sight(Cell from, const Action& action) const {
    return !over_ground_ || !screen_before(battle_, unit_, from, action);
  }

  [[nodiscard]] bool usable_at(const Ability& ability, Cell cell) const {
    return ability.engaged || !enemy_adjacent(battle_, cell, battle_.units[unit_].team);
  }

  [[gnu::always_inline, nodiscard]] int64_t worth_at(Cell from, const Action& action) const {
    const int64_t worth = worth_of(battle_, unit_, action, {from, outlook_.nearest_enemy, outlook_.stuck}, best_.worth);
    if (demand_ == Demand::kNone) [[likely]]
      return worth;
    return meets_demand(action) ? std::max<int64_t>(worth, 0) : -1;
  }

  [[nodiscard]] Prospect prospect_of(int64_t worth, Cell from, const Action& action) const {
    const uint32_t hp = action.target != kNobody ? battle_.units[action.target].hp() : limits::kComputedStat;
    return {worth, hp, gait_.bearing.order(action.cell), from, action};
  }

  [[nodiscard]] Prospect option_at(Cell from, const Action& action) const {
    return prospect_of(worth_at(from, action), from, action);
  }

  // What is aimed at no enemy in particular is judged by the nearest.
  [[gnu::noinline, nodiscard]] bool meets_demand(const Action& action) const {
    const bool aimed = action.target != kNobody && battle_.units[action.target].team != battle_.units[unit_].team;
    const Ability& ability = battle_.catalog->abilities[action.ability];
    if (prey_ != nullptr && !(aimed && is_of(battle_, *prey_, action.target))) return false;
    if (demand_ == Demand::kOpening) {
      return aimed && !can_wound(battle_, unit_, action.target) &&
             would_matter(battle_, cause_of(*battle_.catalog, unit_, action), ability.effects);
    }
    if (aimed) return could_wound(battle_, unit_, action.ability, action.target);
    return !ability.aims_at_unit() && could_wound(battle_, unit_, action.ability, quarry_) &&
           worth_of(battle_, unit_, action, outlook_) > 0;
  }

  void offer(const Prospect& option) {
    if (option.exists() && option.beats(best_)) best_ = option;
  }

  const Battle& battle_;
  UnitIndex unit_;
  UnitIndex quarry_;
  int pace_;
  Metric metric_;
  Gait gait_;
  Cell ahead_;
  bool over_ground_;
  bool boxed_in_;
  const Crowd* prey_ = nullptr;
  Demand demand_ = Demand::kNone;
  Outlook outlook_;
  std::optional<Flood> reach_;
  Prospect best_;
  int looked_ = -1;
  Sighted enemies_;
  Sighted allies_;
};

}  // namespace sandtable::greedy
