#include "core/rules/goals.hpp"

#include <bit>

#include "core/rules/traits.hpp"

namespace sandtable {
namespace {

std::span<const Crowd> groups_of(const Catalog& catalog) {
  return std::span(catalog.crowds).subspan(catalog.first_goal_crowd);
}

// A bit for each group that the unit is in.
uint64_t groups_with(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  uint64_t groups = 0;
  uint64_t bit = 1;
  for (const Crowd& crowd : groups_of(*battle.catalog)) {
    const bool there = crowd.where == Crowd::Where::kAnywhere || battle.ground.at(unit.cell) == crowd.terrain;
    if (unit.alive() && there && is_of(battle, crowd, index)) groups |= bit;
    bit <<= 1;
  }
  return groups;
}

void tally(std::vector<uint32_t>& sizes, uint64_t groups, int change) {
  for (; groups != 0; groups &= groups - 1) sizes[static_cast<size_t>(std::countr_zero(groups))] += change;
}

// Whom an aura covers changes with anybody's step.
bool must_count_afresh(const Battle& battle) {
  return battle.muster.sizes.empty() ||
         (battle.influence.aura_radius >= 0 && std::ranges::any_of(groups_of(*battle.catalog), &Crowd::lent));
}

std::vector<uint32_t> sizes_now(const Battle& battle) {
  std::vector<uint32_t> sizes(Muster::kMostGroups);
  battle.for_each_living([&](UnitIndex unit) { tally(sizes, groups_with(battle, unit), 1); });
  return sizes;
}

// Tells whether any size may have changed.
bool take_muster(Battle& battle) {
  Muster& muster = battle.muster;
  const bool afresh = must_count_afresh(battle);
  if (afresh) {
    muster.sizes.assign(Muster::kMostGroups, 0);
    muster.groups.clear();
    muster.changed = battle.present;
  }
  muster.groups.resize(battle.units.size());
  bool differs = afresh;
  for (const UnitIndex unit : muster.changed) {
    const uint64_t now = groups_with(battle, unit);
    const uint64_t before = std::exchange(muster.groups[unit], now);
    tally(muster.sizes, before, -1);
    tally(muster.sizes, now, 1);
    differs |= now != before;
  }
  muster.changed.clear();
  return differs;
}

// A goal's formula knows nothing but the round and the sizes of its groups.
struct Reckoning {
  const Catalog& catalog;
  std::span<const uint32_t> sizes;
  uint32_t round;

  [[nodiscard]] Fraction of(const Formula& formula) const {
    const auto part = [&](size_t which) { return of(catalog.part(formula, which)); };
    const auto size = [&] { return sizes[static_cast<size_t>(formula.value) - catalog.first_goal_crowd]; };
    switch (formula.op) {
      case Op::kNumber:
        return formula.value;
      case Op::kRound:
        return round;
      case Op::kCount:
        return size();
      case Op::kAny:
        return size() != 0 ? 1 : 0;
      case Op::kIf:
        return part(part(2) != 0 ? 0 : 1);
      default:
        return combine(formula.op, part(0), formula.part_count > 1 ? part(1) : 0);
    }
  }

  // The later rounds at which it could turn: those at and after each of its numbers, and ever farther ones.
  [[nodiscard]] std::vector<uint32_t> turning_points(const Formula& condition) const {
    std::vector<uint32_t> rounds;
    for (int64_t ahead = 1; round + ahead < limits::kTick; ahead *= 2) rounds.push_back(round + ahead);
    add_numbers(condition, rounds);
    std::erase_if(rounds, [&](uint32_t any) { return any <= round; });
    std::ranges::sort(rounds);
    return rounds;
  }

