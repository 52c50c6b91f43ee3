#pragma once

#include "core/ai/greedy_footwork.hpp"
#include "core/ai/greedy_sight.hpp"
#include "core/ai/worth.hpp"
#include "core/rules/combat.hpp"
#include "core/rules/forecast.hpp"
#include "core/rules/goals.hpp"
#include "core/rules/harm.hpp"

// How `greedy` weighs an individual's actions. It is a header so that its one user can inline it.
namespace sandtable::greedy {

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
  // With no quarry given, it is the nearest enemy, if there is any.
  Survey(const Battle& battle, UnitIndex unit, Cell start, int pace, UnitIndex quarry = kNobody)
      : battle_(battle),
        unit_(unit),
        outlook_{start},
        footwork_(battle, unit, start, pace),
        sight_(battle, unit, start),
        quarry_(quarry != kNobody ? quarry : sight_.find_quarry()),
        ahead_(footwork_.gait().bearing.on_map({1, 0})) {
    if (quarry_ != kNobody) outlook_.nearest_enemy = battle.units[quarry_].cell;
  }

  [[nodiscard]] UnitIndex quarry() const { return quarry_; }

  void assume_stuck() { outlook_.stuck = true; }
  void insist_on(Demand demand) { demand_ = demand; }
  void insist_on(const Crowd& prey) {
    demand_ = Demand::kWound;
    prey_ = &prey;
  }

  template <typename Wanted>
  const Prospect& best(Wanted wanted) {
    if (has_quirk(battle_, unit_, Quirk::kCannotAct)) return best_;
    const UnitType& type = battle_.catalog->types[battle_.units[unit_].type];
    in_any_order_ = estimates_are_ceilings();
    // Most spells are outdone before a cell has to be found for them. If the winner has none, it all starts again.
    for (trusting_ = in_any_order_ && type.pointed;; trusting_ = false) {
      for (const AbilityIndex index : type.abilities) {
        const Ability& ability = battle_.catalog->abilities[index];
        if (SpellBook(battle_, unit_).affords(ability) && wanted(ability)) weigh(index, ability);
      }
      if (!cell_owed_ || find_the_cell_owed()) return best_;
    }
  }

 private:
  // What lands only on its target, and draws no answer, is worth the same from anywhere.
  static constexpr int kAnyStandoff = -1;

  [[gnu::noinline]] bool find_the_cell_owed() {
    cell_owed_ = false;
    const Ability& ability = battle_.catalog->abilities[best_.action.ability];
    const std::optional<Cell> from = footwork_.firing_cell(ability, ring_of(battle_, unit_, ability), best_.action);
    best_ = from ? prospect_of(best_.worth, *from, best_.action) : Prospect{};
    return from.has_value();
  }

  void weigh(AbilityIndex index, const Ability& ability) {
    if (ability.aim == Aim::kSelf) {
      weigh_on_itself(index, ability);
      return;
    }
    const Ring ring = ring_of(battle_, unit_, ability);
    if (ability.aim == Aim::kEmpty) {
      if (const std::optional<Cell> cell = footwork_.empty_cell_toward(outlook_.nearest_enemy, index, ring))
        weigh_in_place(index, kNobody, *cell);
      return;
    }
    if (ability.aim == Aim::kAlly && ring.min == 0) weigh_on_itself(index, ability);

    // A blast may be aimed beside a target that is itself out of reach.
    const int steps = footwork_.boxed_in() && ability.aim != Aim::kCell ? 0 : footwork_.pace();
    const int radius = ring.max + steps;
    const int to_quarry = king_steps(outlook_.nearest_enemy - outlook_.from);
    const bool for_enemies =
        ability.aim == Aim::kEnemy || (ability.aim == Aim::kOther && !outlook_.stuck && !helps(ability));
    if (for_enemies && battle_.rules.metric() == Metric::kChebyshev && to_quarry > radius) return;
    Sight::List near;
    if (ability.aim != Aim::kAlly) sight_.sift(Sight::Whom::kEnemies, footwork_.gait(), ring.max, steps, near);
    if (!for_enemies) sight_.sift(Sight::Whom::kAllies, footwork_.gait(), ring.max, steps, near);
    if (near.count == 0 && to_quarry <= kGreedySight) return;
    Appraiser use(battle_, unit_, index, outlook_);
    if (near.count != 0) weigh_targets(use, ring, {near.units.data(), near.count});
    if (to_quarry > kGreedySight) weigh_target(use, ring, quarry_, footwork_.could_reach(outlook_.nearest_enemy, ring));
  }

