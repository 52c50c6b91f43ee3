#include "core/ai/goal_meter.hpp"

#include <algorithm>

#include "core/rules/goals.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {

Reach chart_to(const Battle& battle, const std::vector<Cell>& cells, Travel travel) {
  return {Region::round(battle.board, {}, kEverywhere), cells, Reach::kAnyCost, gait_of(battle),
          [&](Cell cell) { return battle.ground.cost(cell, travel); }};
}

float GoalMeter::lead(const Battle& battle, UnitIndex absent) {
  absent_ = absent;
  std::array<float, 2> best{};
  for (const Goal& goal : goals_of(battle)) {
    const TeamIndex team = battle.teams.find(goal.team);
    if (team == kNoTeam || last_round_for(battle, goal).value_or(battle.round) < battle.round) continue;
    float& side = best[team == team_ ? 0 : 1];
    // Of two ways to win the second counts too, or it would not be pursued while the first is ahead.
    side += (1 - side) * truth_of(battle, goal.condition);
  }
  return best[0] - best[1];
}

float GoalMeter::truth_of(const Battle& battle, const Formula& formula) {
  const auto truth = [&](size_t which) { return truth_of(battle, battle.catalog->part(formula, which)); };
  const auto size = [&](size_t which) { return size_of(battle, battle.catalog->part(formula, which)); };
  switch (formula.op) {
    case Op::kNot:
      return 1 - truth(0);
    case Op::kAnd:
      return truth(0) * truth(1);
    case Op::kOr:
      return std::max(truth(0), truth(1));
    case Op::kAny:
      return size_of(battle, formula);
    case Op::kLess:
    case Op::kLessOrEqual:
    case Op::kGreater:
    case Op::kGreaterOrEqual:
    case Op::kEqual:
    case Op::kUnequal:
      break;
    default:
      return 0;
  }
  const float excess = size(0) - size(1);
  const bool strict = formula.op == Op::kLess || formula.op == Op::kGreater || formula.op == Op::kUnequal;
  float lack = formula.op == Op::kLess || formula.op == Op::kLessOrEqual ? excess : -excess;
  if (formula.op == Op::kEqual || formula.op == Op::kUnequal) lack = strict ? -std::abs(excess) : std::abs(excess);
  return 1 / (1 + std::max(lack + (strict ? 1.0F : 0.0F), 0.0F));
}

// Of `any`, that of its best member.
float GoalMeter::size_of(const Battle& battle, const Formula& formula) {
  const auto size = [&](size_t which) { return size_of(battle, battle.catalog->part(formula, which)); };
  if (formula.op == Op::kNumber) return static_cast<float>(formula.value);
  if (formula.op == Op::kRound) return static_cast<float>(battle.round);
  if (formula.op == Op::kPlus) return size(0) + size(1);
  if (formula.op == Op::kMinus) return size(0) - size(1);
  if (formula.op == Op::kTimes) return size(0) * size(1);
  if (formula.op != Op::kAny && formula.op != Op::kCount) return 0;
  const Crowd& crowd = battle.catalog->crowds[static_cast<size_t>(formula.value)];
  float total = 0;
  battle.for_each_living([&](UnitIndex unit) {
    if (unit == absent_ || !is_of(battle, crowd, unit)) return;
    const float share = share_in(battle, crowd, unit);
    total = formula.op == Op::kAny ? std::max(total, share) : total + share;
  });
  return total;
}

float GoalMeter::share_in(const Battle& battle, const Crowd& crowd, UnitIndex index) {
  constexpr float kOneStepShort = 0.7F;
  constexpr float kTurnsOfHalf = 3;
  const Unit& unit = battle.units[index];
  if (crowd.where != Crowd::Where::kOnTerrain)
    return std::sqrt(static_cast<float>(unit.hp()) / static_cast<float>(stat_of(battle, index, Stat::kMaxHp)));
  if (battle.ground.at(unit.cell) == crowd.terrain) return 1;
  auto chart = std::ranges::find_if(
      charts_, [&](const Chart& any) { return any.terrain == crowd.terrain && any.travel == unit.travel; });
  if (chart == charts_.end()) {
    std::vector<Cell> cells;
    Region::round(battle.board, {}, kEverywhere).for_each([&](Cell cell) {
      if (battle.ground.at(cell) == crowd.terrain && battle.ground.bears(cell, unit.travel)) cells.push_back(cell);
    });
    chart = charts_.insert(chart, {crowd.terrain, unit.travel, chart_to(battle, cells, unit.travel)});
  }
  const uint32_t cost = chart->costs.cost_to(unit.cell);
  const int pace = pace_of(battle, index);
  if (cost == Reach::kNoWay || pace == 0) return 0;
  return kOneStepShort / (1 + static_cast<float>(cost) / static_cast<float>(pace) / kTurnsOfHalf);
}

bool is_wanted(const Battle& battle, Cell cell) {
  const auto groups = std::span(battle.catalog->crowds).subspan(battle.catalog->first_goal_crowd);
  return battle.muster.goals != 0 && std::ranges::any_of(groups, [&](const Crowd& crowd) {
           return crowd.where == Crowd::Where::kOnTerrain && crowd.terrain == battle.ground.at(cell);
         });
}

std::optional<bool> time_is_with(const Battle& battle, TeamIndex team) {
  std::optional<uint32_t> first;
  std::optional<bool> ours;
  for (const Goal& goal : goals_of(battle)) {
    const std::optional<uint32_t> round = round_of_meeting(battle, goal);
    if (!round || (first && first <= round)) continue;
    first = round;
    ours = battle.teams.find(goal.team) == team;
  }
  return ours;
}

}  // namespace sandtable
