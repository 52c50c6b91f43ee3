#include "core/rules/skirmish.hpp"

#include "core/rules/combat.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/paths.hpp"
#include "core/rules/stepping.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/turns.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kLookAhead = 8;
constexpr int64_t kWorkOfAdvancing = 8;

std::optional<Choice> first_possible_action(const Battle& battle, UnitIndex index, Dice& dice) {
  if (has_quirk(battle, index, Quirk::kCannotAct)) return std::nullopt;
  const Unit& unit = battle.units[index];
  for (const AbilityIndex choice : battle.catalog->types[unit.type].abilities) {
    const Ability& ability = battle.catalog->abilities[choice];
    if (!ability.automatic) continue;
    if (ability.aim == Aim::kEnemy) {
      const int range = ring_of(battle, index, ability).max;
      if (range <= Board::kMargin && !anybody_near(battle.board, unit.cell, range)) continue;
    }
    if (std::optional<Choice> chosen = choose_target(battle, index, choice, dice)) return chosen;
  }
  return std::nullopt;
}

Intent march(const Battle& battle, const Unit& unit) {
  const Cell step = unit.cell + step_toward(unit.goal - unit.cell, battle.rules.diagonal_steps());
  const bool blocked = step != unit.cell && battle.board.taken(step);
  return {.kind = blocked ? Intent::Kind::kBlocked : Intent::Kind::kMarch, .step = step};
}

// Straight on, or else an eighth of a turn aside, or else a quarter: the side nearer the quarry, or the clockwise one.
Intent advance(const Battle& battle, const Unit& unit) {
  const UnitIndex quarry = nearest_enemy(battle, unit.cell, unit.team);
  if (quarry == kNobody) return {};
  const bool diagonal = battle.rules.diagonal_steps();
  const Cell offset = battle.units[quarry].cell - unit.cell;
  const Cell straight = step_toward(offset, diagonal);
  Intent intent{.kind = Intent::Kind::kAdvance, .step = unit.cell + straight, .quarry = quarry};
  if (!battle.board.taken(intent.step)) return intent;
  const Direction heading = direction_of(straight);
  for (int eighths = diagonal ? 1 : 2; eighths <= 2 && offset != straight; ++eighths) {
    std::array sides{offset_of(turned(heading, eighths)), offset_of(turned(heading, -eighths))};
    if (squared_length(offset - sides[1]) < squared_length(offset - sides[0])) std::swap(sides[0], sides[1]);
    for (const Cell side : sides) {
      if (battle.board.free(unit.cell + side)) return {.kind = intent.kind, .step = unit.cell + side, .quarry = quarry};
    }
  }
  intent.kind = Intent::Kind::kBlocked;
  return intent;
}

Intent movement_of(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  if (!(unit.marching || unit.advancing)) return {};
  if (pace_of(battle, index) == 0 && !(unit.marching && unit.goal == unit.cell)) return {};
  return unit.marching ? march(battle, unit) : advance(battle, unit);
}

void take_action(Play& play, UnitIndex index) {
  Battle& battle = play.battle;
  if (const std::optional<Choice> choice = first_possible_action(battle, index, play.dice)) {
    if (choice->lucky) play.note_change();
    use_ability(play, index, choice->action);
    return;
  }
  const Intent intent = movement_of(battle, index);
  if (intent.kind == Intent::Kind::kMarch && intent.step == battle.units[index].cell) {
    end_march_at_goal(play, index);
  } else if (intent.kind == Intent::Kind::kMarch || intent.kind == Intent::Kind::kAdvance) {
    arrive(play, index, intent.step);
  }
  if (intent.quarry == kNobody) return;
  play.extra_work += kWorkOfAdvancing;
  if (intent.kind == Intent::Kind::kAdvance)
    note_approach(play, index, king_steps(battle.units[intent.quarry].cell - intent.step));
}

void play_unit(Play& play, UnitIndex index) {
  Battle& battle = play.battle;
  if (!battle.units[index].on_board) return;
  play.begin_action();
  start_unit_turn(play, index);
  if (battle.units[index].on_board) take_action(play, index);
  end_unit_turn(play, index);
}

// Units stand at random on the map, so each one's surroundings are fetched while earlier units act.
void prefetch(const Battle& battle, uint32_t cursor) {
  if (cursor + 2 * kLookAhead >= battle.present.size()) return;
  __builtin_prefetch(&battle.units[battle.present[cursor + 2 * kLookAhead]]);
  const Unit& soon = battle.units[battle.present[cursor + kLookAhead]];
  battle.board.prefetch(soon.cell);
}

}  // namespace

Intent intent_of(const Battle& battle, UnitIndex unit, Dice& dice) {
  const std::optional<Choice> choice = first_possible_action(battle, unit, dice);
  return choice ? Intent{Intent::Kind::kAct, choice->locked, choice->action} : movement_of(battle, unit);
}

bool run_skirmish_tick(Play& play, Work& work) {
  Battle& battle = play.battle;
  Turn& turn = battle.turn;
  // Units that are made during the tick first act in the next.
  if (turn.length == 0) turn.length = static_cast<uint32_t>(battle.present.size());
  const bool reversed = battle.rules.on(Rule::kTurnOrder);
  while (turn.cursor < turn.length) {
    if (work.exhausted()) return false;
    if (!reversed) prefetch(battle, turn.cursor);
    const uint32_t place = reversed ? turn.length - 1 - turn.cursor : turn.cursor;
    ++turn.cursor;
    play_unit(play, battle.present[place]);
    work.spend(1 + std::exchange(play.extra_work, 0));
  }
  finish_tick(battle);
  return true;
}

}  // namespace sandtable
