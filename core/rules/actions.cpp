#include "core/rules/actions.hpp"

#include <algorithm>

#include "core/rules/combat.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/options.hpp"
#include "core/rules/spawning.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/squad_combat.hpp"
#include "core/rules/stepping.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/turns.hpp"
#include "core/space/footing.hpp"

namespace sandtable {
namespace {

using Code = Objection::Code;

Ruling check_suits(const Battle& battle, UnitIndex actor, const Action& action) {
  const Ability& ability = battle.catalog->abilities[action.ability];
  const UnitIndex target = action.target;
  if (Ruling ruling = check_alive(battle, target); ruling && target != actor) return ruling;
  if (suits(battle, actor, ability, target)) return std::nullopt;
  const bool allied = battle.units[actor].team == battle.units[target].team;
  Objection objection{.code = Code::kProofAgainst,
                      .unit = actor,
                      .target = target,
                      .ability = action.ability,
                      .amount = ability.unless};
  if (ability.aim == Aim::kAlly && !allied) {
    objection.code = Code::kForAllies;
  } else if (ability.aim != Aim::kAlly && ability.aims_at_unit() && target == actor) {
    objection.code = Code::kNotOnItself;
  } else if (ability.aim == Aim::kEnemy && allied) {
    objection.code = Code::kForEnemies;
  }
  return objection;
}

Ruling check_distance(const Battle& battle, UnitIndex actor, const Ability& ability, const Action& action) {
  const Ring ring = ring_of(battle, actor, ability);
  const Cell offset = action.cell - battle.units[actor].cell;
  if (ability.aim == Aim::kSelf || ring.holds(battle.rules.metric(), offset)) return std::nullopt;
  const int away = distance(battle.rules.metric(), offset);
  return Objection{.code = away > ring.max ? Code::kOutOfRange : Code::kTooClose,
                   .target = ability.aims_at_unit() ? action.target : kNobody,
                   .ability = action.ability,
                   .at = as_point(action.cell),
                   .limit = away > ring.max ? ring.max : ring.min,
                   .amount = away};
}

Ruling check_sight(const Battle& battle, UnitIndex actor, UnitIndex target, std::optional<Cell> screen) {
  if (!screen) return std::nullopt;
  return Objection{.code = Code::kOutOfSight,
                   .unit = actor,
                   .target = target,
                   .at = as_point(*screen),
                   .amount = battle.ground.at(*screen)};
}

Ruling check_summons(const Battle& battle, UnitIndex actor, const Ability& ability) {
  for (const Effect& effect : ability.effects) {
    if (effect.kind != EffectKind::kSummon || summons_left(battle, actor, effect) != 0) continue;
    return Objection{
        .code = Code::kEnoughSummoned, .unit = actor, .limit = effect.most_alive, .amount = effect.type.value_or(0)};
  }
  return std::nullopt;
}

Ruling check_able(const Battle& battle, UnitIndex actor) {
  if (!has_quirk(battle, actor, Quirk::kCannotAct)) return std::nullopt;
  return Objection{.code = Code::kCannotAct, .unit = actor, .amount = trait_with(battle, actor, Quirk::kCannotAct)};
}

Ruling check_means(const Battle& battle, UnitIndex actor, AbilityIndex index) {
  if (Ruling ruling = check_able(battle, actor)) return ruling;
  const Ability& ability = battle.catalog->abilities[index];
  const SpellBook book(battle, actor);
  if (book.affords(ability)) return std::nullopt;
  if (const State* cooling = book.cooling(ability)) {
    return Objection{
        .code = Code::kCoolsDown, .unit = actor, .ability = index, .amount = int64_t{cooling->turns_left} + 1};
  }
  return Objection{.code = Code::kLacksMana,
                   .unit = actor,
                   .ability = index,
                   .limit = book.price_of(ability),
                   .amount = book.mana()};
}

Ruling check_ability(const Battle& battle, UnitIndex actor, const Action& action) {
  const Unit& unit = battle.units[actor];
  const Ability& ability = battle.catalog->abilities[action.ability];
  if (std::ranges::count(battle.catalog->types[unit.type].abilities, action.ability) == 0) {
    return Objection{.code = Code::kLacksAbility, .unit = actor, .ability = action.ability};
  }
  if (Ruling ruling = check_means(battle, actor, action.ability)) return ruling;
  if (!ability.engaged && enemy_adjacent(battle, unit.cell, unit.team)) {
    return Objection{.code = Code::kEngaged, .ability = action.ability};
  }
  if (ability.aim == Aim::kEmpty) {
    if (Ruling ruling = check_vacant(battle, as_point(action.cell))) return ruling;
    if (Ruling ruling = check_summoning_ground(battle, ability, action.cell)) return ruling;
  } else if (action.target != kNobody) {
    if (Ruling ruling = check_suits(battle, actor, action)) return ruling;
  }
  if (Ruling ruling = check_distance(battle, actor, ability, action)) return ruling;
  if (Ruling ruling = check_sight(battle, actor, action.target, screen_before(battle, actor, unit.cell, action)))
    return ruling;
  return check_summons(battle, actor, ability);
}

Ruling check_squad_attack(const Battle& battle, UnitIndex squad, UnitIndex target) {
  if (Ruling ruling = check_able(battle, squad)) return ruling;
  const Arms modified(battle, squad, target);
  const SquadArms& arms = *modified;
  const Unit& unit = battle.units[squad];
  const Unit& enemy = battle.units[target];
  if (Ruling ruling = check_alive(battle, target)) return ruling;
  if (enemy.team == unit.team) return Objection{Code::kAttacksAnAlly, squad, target};
  const bool level = on_one_level(unit, enemy);
  if (enemy.cell == unit.cell && level) {
    if (reach_of(arms, Weapon::kMelee) == 0) return std::nullopt;
    return Objection{Code::kNoMeleeWeapon, squad};
  }
  if (attack_from(battle, stance_of(battle, squad), target)) return std::nullopt;
  const int reach = striking_range(battle, squad);
  const bool locked = blockers_in(battle, unit.cell, unit) != 0;
  if (!level && flies(battle, target) && (reach == 0 || (locked && enemy.cell == unit.cell)))
    return Objection{Code::kOverhead, squad, target};
  if (locked) return Objection{Code::kLockedInMelee, squad};
  if (in_range(battle.rules.metric(), enemy.cell - unit.cell, reach)) {
    if (Ruling ruling =
            check_sight(battle, squad, target, screen_between(battle, squad, unit.cell, target, enemy.cell)))
      return ruling;
  }
  const int away = distance(battle.rules.metric(), enemy.cell - unit.cell);
  if (arms[Stat::kThrowLethality] != 0 && arms[Stat::kAmmo] == 0 &&
      std::cmp_less_equal(away, arms[Stat::kThrowRange])) {
    return Objection{Code::kOutOfAmmo, squad};
  }
  const Code code = reach == 0 ? Code::kNotInItsCell : Code::kBeyondItsWeapons;
  return Objection{.code = code, .unit = squad, .target = target, .limit = reach, .amount = away};
}

// Wraps whatever a unit does in its turn.
template <typename Deed>
void in_turn(Play& play, Deed deed) {
  const uint32_t teams_before = play.battle.teams.standing();
  play.battle.turn.begun = true;
  play.begin_action();
  deed();
  end_turn_if_decided(play, teams_before);
}

}  // namespace

Ruling check_ready(const Battle& battle, UnitIndex unit) {
  const Unit& actor = battle.units[unit];
  if (!battle.turn_based()) return Objection{Code::kActsByItself};
  if (!actor.on_board) return check_alive(battle, unit);
  if (battle.over()) return check_not_over(battle);
  if (const TeamIndex team = active_team(battle); actor.team != team) {
    if (team == kNoTeam) return check_alive(battle, unit);
    return Objection{.code = Code::kOthersTurn, .unit = unit, .amount = team};
  }
  if (actor.acted) return Objection{Code::kDone, unit};
  return std::nullopt;
}

Ruling check_unmoved(const Battle& battle, UnitIndex unit) {
  if (Ruling ruling = check_ready(battle, unit)) return ruling;
  if (battle.units[unit].moved) return Objection{Code::kMoved, unit};
  return std::nullopt;
}

Ruling check_move(const Battle& battle, UnitIndex unit, Point to) {
  if (Ruling ruling = check_unmoved(battle, unit)) return ruling;
  const Cell from = battle.units[unit].cell;
  if (to == as_point(from)) return Objection{.code = Code::kAlreadyThere, .unit = unit, .at = to};
  if (Ruling ruling = check_vacant(battle, to)) return ruling;
  const Unit& mover = battle.units[unit];
  const bool over_ground = minds_the_ground(battle, mover);
  if (Ruling ruling = over_ground ? check_footing(battle, as_cell(to), mover.travel, unit) : std::nullopt)
    return ruling;
  if (has_quirk(battle, unit, Quirk::kCannotMove)) {
    return Objection{.code = Code::kCannotMove, .unit = unit, .amount = trait_with(battle, unit, Quirk::kCannotMove)};
  }
  const int pace = pace_of(battle, unit);
  const Gait gait = gait_of(battle);
  if (const int steps = gait.steps(as_cell(to) - from); steps > pace) {
    return Objection{.code = Code::kTooFarToMove, .unit = unit, .at = to, .limit = pace, .amount = steps};
  }
  if (over_ground) {
    if (Footing(battle, mover).has_route(from, as_cell(to), pace)) return std::nullopt;
    return Objection{.code = Code::kTooCostly, .unit = unit, .at = to, .limit = pace};
  }
  if (battle.shares_cells() || path_exists(battle.board, from, as_cell(to), pace, gait)) return std::nullopt;
  return Objection{.code = Code::kNoPath, .unit = unit, .at = to, .limit = pace};
}

void move(Play& play, UnitIndex unit, Cell to) {
  in_turn(play, [&] {
    Battle& battle = play.battle;
    Unit& mover = battle.units[unit];
    mover.moved = true;
    const std::vector<Cell> route = may_trip(battle, unit) ? route_of(battle, unit, to) : std::vector<Cell>();
    if (battle.has_facing()) {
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
    route.empty() ? arrive(play, unit, to) : follow_route(play, unit, route);
  });
}

Ruling check_face(const Battle& battle, UnitIndex unit) {
  if (!battle.has_facing()) return Objection{Code::kNoFacing};
  return check_unmoved(battle, unit);
}

void face(Play& play, UnitIndex unit, Direction direction) {
  in_turn(play, [&] {
    Unit& squad = play.battle.units[unit];
    squad.moved = true;
    if (squad.facing != direction) play.note_change();
    squad.facing = direction;
    play.emit({.kind = EventKind::kFaced, .actor = unit, .amount = std::to_underlying(direction)});
  });
}

Action attack_action(const Battle& battle, UnitIndex unit, UnitIndex target) {
  Action nearest_miss = aimed_at(battle, 0, target);
  if (battle.fields_designs()) return nearest_miss;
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

Ruling check_attack(const Battle& battle, UnitIndex unit, UnitIndex target) {
  if (Ruling ruling = check_ready(battle, unit)) return ruling;
  const auto is_attack = [&](AbilityIndex ability) { return battle.catalog->abilities[ability].attack.has_value(); };
  if (!battle.fields_designs() &&
      std::ranges::none_of(battle.catalog->types[battle.units[unit].type].abilities, is_attack)) {
    return Objection{Code::kNoAttack, unit};
  }
  return check_action(battle, unit, attack_action(battle, unit, target));
}

Ruling check_usable(const Battle& battle, UnitIndex unit, AbilityIndex ability) {
  if (Ruling ruling = check_means(battle, unit, ability)) return ruling;
  return check_summons(battle, unit, battle.catalog->abilities[ability]);
}

Ruling check_action(const Battle& battle, UnitIndex unit, const Action& action) {
  if (Ruling ruling = check_ready(battle, unit)) return ruling;
  return battle.fields_designs() ? check_squad_attack(battle, unit, action.target)
                                 : check_ability(battle, unit, action);
}

void act(Play& play, UnitIndex unit, const Action& action) {
  in_turn(play, [&] {
    play.battle.units[unit].moved = play.battle.units[unit].acted = true;
    if (play.battle.fields_designs()) {
      squad_attack(play, unit, action.target);
    } else {
      use_ability(play, unit, action);
    }
  });
}

}  // namespace sandtable
