#include "core/ai/greedy.hpp"

#include "core/ai/approach.hpp"
#include "core/ai/worth.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/paths.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

constexpr size_t kFewUnits = 32;

struct Option {
  int64_t worth = -1;
  uint32_t target_hp = 0;
  int place = 0;  // of the cell aimed at, row by row
  Cell from;
  Action action;

  [[nodiscard]] bool exists() const { return worth >= 0; }

  // Of two that are equal in all of this, the ability that comes first on the unit's list stays.
  [[nodiscard]] bool beats(const Option& other) const {
    return std::tie(worth, other.target_hp, other.place) > std::tie(other.worth, target_hp, place);
  }
};

// Weighs what one unit could do from the cells within `pace` steps of `start`.
class Survey {
 public:
  Survey(const Battle& battle, UnitIndex unit, Cell start, int pace, UnitIndex quarry)
      : battle_(battle),
        unit_(unit),
        quarry_(quarry),
        pace_(std::min(pace, kGreedySight)),
        metric_(battle.rules.metric()),
        diagonal_(battle.rules.diagonal_steps()),
        boxed_in_(pace != 0 && boxed_in(battle.board, start, diagonal_)),
        outlook_{start, battle.units[quarry].cell} {}

  void assume_stuck() { outlook_.stuck = true; }

  template <typename Wanted>
  Option best(Wanted wanted) {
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
  struct Sighted {
    std::array<UnitIndex, size_t{2 * kGreedySight + 1} * (2 * kGreedySight + 1)> units;
    size_t count = 0;

    [[nodiscard]] std::span<const UnitIndex> all() const { return {units.data(), count}; }
  };

  void look_around(int radius) {
    if (radius <= looked_) return;
    looked_ = radius;
    const TeamIndex team = battle_.units[unit_].team;
    size_t enemies = 0;
    size_t allies = 0;
    const auto note = [&](UnitIndex index) {
      const Unit& other = battle_.units[index];
      const bool seen = king_steps(other.cell - outlook_.from) <= (other.alive() ? radius : -1);
      enemies_.units[enemies] = allies_.units[allies] = index;
      enemies += seen && other.team != team ? 1 : 0;
      allies += seen && other.team == team && index != unit_ ? 1 : 0;
    };
    if (battle_.present.size() <= kFewUnits) {
      std::ranges::for_each(battle_.present, note);
    } else {
      battle_.board.for_each_taken_near(outlook_.from, radius, [&](Cell cell) { note(battle_.board.occupant(cell)); });
    }
    enemies_.count = enemies;
    allies_.count = allies;
  }

  void weigh_targets(AbilityIndex index, const Ability& ability, Ring ring, int steps, const Sighted& sighted) {
    const Effect& first = ability.effects[0];
    const bool only_heals = ability.effects.size() == 1 && std::holds_alternative<Heal>(first.what) &&
                            first.recipients.who == Recipients::Who::kTarget && !ability.attack;
    // Sifting first leaves no branch to guess for those who are too far.
    Sighted near;
    for (const UnitIndex target : sighted.all()) {
      near.units[near.count] = target;
      near.count += could_reach(battle_.units[target].cell, ring, steps) ? 1 : 0;
    }
    for (const UnitIndex target : near.all()) {
      if (only_heals && battle_.units[target].hp() == stat_of(battle_, target, Stat::kMaxHp)) continue;
      weigh_target(index, ability, ring, target, true);
    }
  }

  // On an empty board.
  [[nodiscard]] bool could_reach(Cell target, Ring ring, int steps) const {
    const int across = std::max(std::abs(target.x - outlook_.from.x) - ring.max, 0);
    const int down = std::max(std::abs(target.y - outlook_.from.y) - ring.max, 0);
    return (diagonal_ ? std::max(across, down) : across + down) <= steps;
  }

  static bool helps(const Ability& ability) { return !std::holds_alternative<Become>(ability.effects[0].what); }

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
        if (!chosen || squared_length(outlook_.nearest_enemy - cell) < squared_length(outlook_.nearest_enemy - *chosen))
          chosen = cell;
      }
    }
    if (chosen) weigh_in_place(ability, {index, kNobody, *chosen});
  }

  void weigh_in_place(const Ability& ability, const Action& action) {
    if (usable_at(ability, outlook_.from)) offer(option_at(outlook_.from, action));
  }

  [[gnu::always_inline]] void weigh_with_move(const Ability& ability, Ring ring, const Action& action) {
    const Cell offset = action.cell - outlook_.from;
    // A first estimate from the edge of the range spares the search for a cell in most cases.
    const int standoff = std::min(ring.max, king_steps(offset) + pace_);
    Option option = option_at(action.cell - cell_at(offset.x < 0 ? -standoff : standoff, 0), action);
    if (option.exists() && option.beats(best_)) offer_with_move(ability, ring, option, standoff);
  }

  [[gnu::noinline]] void offer_with_move(const Ability& ability, Ring ring, Option option, int standoff) {
    const Action action = option.action;
    const std::optional<Cell> from = firing_cell(ability, ring, action.cell);
    if (!from) return;
    if (king_steps(action.cell - *from) != standoff) option = option_at(*from, action);
    option.from = *from;
    offer(option);
  }

  // As far from the target as the range allows, then as near as may be to where the unit stands.
  std::optional<Cell> firing_cell(const Ability& ability, Ring ring, Cell target) {
    const Cell start = outlook_.from;
    if (distance(metric_, target - start) == ring.max && ring.min <= ring.max && usable_at(ability, start))
      return start;
    if (!reach_) {
      reach_.emplace(battle_.board, start, pace_, diagonal_);
      for (int i = 0; i < pace_; ++i) reach_->grow();
    }
    std::optional<Cell> chosen;
    int64_t best_score = std::numeric_limits<int64_t>::min();
    const bool friendly = ability.aim == Aim::kAlly;
    reach_->for_each_near(target, ring.max, [&](Cell cell) {
      const int64_t score = (friendly ? 0 : int64_t{king_steps(target - cell)} << 16) - squared_length(cell - start);
      if (score <= best_score || !ring.holds(metric_, target - cell) || !usable_at(ability, cell)) return;
      best_score = score;
      chosen = cell;
    });
    return chosen;
  }

  [[nodiscard]] bool usable_at(const Ability& ability, Cell cell) const {
    return ability.engaged || !enemy_adjacent(battle_, cell, battle_.units[unit_].team);
  }

  [[nodiscard]] Option option_at(Cell from, const Action& action) const {
    const uint32_t hp = action.target != kNobody ? battle_.units[action.target].hp() : limits::kComputedStat;
    const int64_t worth = worth_of(battle_, unit_, action, {from, outlook_.nearest_enemy, outlook_.stuck}, best_.worth);
    return {worth, hp, reading_order(action.cell), from, action};
  }

  void offer(const Option& option) {
    if (option.exists() && option.beats(best_)) best_ = option;
  }

  const Battle& battle_;
  UnitIndex unit_;
  UnitIndex quarry_;
  int pace_;
  Metric metric_;
  bool diagonal_;
  bool boxed_in_;
  Outlook outlook_;
  std::optional<Flood> reach_;
  Option best_;
  int looked_ = -1;
  Sighted enemies_;
  Sighted allies_;
};