  void weigh_on_itself(AbilityIndex index, const Ability& ability) {
    if (!idle_on_itself(ability) && suits(battle_, unit_, ability, unit_)) weigh_in_place(index, unit_, outlook_.from);
  }

  // The commonest ways to gain nothing, which need no weighing.
  [[nodiscard]] bool idle_on_itself(const Ability& ability) const {
    const Effect& effect = ability.effects[0];
    if (ability.effects.size() != 1 || effect.recipients.area()) return false;
    return effect.kind == EffectKind::kHeal ? unhurt(battle_, unit_)
                                            : effect.kind == EffectKind::kTurn && !outlook_.stuck;
  }

  [[gnu::noinline]] void weigh_targets(Appraiser& use, Ring ring, std::span<UnitIndex> near) {
    const Ability& ability = use.ability();
    const bool only_heals = ability.only(EffectKind::kHeal) && !ability.attack;
    const auto hp = [&](UnitIndex unit) { return battle_.units[unit].hp(); };
    const bool plain = ability.pointed && in_any_order_;
    // The weakest mostly wins, and then the rest need no cell to be found for them.
    if (plain && near.size() > 1) std::swap(near[0], *std::ranges::min_element(near, {}, hp));
    for (const UnitIndex target : near) {
      if (only_heals && unhurt(battle_, target)) continue;
      if (!plain || ability.unless != kNoTrait) {
        weigh_target(use, ring, target, true);
      } else if (!use.falls_short(target, best_.worth + (hp(target) > best_.target_hp ? 1 : 0))) {
        weigh_by_estimate(use, ring, target, battle_.units[target].cell);
      }
    }
  }

  // Whether no first estimate can fall short of the worth that it stands for.
  [[nodiscard]] bool estimates_are_ceilings() const {
    return demand_ == Demand::kNone && battle_.rules.metric() == Metric::kChebyshev && !answers_are_full(battle_) &&
           allows(battle_, short_cut::kEvenHarm);
  }

  static bool helps(const Ability& ability) {
    const EffectKind kind = ability.main_effect().kind;
    return kind != EffectKind::kTurn && kind != EffectKind::kInfect;
  }

  [[gnu::noinline]] void weigh_target(Appraiser& use, Ring ring, UnitIndex target, bool in_reach) {
    if (!suits(battle_, unit_, use.ability(), target)) return;
    const Cell cell = battle_.units[target].cell;
    if (in_reach) weigh_with_move(use, ring, target, cell);
    if (use.ability().aim != Aim::kCell || battle_.units[target].team == battle_.units[unit_].team) return;
    weigh_beside(use, ring, cell);
  }

  // A blast beside an enemy may catch more of them, or spare a friend.
  [[gnu::noinline]] void weigh_beside(Appraiser& use, Ring ring, Cell enemy) {
    for (const Cell side : kCompass) {
      const Cell cell = enemy + side;
      if (battle_.board.free(cell) && footwork_.could_reach(cell, ring)) weigh_with_move(use, ring, kNobody, cell);
    }
  }

  void weigh_in_place(AbilityIndex index, UnitIndex target, Cell centre) {
    Appraiser use(battle_, unit_, index, outlook_);
    if (footwork_.usable_at(use.ability(), outlook_.from)) offer(option_at(use, outlook_.from, target, centre));
  }

  [[gnu::noinline]] void weigh_with_move(Appraiser& use, Ring ring, UnitIndex target, Cell centre) {
    if (battle_.catalog->uses(Feature::kPlaces)) [[unlikely]] {
      weigh_from_each_cell(use, ring, {use.index(), target, centre});
    } else {
      weigh_by_estimate(use, ring, target, centre);
    }
  }

