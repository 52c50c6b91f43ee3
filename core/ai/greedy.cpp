#include "core/ai/greedy.hpp"

#include "core/ai/approach.hpp"
#include "core/ai/errands.hpp"
#include "core/ai/greedy_survey.hpp"
#include "core/rules/detours.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/harm.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/pursuit.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

using greedy::Demand;
using greedy::Prospect;
using greedy::Survey;

constexpr int64_t kRoundsOfSubtlety = 2;
constexpr int64_t kRoundsOfAMood = 12;

constexpr auto kAnything = [](const Ability& /*ability*/) { return true; };

class Planner {
 public:
  Planner(const Battle& battle, UnitIndex unit, int pace, UnitIndex quarry)
      : battle_(battle), self_(battle.units[unit]), unit_(unit), quarry_(quarry), pace_(pace) {}

  // The survey is of its whole move.
  [[nodiscard]] Plan plan(Survey& survey) const {
    if (out_for_blood(battle_)) [[unlikely]] {
      if (const std::optional<Plan> plan = press_on()) return *plan;
    }
    const Prospect& now = survey.best(kAnything);
    const Aim aim = battle_.catalog->abilities[now.action.ability].aim;
    if (!now.exists()) return rather_than_rest(close_in(now, way_in()));
    if (now.action.target == unit_ || aim == Aim::kEmpty)
      return close_in(now, aim == Aim::kAlly ? Way{self_.cell} : way_in());
    if (now.worth == 0 && battle_.format != Format::kOne) [[unlikely]] {
      if (const std::optional<Plan> plan = press_on(false)) return *plan;
    }
    return plan_of({now.from}, now);
  }

 private:
  struct Way {
    Cell to;
    std::optional<uint32_t> steps_left;  // of a detour
  };

  [[nodiscard]] Way way_in() const {
    if (pace_ == 0) return {self_.cell};
    if (minds_the_ground(battle_, self_)) [[unlikely]] {
      const std::optional<Detour> way = Pursuit(battle_, unit_, {.quarry = quarry_}).move();
      return way && way->to != self_.cell ? Way{way->to, way->steps_left} : Way{self_.cell};
    }
    std::optional<Detour> detour = detour_to_enemy(battle_, unit_, quarry_);
    if (!detour) {
      const Cell to = approach(battle_, unit_, battle_.units[quarry_].cell, 1);
      if (to == self_.cell) detour = detour_to_enemy(battle_, unit_, quarry_, true);
      if (!detour) return {to};
    }
    return {detour->to, detour->steps_left};
  }

  [[nodiscard]] std::optional<Plan> plan_for(Demand demand) const {
    Survey survey(battle_, unit_, self_.cell, pace_, quarry_);
    survey.insist_on(demand);
    const Prospect best = survey.best(kAnything);
    return best.exists() ? std::optional(plan_of({best.from}, best)) : std::nullopt;
  }

  // A wound, or else the way to one, or else an opening; with `or_nearest`, at last a move toward the nearest enemy.
  [[gnu::noinline, nodiscard]] std::optional<Plan> press_on(bool or_nearest = true) const {
    if (const std::optional<Plan> wound = plan_for(Demand::kWound)) return wound;
    const Way way = way_in();
    const bool moves = way.to != self_.cell;
    if (moves && way.steps_left) return close_in({}, way);
    if (const std::optional<Plan> opening = plan_for(Demand::kOpening)) return opening;
    if (!moves || !or_nearest || !can_wound(battle_, unit_, quarry_)) return std::nullopt;
    return close_in({}, way);
  }

  // A round in which nobody does anything ends the battle.
  [[nodiscard]] Plan rather_than_rest(const Plan& plan) const {
    if (plan.move || plan.action || battle_.format == Format::kOne || !quiet_so_far(battle_)) return plan;
    return press_on().value_or(plan);
  }

  // Nothing ties the unit to a cell, so it moves, and looks again from there.
  [[nodiscard]] Plan close_in(const Prospect& now, const Way& way) const {
    const bool stays = way.to == self_.cell;
    if (stays && now.exists()) return plan_of(way, now);
    const auto worth_a_second_look = [&](const Ability& ability) {
      return stays || way.steps_left || pace_ > kGreedySight || ability.aim == Aim::kSelf || ability.aim == Aim::kEmpty;
    };
    Survey after(battle_, unit_, way.to, 0, quarry_);
    if (stays) after.assume_stuck();
    const Prospect& then = after.best(worth_a_second_look);
    return now.exists() && now.worth > then.worth ? plan_of({self_.cell}, now) : plan_of(way, then);
  }

  [[nodiscard]] Plan plan_of(const Way& way, const Prospect& option) const {
    Plan plan{.steps_left = way.steps_left};
    if (way.to != self_.cell) plan.move = way.to;
    if (option.exists()) plan.action = option.action;
    return plan;
  }

  const Battle& battle_;
  const Unit& self_;
  UnitIndex unit_;
  UnitIndex quarry_;
  int pace_;
};

}  // namespace

bool out_for_blood(const Battle& battle) {
  if (battle.format == Format::kOne || battle.now() - battle.activity.progress <= battle.ticks_in_a_round())
    return false;
  return rounds_without_progress(battle) % kRoundsOfAMood >= kRoundsOfSubtlety;
}

Plan greedy_plan(const Battle& battle, UnitIndex unit) {
  const int pace = battle.units[unit].moved ? 0 : pace_of(battle, unit);
  Survey survey(battle, unit, battle.units[unit].cell, pace);
  if (survey.quarry() == kNobody) return {};
  Plan plan = Planner(battle, unit, pace, survey.quarry()).plan(survey);
  if (battle.muster.goals != 0) [[unlikely]]
    plan = with_goals_in_mind(battle, unit, plan);
  return plan;
}

std::optional<Plan> greedy_strike(const Battle& battle, UnitIndex unit, const Crowd& prey) {
  if (battle.fields_designs()) return greedy_squad_strike(battle, unit, prey);
  const Unit& self = battle.units[unit];
  Survey survey(battle, unit, self.cell, pace_of(battle, unit));
  survey.insist_on(prey);
  const Prospect best = survey.best(kAnything);
  if (!best.exists()) return std::nullopt;
  return Plan{.move = best.from != self.cell ? std::optional(best.from) : std::nullopt, .action = best.action};
}

std::optional<Action> greedy_action_from(const Battle& battle, UnitIndex unit, Cell cell) {
  if (battle.fields_designs()) return greedy_squad_action_from(battle, unit, cell);
  const Prospect best = Survey(battle, unit, cell, 0).best(kAnything);
  return best.exists() ? std::optional(best.action) : std::nullopt;
}

std::optional<Action> best_attack(const Battle& battle, UnitIndex unit, Cell from) {
  const UnitIndex quarry = nearest_enemy(battle, from, battle.units[unit].team);
  if (quarry == kNobody) return std::nullopt;
  const Prospect best =
      Survey(battle, unit, from, 0, quarry).best([](const Ability& ability) { return ability.attack.has_value(); });
  if (best.exists()) return best.action;
  for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    const bool reaches = ring_of(battle, unit, ability).holds(battle.rules.metric(), battle.units[quarry].cell - from);
    const Action action = aimed_at(battle, index, quarry);
    if (ability.attack && reaches && !screen_before(battle, unit, from, action)) return action;
  }
  return std::nullopt;
}

}  // namespace sandtable
