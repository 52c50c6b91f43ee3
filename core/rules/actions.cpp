#include "core/rules/actions.hpp"

#include <algorithm>

#include "core/rules/combat.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/paths.hpp"
#include "core/rules/refusals.hpp"
#include "core/rules/spawning.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/squad_combat.hpp"
#include "core/rules/stepping.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/turns.hpp"
#include "core/text/name.hpp"

namespace sandtable {
namespace {

Text blamed_trait(const Battle& battle, UnitIndex unit, Quirk quirk) {
  return named(battle.catalog->traits[trait_with(battle, unit, quirk)].name);
}

Refusal check_unmoved(const Battle& battle, UnitIndex unit) {
  if (Refusal refusal = check_ready(battle, unit)) return refusal;
  if (battle.units[unit].moved) return say("unit {0} has already moved this turn", battle.units[unit].id);
  return std::nullopt;
}

Refusal check_suits(const Battle& battle, UnitIndex actor, const Ability& ability, UnitIndex target) {
  if (Refusal refusal = check_alive(battle, target); refusal && target != actor) return refusal;
  if (suits(battle, actor, ability, target)) return std::nullopt;
  const UnitId id = battle.units[target].id;
  const bool allied = battle.units[actor].team == battle.units[target].team;
  if (ability.aim == Aim::kAlly && !allied)
    return say("{0} is for allies; unit {1} is an enemy", named(ability.name), id);
  if (ability.aim != Aim::kAlly && ability.aims_at_unit() && target == actor) {
    return say("unit {0} cannot use {1} on itself", id, named(ability.name));
  }
  if (ability.aim == Aim::kEnemy && allied)
    return say("{0} is for enemies; unit {1} is an ally", named(ability.name), id);
  return say("{0} does not work on unit {1}, which is {2}", named(ability.name), id,
             named(battle.catalog->traits[ability.unless].name));
}

Refusal check_distance(const Battle& battle, UnitIndex actor, const Ability& ability, const Action& action) {
  const Ring ring = ring_of(battle, actor, ability);
  const Cell offset = action.cell - battle.units[actor].cell;
  if (ability.aim == Aim::kSelf || ring.holds(battle.rules.metric(), offset)) return std::nullopt;
  const int away = distance(battle.rules.metric(), offset);
  const Text what = ability.aims_at_unit() ? say("unit {0}", battle.units[action.target].id)
                                           : say("({0}, {1})", action.cell.x, action.cell.y);
  if (away > ring.max)
    return say("{0} reaches {1} {1|cell|cells}; {2} is {3} away", named(ability.name), ring.max, what, away);
  return say("{0} needs at least {1} {1|cell|cells}; {2} is {3} away", named(ability.name), ring.min, what, away);
}

Refusal check_summons(const Battle& battle, UnitIndex actor, const Ability& ability) {
  for (const Effect& effect : ability.effects) {
    const auto* call = std::get_if<Summon>(&effect.what);
    if (call == nullptr || summons_left(battle, actor, *call) != 0) continue;
    return say("unit {0} already has {1} of {2} alive, which is the most", battle.units[actor].id, call->most_alive,
               named(battle.catalog->types[call->type].name));
  }
  return std::nullopt;
}

Refusal check_ability(const Battle& battle, UnitIndex actor, const Action& action) {
  const Unit& unit = battle.units[actor];
  const Ability& ability = battle.catalog->abilities[action.ability];
  if (std::ranges::count(battle.catalog->types[unit.type].abilities, action.ability) == 0) {
    return say("unit {0} ({1}) does not have {2}", unit.id, named(battle.catalog->types[unit.type].name),
               named(ability.name));
  }
  if (has_quirk(battle, actor, Quirk::kCannotAct)) {
    return say("unit {0} cannot act: {1}", unit.id, blamed_trait(battle, actor, Quirk::kCannotAct));
  }
  if (const SpellBook book(battle, actor); !book.affords(ability)) {
    return say("{0} costs {1} mana; unit {2} has {3}", named(ability.name), ability.mana, unit.id, book.mana());
  }
  if (!ability.engaged && enemy_adjacent(battle, unit.cell, unit.team)) {
    return say("{0} cannot be used with an enemy adjacent", named(ability.name));
  }
  if (ability.aim == Aim::kEmpty) {
    if (Refusal refusal = check_vacant(battle, as_point(action.cell))) return refusal;
  } else if (action.target != kNobody) {
    if (Refusal refusal = check_suits(battle, actor, ability, action.target)) return refusal;
  }
  if (Refusal refusal = check_distance(battle, actor, ability, action)) return refusal;
  return check_summons(battle, actor, ability);
}

Refusal check_squad_attack(const Battle& battle, UnitIndex squad, UnitIndex target) {
  const Unit& unit = battle.units[squad];
  const Unit& enemy = battle.units[target];
  if (Refusal refusal = check_alive(battle, target)) return refusal;
  if (enemy.team == unit.team) return say("only enemies can be attacked; unit {0} is an ally", enemy.id);
  if (enemy.cell == unit.cell) {
    if (reach_of(battle.arms[squad], Weapon::kMelee) == 0) return std::nullopt;
    return say("unit {0} has no melee weapon", unit.id);
  }
  if (attack_from(battle, stance_of(battle, squad), target)) return std::nullopt;
  if (battle.rivals(unit.cell, unit.team).count != 0) {
    return say("unit {0} shares its cell with an enemy, so it can only melee", unit.id);
  }
  const SquadArms& arms = battle.arms[squad];
  const int away = distance(battle.rules.metric(), enemy.cell - unit.cell);
  if (arms[Stat::kThrowLethality] != 0 && arms[Stat::kAmmo] == 0 &&
      std::cmp_less_equal(away, arms[Stat::kThrowRange])) {
    return say("unit {0} has nothing left to throw", unit.id);
  }
  const int reach = std::max(reach_of(arms, Weapon::kThrow), reach_of(arms, Weapon::kShoot));
  if (reach <= 0) return say("melee reaches only a squad's own cell; unit {0} is {1} away", enemy.id, away);
  return say("unit {0} reaches {1} {1|cell|cells}; unit {2} is {3} away", unit.id, reach, enemy.id, away);
}

// Wraps whatever a unit does in its turn.
template <typename Deed>
void in_turn(Play& play, Deed deed) {
  const uint32_t teams_before = play.battle.teams.standing();
  play.battle.turn.begun = true;
  play.begin_action();
  deed();
  end_if_decided(play, teams_before);
}

}  // namespace

Refusal check_ready(const Battle& battle, UnitIndex unit) {
  const Unit& actor = battle.units[unit];
  if (!battle.turn_based()) return say("in a skirmish units act by themselves; order a MARCH, or WAIT");
  if (!actor.on_board) return check_alive(battle, unit);
  if (battle.over()) return check_not_over(battle);
  if (const TeamIndex team = active_team(battle); actor.team != team) {
    if (team == kNoTeam) return check_alive(battle, unit);
    return say("it is the turn of {0}; unit {1} plays for {2}", named(battle.teams.name(team)), actor.id,
               named(battle.teams.name(actor.team)));
  }
  if (actor.acted) return say("unit {0} is done for this turn", actor.id);
  return std::nullopt;
}

Refusal check_move(const Battle& battle, UnitIndex unit, Point to) {
  if (Refusal refusal = check_unmoved(battle, unit)) return refusal;
  const Unit& mover = battle.units[unit];
  if (to == as_point(mover.cell)) return say("unit {0} is already at ({1}, {2})", mover.id, to.x, to.y);
  if (Refusal refusal = check_vacant(battle, to)) return refusal;
  if (has_quirk(battle, unit, Quirk::kCannotMove)) {
    return say("unit {0} cannot move: {1}", mover.id, blamed_trait(battle, unit, Quirk::kCannotMove));
  }
  const int pace = pace_of(battle, unit);
  const bool diagonal = battle.rules.diagonal_steps();
  if (const int steps = steps_across(as_cell(to) - mover.cell, diagonal); steps > pace) {
    return say("unit {0} moves {1} {1|cell|cells}; ({2}, {3}) is {4} {4|step|steps} away", mover.id, pace, to.x, to.y,
               steps);
  }
  if (battle.squads() || path_exists(battle.board, mover.cell, as_cell(to), pace, diagonal)) return std::nullopt;
  return say("unit {0} has no free path of {1} {1|step|steps} to ({2}, {3})", mover.id, pace, to.x, to.y);
}

void move(Play& play, UnitIndex unit, Cell to) {
  in_turn(play, [&] {
    Battle& battle = play.battle;
    Unit& mover = battle.units[unit];
    mover.moved = true;
    if (battle.squads()) {
      const Stance stance = after_move(battle, unit, to);
      to = stance.cell;
      mover.facing = stance.facing;
      mover.charging = true;
    }
    // Once the tick has its progress, the search for the nearest enemy can be spared.
    if (battle.activity.progress != battle.now()) {
      const UnitIndex enemy = nearest_enemy(battle, to, mover.team);
      if (enemy != kNobody) note_approach(play, unit, king_steps(battle.units[enemy].cell - to));
    }
    arrive(play, unit, to);
  });
}

Refusal check_face(const Battle& battle, UnitIndex unit) {
  if (!battle.squads()) return say("only squads have a facing");
  return check_unmoved(battle, unit);
}

void face(Play& play, UnitIndex unit, Direction direction) {
  in_turn(play, [&] {
    Unit& squad = play.battle.units[unit];
    squad.moved = true;
    if (std::exchange(squad.facing, direction) != direction) play.note_change();
    play.emit({.kind = EventKind::kFaced, .actor = unit, .amount = std::to_underlying(direction)});
  });
}

Action attack_action(const Battle& battle, UnitIndex unit, UnitIndex target) {
  Action nearest_miss = aimed_at(battle, 0, target);
  if (battle.squads()) return nearest_miss;
  int longest = -1;
  for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    if (!ability.attack) continue;
    const Action action = aimed_at(battle, index, target);
    if (!check_ability(battle, unit, action)) return action;
    if (const int range = ring_of(battle, unit, ability).max; range > longest) {
      longest = range;
      nearest_miss = action;
    }
  }
  return nearest_miss;
}

