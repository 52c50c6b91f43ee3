#include "core/rules/skirmish.hpp"

#include "core/rules/combat.hpp"
#include "core/rules/crowd.hpp"
#include "core/rules/detours.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/stepping.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/trek.hpp"
#include "core/rules/turns.hpp"
#include "core/space/footing.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kUnitsInCache = 2048;
constexpr int64_t kWorkOfActing = 3;
constexpr int64_t kWorkOfAdvancing = 12;

// Beyond this distance no enemy can give the unit anything to do.
int lookout_radius(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  if (may_have(battle, index, Hook::kStat)) return kEverywhere;
  return plain_lookout(*battle.catalog, unit);
}

// Most units, most of the time, have no enemy in sight, and a few words of the bitmap usually say so.
[[gnu::always_inline]] inline bool may_act(const Battle& battle, Unit& unit, int radius) {
  if (unit.last_target != kNobody) {
    const Unit& target = battle.units[unit.last_target];
    if (!target.alive()) {
      unit.last_target = kNobody;  // it changes no choice, and saves fetching the target again
    } else if (king_steps(target.cell - unit.cell) <= radius) {
      return true;
    }
  }
  if (radius <= Board::kMargin && !battle.board.any_near(unit.cell, radius)) return false;
  if (radius == 1 || radius == kEverywhere || !fought_in_large_teams(battle)) return true;
  return nearest_enemy(battle, unit.cell, unit.team, radius) != kNobody;
}

std::optional<Choice> first_possible_action(const Battle& battle, UnitIndex index, Dice& dice) {
  if (has_quirk(battle, index, Quirk::kCannotAct)) return std::nullopt;
  for (const AbilityIndex ability : battle.catalog->types[battle.units[index].type].abilities) {
    if (!battle.catalog->abilities[ability].automatic) continue;
    if (std::optional<Choice> chosen = choose_target(battle, index, ability, dice)) return chosen;
  }
  return std::nullopt;
}

Intent march(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  if (minds_the_ground(battle, unit)) return trek_to_goal(battle, index);
  const Cell step = unit.cell + gait_of(battle).toward(unit.goal - unit.cell);
  const bool blocked = step != unit.cell && battle.board.taken(step);
  return {.kind = blocked ? Intent::Kind::kBlocked : Intent::Kind::kMarch, .step = step};
}

Intent advance(const Battle& battle, UnitIndex index, UnitIndex quarry) {
  if (quarry == kNobody) return {};
  const Unit& unit = battle.units[index];
  if (minds_the_ground(battle, unit)) return trek_to_enemy(battle, index, quarry);
  const Gait gait = gait_of(battle, unit.team);
  const Cell goal = battle.units[quarry].cell;
  Intent intent{.kind = Intent::Kind::kAdvance, .step = unit.cell + gait.toward(goal - unit.cell), .quarry = quarry};
  std::optional<Detour> detour = detour_to_enemy(battle, index, quarry);
  if (!detour) {
    if (!battle.board.taken(intent.step)) return intent;
    if (const std::optional<Cell> aside =
            intent.step == goal ? std::nullopt : gait.sidestep(battle.board, unit.cell, goal)) {
      intent.step = *aside;
      return intent;
    }
    if (!gait.boxed_in(battle.board, unit.cell)) detour = detour_to_enemy(battle, index, quarry, true);
  }
  if (!detour || detour->to == unit.cell)
    return {.kind = Intent::Kind::kBlocked, .step = intent.step, .quarry = quarry};
  intent.step = detour->to;
  intent.steps_left = detour->steps_left;
  return intent;
}

bool can_march(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  return unit.marching && (pace_of(battle, index) != 0 || unit.goal == unit.cell);
}

bool can_advance(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  return unit.advancing && !unit.marching && pace_of(battle, index) != 0;
}

[[gnu::noinline]] bool try_to_act(Play& play, UnitIndex index) {
  if (!strike_again(play, index)) {
    const std::optional<Choice> choice = first_possible_action(play.battle, index, play.dice);
    if (!choice) return false;
    if (choice->lucky) play.note_change();
    use_ability(play, index, choice->action);
  }
  play.extra_work += kWorkOfActing;
  return true;
}

