#include "core/rules/options.hpp"

#include "core/rules/ground.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/turns.hpp"
#include "core/space/footing.hpp"

namespace sandtable {
namespace {

// The dying are among them under RULE dead_act, but only for what they do to themselves.
std::vector<UnitIndex> units_near(const Battle& battle, UnitIndex unit, int range) {
  std::vector<UnitIndex> near{unit};
  for_each_within(battle, battle.units[unit].cell, {0, range}, [&](UnitIndex other) {
    if (other != unit) near.push_back(other);
  });
  std::ranges::sort(near);
  return near;
}

std::vector<Action> aims_of(const Battle& battle, UnitIndex unit, AbilityIndex index, int horizon) {
  const Ability& ability = battle.catalog->abilities[index];
  if (ability.aim == Aim::kSelf) return {aimed_at(battle, index, unit)};
  const int range = std::min(ring_of(battle, unit, ability).max, horizon);
  std::vector<Action> aims;
  if (ability.aims_at_unit()) {
    for (const UnitIndex target : units_near(battle, unit, range)) aims.push_back(aimed_at(battle, index, target));
  } else {
    Region::round(battle.board, battle.units[unit].cell, range).for_each([&](Cell cell) {
      aims.push_back(aimed_at(battle, index, cell));
    });
  }
  return aims;
}

}  // namespace

std::optional<Battle> once_turn_opens(const Battle& battle) {
  if (!upkeep_pending(battle)) return std::nullopt;
  std::optional<Battle> opened = battle;
  Play rehearsal(*opened);
  open_turn(rehearsal);
  return opened;
}

std::optional<Battle> once_moved(const Battle& battle, UnitIndex unit, Cell goal) {
  std::optional<Battle> moved = battle;
  Fall fall;
  Play rehearsal(*moved, nullptr, Dice::loaded(fall));
  open_turn(rehearsal);
  move(rehearsal, unit, goal);
  if (!fall.rolls.empty()) moved.reset();
  return moved;
}

std::vector<Move> moves_of(const Battle& battle, UnitIndex unit, int horizon) {
  if (check_unmoved(battle, unit)) return {};
  const Unit& mover = battle.units[unit];
  const int steps = std::min(pace_of(battle, unit), horizon == kEverywhere ? std::numeric_limits<int>::max() : horizon);
  const Gait gait = gait_of(battle);
  std::vector<Move> moves;
  if (minds_the_ground(battle, mover)) {
    const Footing footing(battle, mover);
    footing.reach(mover.cell, pace_of(battle, unit), steps).for_each_cell([&](Cell goal) {
      if (!footing.may_stop_on(goal)) return;
      moves.push_back(
          {goal, battle.shares_cells() ? after_move(battle, unit, goal) : Stance{unit, goal, mover.facing}});
    });
    return moves;
  }
  if (battle.shares_cells()) {
    Region::round(battle.board, mover.cell, steps).for_each([&](Cell goal) {
      if (goal != mover.cell && gait.steps(goal - mover.cell) <= steps)
        moves.push_back({goal, after_move(battle, unit, goal)});
    });
    return moves;
  }
  for (const Cell goal : Reach(battle.board, mover.cell, steps, gait).cells()) {
    moves.push_back({goal, {unit, goal, mover.facing}});
  }
  return moves;
}

std::vector<Cell> route_of(const Battle& battle, UnitIndex unit, Cell goal) {
  const Gait gait = gait_of(battle, battle.units[unit].team);
  const Cell from = battle.units[unit].cell;
  if (minds_the_ground(battle, battle.units[unit])) {
    std::vector<Cell> route = Footing(battle, battle.units[unit]).route(from, goal, pace_of(battle, unit));
    if (battle.shares_cells() && !route.empty())
      route.erase(std::ranges::find(route, after_move(battle, unit, goal).cell) + 1, route.end());
    return route;
  }
  if (battle.shares_cells()) return straight_route(from, goal, after_move(battle, unit, goal).cell, gait);
  return route_between(battle.board, from, goal, pace_of(battle, unit), gait,
                       [&](Cell cell) { return !battle.board.taken(cell); });
}

std::vector<Action> actions_of(const Battle& battle, UnitIndex unit, std::optional<AbilityIndex> ability, int horizon) {
  if (check_ready(battle, unit) || (ability && battle.fields_designs())) return {};
  std::vector<Action> actions;
  if (ability) {
    actions = aims_of(battle, unit, *ability, horizon);
    std::erase_if(actions, [&](const Action& action) { return check_action(battle, unit, action).has_value(); });
    return actions;
  }
  for (const UnitIndex target : units_near(battle, unit, std::min(striking_range(battle, unit), horizon))) {
    if (!check_attack(battle, unit, target)) actions.push_back(attack_action(battle, unit, target));
  }
  return actions;
}

std::vector<Option> options_of(const Battle& battle, UnitIndex unit, std::optional<AbilityIndex> ability, int horizon) {
  std::vector<Option> options;
  for (const Action& action : actions_of(battle, unit, ability, horizon)) options.push_back({std::nullopt, action});
  const std::vector<Move> moves = moves_of(battle, unit, horizon);
  if (moves.empty()) return options;
  std::optional<Battle> moved = battle;
  const bool uneventful = battle.influence.sense_radius == 0 && battle.muster.goals == 0 && !may_trip(battle, unit);
  for (const Move& each : moves) {
    if (uneventful) {
      relocate(*moved, unit, each.end.cell);
    } else {
      moved = once_moved(battle, unit, each.goal);
    }
    if (!moved) continue;
    for (const Action& action : actions_of(*moved, unit, ability, horizon)) options.push_back({each, action});
  }
  return options;
}

}  // namespace sandtable