  void add_numbers(const Formula& formula, std::vector<uint32_t>& rounds) const {
    const auto value = static_cast<uint32_t>(of(formula).within(0, limits::kTick));
    rounds.insert(rounds.end(), {value, value + 1});
    for (size_t which = 0; which < formula.part_count; ++which) add_numbers(catalog.part(formula, which), rounds);
  }
};

bool stands(const Battle& battle, const Goal& goal) {
  const TeamIndex team = battle.teams.find(goal.team);
  return team != kNoTeam && battle.teams.living(team) != 0;
}

// The round from which a comparison of `round` with a number is false for good.
std::optional<int64_t> deadline_in(const Catalog& catalog, const Formula& formula) {
  if (formula.op == Op::kAnd) {
    const std::optional<int64_t> first = deadline_in(catalog, catalog.part(formula, 0));
    const std::optional<int64_t> second = deadline_in(catalog, catalog.part(formula, 1));
    return first && second ? std::min(first, second) : first ? first : second;
  }
  if (formula.op != Op::kLess && formula.op != Op::kLessOrEqual && formula.op != Op::kEqual) return std::nullopt;
  if (catalog.part(formula, 0).op != Op::kRound || catalog.part(formula, 1).op != Op::kNumber) return std::nullopt;
  return catalog.part(formula, 1).value + (formula.op == Op::kLess ? 0 : 1);
}

}  // namespace

bool has_marks_of(const Battle& battle, const Crowd& crowd, UnitIndex unit) {
  if (crowd.type) return (battle.units[unit].type == crowd.type) != crowd.without;
  if (crowd.trait == kNoTrait) return true;
  return (crowd.lent ? has_trait(battle, unit, crowd.trait) : has_own_trait(battle, unit, crowd.trait)) !=
         crowd.without;
}

bool on_side_of(const Battle& battle, const Crowd& crowd, TeamIndex team) {
  return (battle.teams.find(crowd.team) == team) != (crowd.who == Crowd::Who::kEnemies);
}

bool judge_goals(Battle& battle, Occasion occasion) {
  Muster& muster = battle.muster;
  if (muster.met) return true;
  if (!take_muster(battle) && occasion == Occasion::kAfterAction) return false;
  const Reckoning reckoning{*battle.catalog, muster.sizes, battle.round};
  for (uint32_t index = 0; index < muster.goals && !muster.met; ++index) {
    const Goal& goal = battle.catalog->goals[index];
    if (reckoning.of(goal.condition) != 0 && stands(battle, goal)) muster.met = index;
  }
  return muster.met.has_value();
}

bool holds(const Battle& battle, const Goal& goal) {
  return Reckoning{*battle.catalog, sizes_now(battle), battle.round}.of(goal.condition) != 0;
}

std::optional<uint32_t> round_of_meeting(const Battle& battle, const Goal& goal) {
  if (!goal.timed || !stands(battle, goal)) return std::nullopt;
  const bool mustered = battle.muster.changed.empty() && !must_count_afresh(battle);
  const std::vector<uint32_t> sizes = mustered ? std::vector<uint32_t>(battle.muster.sizes) : sizes_now(battle);
  const auto met_in = [&](uint32_t round) { return Reckoning{*battle.catalog, sizes, round}.of(goal.condition) != 0; };
  uint32_t unmet = battle.round;
  for (uint32_t met : Reckoning{*battle.catalog, sizes, battle.round}.turning_points(goal.condition)) {
    if (!met_in(met)) {
      unmet = met;
      continue;
    }
    while (met - unmet > 1) {
      const uint32_t middle = unmet + (met - unmet) / 2;
      (met_in(middle) ? met : unmet) = middle;
    }
    return met;
  }
  return std::nullopt;
}

std::optional<uint32_t> last_round_for(const Battle& battle, const Goal& goal) {
  const std::optional<int64_t> deadline = deadline_in(*battle.catalog, goal.condition);
  if (!deadline) return std::nullopt;
  return static_cast<uint32_t>(std::max<int64_t>(*deadline - 1, 0));
}

bool a_goal_awaits(const Battle& battle) {
  return std::ranges::any_of(goals_of(battle),
                             [&](const Goal& goal) { return round_of_meeting(battle, goal).has_value(); });
}

}  // namespace sandtable
