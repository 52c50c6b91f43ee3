#include "core/rules/trek.hpp"

#include "core/rules/pursuit.hpp"
#include "core/space/roads.hpp"

namespace sandtable {
namespace {

constexpr int kLongestHop = 16;

// Down a chart, or with none straight on. A flyer goes on over whoever is in the way.
Intent next_step(const Battle& battle, const Unit& unit, const Reach* chart, Cell aim, Intent::Kind kind) {
  const Footing footing(battle, unit);
  const Gait gait = footing.gait();
  Intent intent{.kind = Intent::Kind::kBlocked, .step = unit.cell, .ticks = 0};
  for (int hop = unit.travel == Travel::kFly ? kLongestHop : 1; hop > 0; --hop) {
    const Cell at = intent.step;
    const Cell next = chart != nullptr ? step_down(battle, *chart, gait, at, aim) : at + gait.toward(aim - at);
    if (next == at) break;
    intent.step = next;
    intent.ticks += battle.ground.cost(next, unit.travel);
    if (battle.board.taken(next)) continue;
    intent.kind = kind;
    break;
  }
  return intent;
}

}  // namespace

Intent trek_to_goal(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  if (unit.cell == unit.goal) return {.kind = Intent::Kind::kMarch, .step = unit.cell};
  if (!battle.ground.painted()) return next_step(battle, unit, nullptr, unit.goal, Intent::Kind::kMarch);
  const Reach* const leg = leg_toward(battle, unit.travel, unit.cell, unit.goal);
  if (leg == nullptr) return {.kind = Intent::Kind::kNoWay};
  return next_step(battle, unit, leg, unit.goal, Intent::Kind::kMarch);
}

Intent trek_to_enemy(const Battle& battle, UnitIndex index, UnitIndex nearest) {
  const Unit& unit = battle.units[index];
  const Cell aim = battle.units[nearest].cell;
  Intent intent{.kind = Intent::Kind::kNoWay};
  const Pursuit pursuit(battle, index, {.quarry = nearest});
  if (pursuit.runs_straight()) intent = next_step(battle, unit, nullptr, aim, Intent::Kind::kAdvance);
  if (intent.kind != Intent::Kind::kAdvance) {
    pursuit.try_charts([&](const Reach& chart) {
      if (pursuit.way_left(chart, unit.cell) == Reach::kNoWay) return false;
      intent = next_step(battle, unit, &chart, aim, Intent::Kind::kAdvance);
      intent.steps_left = chart.cost_to(intent.step);
      return intent.kind == Intent::Kind::kAdvance;
    });
  }
  intent.quarry = nearest;
  return intent;
}

bool toil_at(Play& play, UnitIndex unit, const Intent& step) {
  const uint32_t spent = play.battle.cold.get(unit, Columns::kToil) + 1;
  if (spent >= step.ticks) return true;
  play.battle.cold.set(unit, Columns::kToil, spent);
  play.note_progress();
  return false;
}

}  // namespace sandtable