// The nearest enemy is needed for the step anyway, and tells whether any is in range.
[[gnu::noinline]] void act_or_advance(Play& play, UnitIndex index) {
  const Battle& battle = play.battle;
  const Unit& unit = battle.units[index];
  const UnitIndex quarry = nearest_enemy(battle, unit.cell, unit.team);
  const int away = quarry == kNobody ? kEverywhere : king_steps(battle.units[quarry].cell - unit.cell);
  play.extra_work += kWorkOfAdvancing;
  if (away <= lookout_radius(battle, index) && try_to_act(play, index)) return;
  const Intent intent = advance(battle, index, quarry);
  if (intent.kind != Intent::Kind::kAdvance || (intent.ticks > 1 && !toil_at(play, index, intent))) return;
  note_approach(play, index, king_steps(battle.units[intent.quarry].cell - intent.step));
  if (intent.steps_left) note_detour(play, index, *intent.steps_left);
  arrive(play, index, intent.step);
}

void take_marching_step(Play& play, UnitIndex index) {
  const Unit& unit = play.battle.units[index];
  const Intent intent = march(play.battle, index);
  if (intent.kind == Intent::Kind::kNoWay) {
    give_up_a_hopeless_march(play, index);
  } else if (intent.step == unit.cell) {
    end_march_at_goal(play, index);
  } else if (intent.kind == Intent::Kind::kMarch && (intent.ticks == 1 || toil_at(play, index, intent))) {
    arrive(play, index, intent.step);
  }
}

void take_action(Play& play, UnitIndex index) {
  if (can_advance(play.battle, index)) {
    act_or_advance(play, index);
    return;
  }
  const int radius = lookout_radius(play.battle, index);
  if (may_act(play.battle, play.battle.units[index], radius) && try_to_act(play, index)) return;
  if (can_march(play.battle, index)) take_marching_step(play, index);
}

[[gnu::noinline]] void play_unit(Play& play, UnitIndex index) {
  Battle& battle = play.battle;
  if (!battle.units[index].on_board) return;
  play.begin_action();
  start_unit_turn(play, index);
  if (battle.units[index].on_board) take_action(play, index);
  end_unit_turn(play, index);
  if (meets_a_goal(battle)) battle.turn.cursor = battle.turn.length - 1;  // nobody else acts
}

// What play_unit() comes to for a plain marcher under plain rules.
void play_plain_marcher(Play& play, UnitIndex index) {
  Unit& unit = play.battle.units[index];
  play.begin_action();
  if (!may_act(play.battle, unit, plain_lookout(play.catalog, unit)) || !try_to_act(play, index))
    take_marching_step(play, index);
  end_unit_turn(play, index);
}

// At the head of the tick's list.
uint32_t units_in_reverse(const Battle& battle) {
  if (!battle.rules.on(Rule::kTurnOrder)) return 0;
  if (battle.format == Format::kOne) return battle.turn.length;
  const std::span list(battle.present.data(), battle.turn.length);
  return static_cast<uint32_t>(std::ranges::lower_bound(list, battle.mirrored_units()) - list.begin());
}

}  // namespace

Intent intent_of(const Battle& battle, UnitIndex unit, Dice& dice) {
  if (const std::optional<Choice> choice = first_possible_action(battle, unit, dice)) {
    return {Intent::Kind::kAct, choice->locked, choice->action};
  }
  if (can_march(battle, unit)) return march(battle, unit);
  const Unit& self = battle.units[unit];
  return can_advance(battle, unit) ? advance(battle, unit, nearest_enemy(battle, self.cell, self.team)) : Intent{};
}

bool run_skirmish_tick(Play& play, Work& work) {
  Battle& battle = play.battle;
  Turn& turn = battle.turn;
  if (turn.length == 0 && ends_as_a_round_starts(battle)) return true;
  // Units that are made during the tick first act in the next.
  if (turn.length == 0 && !play.dozing) turn.length = static_cast<uint32_t>(battle.present.size());
  const uint32_t reversed = units_in_reverse(battle);
  const bool plain_rules = allows(battle, short_cut::kPlainMarch);
  while (turn.cursor < turn.length) {
    if (turn.length > kUnitsInCache) warm_up(battle);
    for (const uint32_t end = std::min(turn.cursor + kWarmedAtOnce, turn.length); turn.cursor < end; ++turn.cursor) {
      if (work.exhausted()) return false;
      if (plain_rules && marches_freely(battle.units[unit_at(battle, turn.cursor, reversed)])) {
        march_the_lonely(play, end, reversed, work);
        if (turn.cursor == end) break;
        if (work.exhausted()) return false;
      }
      const UnitIndex unit = unit_at(battle, turn.cursor, reversed);
      if (plain_marcher(battle.units[unit]) && plain_rules) {
        play_plain_marcher(play, unit);
      } else {
        play_unit(play, unit);
      }
      work.spend(1 + std::exchange(play.extra_work, 0));
    }
  }
  finish_tick(battle);
  ends_as_a_round_starts(battle);
  return true;
}

}  // namespace sandtable