Refusal check_attack(const Battle& battle, UnitIndex unit, UnitIndex target) {
  if (Refusal refusal = check_ready(battle, unit)) return refusal;
  const auto is_attack = [&](AbilityIndex ability) { return battle.catalog->abilities[ability].attack.has_value(); };
  if (!battle.squads() && std::ranges::none_of(battle.catalog->types[battle.units[unit].type].abilities, is_attack)) {
    return say("unit {0} has no attack", battle.units[unit].id);
  }
  return check_action(battle, unit, attack_action(battle, unit, target));
}

Refusal check_action(const Battle& battle, UnitIndex unit, const Action& action) {
  if (Refusal refusal = check_ready(battle, unit)) return refusal;
  return battle.squads() ? check_squad_attack(battle, unit, action.target) : check_ability(battle, unit, action);
}

void act(Play& play, UnitIndex unit, const Action& action) {
  in_turn(play, [&] {
    play.battle.units[unit].moved = play.battle.units[unit].acted = true;
    if (play.battle.squads()) {
      squad_attack(play, unit, action.target);
    } else {
      use_ability(play, unit, action);
    }
  });
}

std::vector<Cell> destinations(const Battle& battle, UnitIndex unit, int horizon) {
  if (check_unmoved(battle, unit)) return {};
  const Cell from = battle.units[unit].cell;
  const int steps = std::min(pace_of(battle, unit), horizon);
  const bool diagonal = battle.rules.diagonal_steps();
  if (!battle.squads()) return reachable_cells(battle.board, from, steps, diagonal);
  const Cell first = battle.board.nearest_cell({from.x - steps, from.y - steps});
  const Cell last = battle.board.nearest_cell({from.x + steps, from.y + steps});
  std::vector<Cell> cells;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const Cell cell = cell_at(x, y);
      if (cell != from && steps_across(cell - from, diagonal) <= steps) cells.push_back(cell);
    }
  }
  return cells;
}

}  // namespace sandtable
