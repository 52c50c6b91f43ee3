#include "core/ai/plan.hpp"

#include "core/ai/approach.hpp"
#include "core/ai/greedy.hpp"
#include "core/ai/strategist.hpp"
#include "core/ai/tactician.hpp"
#include "core/rules/combat.hpp"
#include "core/rules/deeds.hpp"
#include "core/rules/detours.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/harm.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/pursuit.hpp"
#include "core/rules/squad_combat.hpp"
#include "core/rules/stepping.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

Plan hold_the_cell(const Battle& battle, UnitIndex squad) {
  const Unit& unit = battle.units[squad];
  const UnitIndex weakest = battle.rivals(unit.cell, unit.team).weakest;
  if (weakest != kNobody && !on_one_level(unit, battle.units[weakest])) {
    Plan plan;
    battle.for_each_in(unit.cell, [&](UnitIndex other) {
      const bool weaker =
          !plan.action || battle.stacks.strength(battle.units[other], other) <
                              battle.stacks.strength(battle.units[plan.action->target], plan.action->target);
      if (weaker && !check_attack(battle, squad, other)) plan.action = aimed_at(battle, 0, other);
    });
    return plan;
  }
  if (weakest == kNobody || reach_of(battle.arms[squad], Weapon::kMelee) < 0) return {};
  return {.action = aimed_at(battle, 0, weakest)};
}

Plan hold_the_line(const Battle& battle, UnitIndex index) {
  const Bearing bearing = battle.bearing(battle.units[index].team);
  const auto& abilities = battle.catalog->types[battle.units[index].type].abilities;
  const auto is_melee = [&](AbilityIndex any) { return battle.catalog->abilities[any].melee(); };
  const bool shoots =
      answers_are_full(battle) || (battle.format != Format::kOne && std::ranges::none_of(abilities, is_melee));
  for (const AbilityIndex choice : abilities) {
    const Ability& ability = battle.catalog->abilities[choice];
    if (!ability.attack || !(ability.attack->melee || shoots)) continue;
    const auto weakness = [&](UnitIndex target) {
      const Unit& other = battle.units[target];
      if (battle.format == Format::kOne) return std::tuple(false, other.hp(), int64_t{other.id});
      return std::tuple(!could_wound(battle, index, choice, target), other.hp(), int64_t{bearing.order(other.cell)});
    };
    UnitIndex weakest = kNobody;
    for_each_within(battle, battle.units[index].cell, ring_of(battle, index, ability), [&](UnitIndex target) {
      if (screen_before(battle, index, battle.units[index].cell, aimed_at(battle, choice, target))) return;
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
  Cell to = unit.cell;
  if (!unit.moved && minds_the_ground(battle, unit)) {
    if (const std::optional<Detour> way = Pursuit(battle, index, {.cell = unit.goal}).move()) to = way->to;
  } else if (!unit.moved) {
    const std::optional<Detour> detour = battle.squads() ? std::nullopt : detour_to_goal(battle, index);
    to = detour ? detour->to : approach(battle, index, unit.goal, 0);
  }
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
    work.spend(work.tariff().plan);
    return march(battle, unit);
  }
  if (who == Controller::kHuman || who == Controller::kPassive) return {};
  if (who == Controller::kHold) return battle.squads() ? hold_the_cell(battle, unit) : hold_the_line(battle, unit);
  if (who == Controller::kTactician) return tactician_plan(battle, unit, work);
  if (who == Controller::kStrategist) return strategist_advice(battle, unit, work)[0].plan;
  work.spend(work.tariff().plan);
  return battle.squads() ? greedy_squad_plan(battle, unit) : greedy_plan(battle, unit);
}

void carry_out(Play& play, UnitIndex unit, const Plan& plan) {
  const Battle& battle = play.battle;
  const bool marching = battle.units[unit].marching;
  Deed deed{unit};
  end_march_at_goal(play, unit);
  if (marching) give_up_a_hopeless_march(play, unit);
  if (plan.move && !check_move(battle, unit, as_point(*plan.move))) {
    const Tick progress = battle.activity.progress;
    if (plan.steps_left) note_detour(play, unit, *plan.steps_left);
    deed.move = plan.move;
    deed.detour = battle.activity.progress != progress;
    move(play, unit, *plan.move);
  }
  if (plan.face && !check_face(battle, unit)) {
    deed.face = plan.face;
    face(play, unit, *plan.face);
  }
  if (plan.action) {
    Action action = *plan.action;
    if (action.target != kNobody) action.cell = battle.units[action.target].cell;  // it may have just moved
    if (!check_action(battle, unit, action)) {
      deed.action = action;
      act(play, unit, action);
    }
  }
  if (play.deeds != nullptr && (marching || deed.move || deed.face || deed.action)) play.deeds->done.push_back(deed);
}

}  // namespace sandtable