  // A first estimate from the edge of the range spares the search for a cell in most cases.
  [[gnu::always_inline]] void weigh_by_estimate(Appraiser& use, Ring ring, UnitIndex target, Cell centre) {
    int standoff = kAnyStandoff;
    Cell edge = outlook_.from;
    if (!use.ability().pointed || use.ability().attack) {
      const Cell offset = centre - outlook_.from;
      standoff = std::min(ring.max, king_steps(offset) + footwork_.pace());
      const int back = offset.x * ahead_.x + offset.y * ahead_.y < 0 ? -standoff : standoff;
      edge = centre - cell_at(back * ahead_.x, back * ahead_.y);
    }
    const int64_t worth = worth_at(use, edge, target, centre);
    if (worth >= 0 && worth >= best_.worth) offer_with_move(use, ring, target, centre, worth, standoff);
  }

  [[gnu::noinline]] void offer_with_move(Appraiser& use, Ring ring, UnitIndex target, Cell centre, int64_t estimate,
                                         int standoff) {
    const Action action{use.index(), target, centre};
    const Prospect option = prospect_of(estimate, {}, action);
    if (!option.beats(best_)) return;
    if (trusting_ && standoff == kAnyStandoff) {
      best_ = option;
      cell_owed_ = true;
      return;
    }
    const std::optional<Cell> from = footwork_.firing_cell(use.ability(), ring, action);
    if (!from) return;
    const bool holds = standoff == kAnyStandoff || king_steps(centre - *from) == standoff;
    offer(prospect_of(holds ? estimate : worth_at(use, *from, target, centre), *from, action));
  }

  // Where a backstab, a push or the like makes one cell better than another.
  [[gnu::noinline]] void weigh_from_each_cell(Appraiser& use, Ring ring, const Action& action) {
    const Ability& ability = use.ability();
    const auto rank = [&](const Prospect& option) {
      return std::tuple(option.worth, footwork_.comfort(ability, option.from, action.cell),
                        -footwork_.gait().bearing.order(option.from));
    };
    Prospect chosen;
    footwork_.reach().for_each_near(action.cell, ring.max, [&](Cell cell) {
      if (!footwork_.serves(cell, ability, ring, action)) return;
      if (const Prospect option = option_at(use, cell, action.target, action.cell); rank(option) > rank(chosen))
        chosen = option;
    });
    offer(chosen);
  }

  [[gnu::always_inline, nodiscard]] int64_t worth_at(Appraiser& use, Cell from, UnitIndex target, Cell centre) const {
    const int64_t worth = use.worth_of(target, centre, from, best_.worth);
    if (demand_ == Demand::kNone) [[likely]]
      return worth;
    return meets_demand({use.index(), target, centre}) ? std::max<int64_t>(worth, 0) : -1;
  }

  [[nodiscard]] Prospect prospect_of(int64_t worth, Cell from, const Action& action) const {
    const uint32_t hp = action.target != kNobody ? battle_.units[action.target].hp() : limits::kComputedStat;
    return {worth, hp, footwork_.gait().bearing.order(action.cell), from, action};
  }

  [[nodiscard]] Prospect option_at(Appraiser& use, Cell from, UnitIndex target, Cell centre) const {
    return prospect_of(worth_at(use, from, target, centre), from, {use.index(), target, centre});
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
    if (!option.exists() || !option.beats(best_)) return;
    best_ = option;
    cell_owed_ = false;
  }

  const Battle& battle_;
  UnitIndex unit_;
  Outlook outlook_;
  Prospect best_;
  const Crowd* prey_ = nullptr;
  Demand demand_ = Demand::kNone;
  bool in_any_order_ = false;
  bool trusting_ = false;   // that a spell has a cell to be cast from
  bool cell_owed_ = false;  // to the best so far
  Footwork footwork_;
  Sight sight_;
  UnitIndex quarry_;
  Cell ahead_;
};

}  // namespace sandtable::greedy
