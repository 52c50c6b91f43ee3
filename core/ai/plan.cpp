#include "core/ai/plan.hpp"

#include "core/ai/approach.hpp"
#include "core/ai/greedy.hpp"
#include "core/ai/tactician.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/squad_combat.hpp"
#include "core/rules/stepping.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

constexpr int64_t kWorkOfPlanning = 30;

Plan hold_the_cell(const Battle& battle, UnitIndex squad) {
  const Unit& unit = battle.units[squad];
  const UnitIndex weakest = battle.rivals(unit.cell, unit.team).weakest;
  if (weakest == kNobody || reach_of(battle.arms[squad], Weapon::kMelee) < 0) return {};
  return {.action = aimed_at(battle, 0, weakest)};
}

Plan hold_the_line(const Battle& battle, UnitIndex index) {
  const auto weakness = [&](UnitIndex unit) { return std::pair(battle.units[unit].hp(), battle.units[unit].id); };
  for (const AbilityIndex choice : battle.catalog->types[battle.units[index].type].abilities) {
    const Ability& ability = battle.catalog->abilities[choice];
    if (!ability.attack || !ability.attack->melee) continue;
    UnitIndex weakest = kNobody;
    for_each_within(battle, battle.units[index].cell, ring_of(battle, index, ability), [&](UnitIndex target) {
      if (suits(battle, index, ability, target) && (weakest == kNobody || weakness(target) < weakness(weakest)))
        weakest = target;
    });
    if (weakest != kNobody && !check_action(battle, index, aimed_at(battle, choice, weakest))) {
      return {.action = aimed_at(battle, choice, weakest)};
    }
  }
  return {};
}

Plan march(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  const Cell to = unit.moved ? unit.cell : approach(battle, index, unit.goal, 0);
  Plan plan;
  if (to != unit.cell) plan.move = to;
  if (battle.squads()) {
    plan.action = best_squad_attack(battle, plan.move ? after_move(battle, index, to) : stance_of(battle, index));
  } else {
    plan.action = best_attack(battle, index, to);
  }
  return plan;
}

}  // namespace

Plan plan_turn(const Battle& battle, UnitIndex unit, Controller who, Work& work) {
  if (battle.units[unit].acted) return {};
  if (battle.units[unit].marching) {
    work.spend(kWorkOfPlanning);
    return march(battle, unit);
  }
  if (who == Controller::kHuman || who == Controller::kPassive) return {};
  if (who == Controller::kHold) return battle.squads() ? hold_the_cell(battle, unit) : hold_the_line(battle, unit);
  if (who == Controller::kTactician) return tactician_plan(battle, unit, work);
  work.spend(kWorkOfPlanning);
  return battle.squads() ? greedy_squad_plan(battle, unit) : greedy_plan(battle, unit);
}

void carry_out(Play& play, UnitIndex unit, const Plan& plan) {
  const Battle& battle = play.battle;
  end_march_at_goal(play, unit);
  if (plan.move && !check_move(battle, unit, as_point(*plan.move))) move(play, unit, *plan.move);
  if (plan.face && !check_face(battle, unit)) face(play, unit, *plan.face);
  if (!plan.action) return;
  Action action = *plan.action;
  if (action.target != kNobody) action.cell = battle.units[action.target].cell;  // it may be the unit that just moved
  if (!check_action(battle, unit, action)) act(play, unit, action);
}

}  // namespace sandtable