Plan plan_of(const Unit& unit, Cell from, const Option& option) {
  Plan plan;
  if (from != unit.cell) plan.move = from;
  if (option.exists()) plan.action = option.action;
  return plan;
}

}  // namespace

Plan greedy_plan(const Battle& battle, UnitIndex unit) {
  const Unit& self = battle.units[unit];
  const UnitIndex quarry = nearest_enemy(battle, self.cell, self.team);
  if (quarry == kNobody) return {};
  const int pace = self.moved ? 0 : pace_of(battle, unit);
  const auto anything = [](const Ability& /*ability*/) { return true; };
  const Option now = Survey(battle, unit, self.cell, pace, quarry).best(anything);
  const bool anywhere = now.action.target == unit || battle.catalog->abilities[now.action.ability].aim == Aim::kEmpty;
  if (now.exists() && !anywhere) return plan_of(self, now.from, now);

  // Nothing ties the unit to a cell, so it closes in, and looks again from there.
  const Cell goal = battle.units[quarry].cell;
  const bool healing_itself = now.exists() && battle.catalog->abilities[now.action.ability].aim == Aim::kAlly;
  const Cell to = pace == 0 || healing_itself ? self.cell : approach(battle, unit, goal, 1);
  const bool stuck = to == self.cell && !now.exists();
  const auto worth_a_second_look = [&](const Ability& ability) {
    return stuck || pace > kGreedySight || ability.aim == Aim::kSelf || ability.aim == Aim::kEmpty;
  };
  if (to == self.cell && !stuck) return plan_of(self, to, now);
  Survey after(battle, unit, to, 0, quarry);
  if (stuck) after.assume_stuck();
  const Option then = after.best(worth_a_second_look);
  return now.exists() && now.worth > then.worth ? plan_of(self, self.cell, now) : plan_of(self, to, then);
}

std::optional<Action> best_attack(const Battle& battle, UnitIndex unit, Cell from) {
  const UnitIndex quarry = nearest_enemy(battle, from, battle.units[unit].team);
  if (quarry == kNobody) return std::nullopt;
  const Option best =
      Survey(battle, unit, from, 0, quarry).best([](const Ability& ability) { return ability.attack.has_value(); });
  if (best.exists()) return best.action;
  for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    const bool reaches = ring_of(battle, unit, ability).holds(battle.rules.metric(), battle.units[quarry].cell - from);
    if (ability.attack && reaches) return aimed_at(battle, index, quarry);
  }
  return std::nullopt;
}

}  // namespace sandtable
