#include "core/rules/turns.hpp"

#include <algorithm>

#include "core/rules/ending.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/triggers.hpp"

namespace sandtable {
namespace {

bool turn_is_open(const Battle& battle) { return battle.turn.open && battle.turn.team == active_team(battle); }

bool has_upkeep(const Battle& battle, UnitIndex unit) {
  return battle.rules[Rule::kManaRegen] != 0 || may_have(battle, unit, Hook::kOnTurn) ||
         may_have(battle, unit, Hook::kOnEnemyNear) || battle.units[unit].hooks.has(Hook::kTimer);
}

void regain_mana(Play& play, UnitIndex unit) {
  Battle& battle = play.battle;
  const auto regen = static_cast<uint32_t>(battle.rules[Rule::kManaRegen]);
  const uint32_t gained = regen == 0 ? 0 : std::min(regen, SpellBook(battle, unit).room_for_mana());
  if (gained == 0) return;
  battle.units[unit].stats[Stat::kMana] += gained;
  play.note_change();
}

// Past either end it is no team, and the round starts again.
TeamIndex team_after(const Battle& battle, TeamIndex team) {
  return battle.rules.on(Rule::kTurnOrder) ? team - 1 : team + 1;
}

bool under_way(const Battle& battle) { return battle.tick > 1 || battle.turn.open; }

bool starts_a_round(const Battle& battle, TeamIndex team) {
  const TeamIndex due = battle.turn.team;
  return under_way(battle) &&
         (due >= battle.teams.size() || (battle.rules.on(Rule::kTurnOrder) ? team > due : team < due));
}

// Most turns have no agenda, and assigning an empty one would cost more than the rest.
[[gnu::always_inline]] inline void hand_turn_to(Turn& turn, TeamIndex team, bool open) {
  auto& [whose, opened, begun, cursor, length, agenda] = turn;
  whose = team;
  opened = open;
  begun = false;
  cursor = length = agenda.thoughts = agenda.thoughts_left = 0;
  agenda.served.clear();
  if (agenda.under_way()) agenda.schemes.clear();
}

// Ends the tick and passes the turn on, without opening the next.
void pass_turn(Play& play) {
  Battle& battle = play.battle;
  const TeamIndex team = battle.turn.team;
  if (play.dozing) {
    hand_turn_to(battle.turn, team_after(battle, team), false);
  } else if (team < battle.rosters.size()) {
    std::erase_if(battle.rosters[team], [&](UnitIndex index) {
      Unit& unit = battle.units[index];
      if (unit.team != team || !unit.alive()) return true;
      unit.moved = unit.acted = unit.charging = false;
      end_unit_turn(play, index);
      return false;
    });
    hand_turn_to(battle.turn, team_after(battle, team), false);
  }
  finish_tick(battle);
}

}  // namespace

TeamIndex active_team(const Battle& battle) {
  if (!battle.turn_based()) return kNoTeam;
  if (battle.turn.begun) return battle.turn.team;
  if (battle.teams.standing() == 0) return kNoTeam;
  const TeamIndex first = battle.rules.on(Rule::kTurnOrder) ? battle.teams.size() - 1 : 0;
  for (TeamIndex team = under_way(battle) ? battle.turn.team : first;; team = team_after(battle, team)) {
    if (team >= battle.teams.size()) team = first;
    if (battle.teams.living(team) != 0) return team;
  }
}

bool upkeep_pending(const Battle& battle) {
  const TeamIndex team = active_team(battle);
  if (team == kNoTeam || battle.over() || turn_is_open(battle)) return false;
  return battle.muster.goals != 0 ||
         std::ranges::any_of(battle.rosters[team], [&](UnitIndex unit) { return has_upkeep(battle, unit); });
}

void run_upkeep(Play& play, UnitIndex unit) {
  const Battle& battle = play.battle;
  if (!battle.units[unit].alive()) return;
  regain_mana(play, unit);
  if (battle.units[unit].hooks.has(Hook::kTimer)) States(play, unit).count_turn();
  fire(play, Hook::kOnTurn, unit);
  if (!may_have(battle, unit, Hook::kOnEnemyNear)) return;
  const UnitIndex enemy = nearest_enemy(battle, battle.units[unit].cell, battle.units[unit].team);
  if (enemy != kNobody) fire(play, Hook::kOnEnemyNear, unit, enemy);
}

[[gnu::noinline]] void open_next_turn(Play& play) {
  Battle& battle = play.battle;
  // The upkeep can wipe out the team, whose turn then goes to the next.
  while (!battle.over()) {
    const TeamIndex team = active_team(battle);
    if (team == kNoTeam || (battle.turn.open && battle.turn.team == team)) return;
    const uint32_t teams_before = battle.teams.standing();
    if (starts_a_round(battle, team)) ++battle.round;
    hand_turn_to(battle.turn, team, true);
    if (ends_as_a_round_starts(battle)) return;
    if (play.dozing) return;
    for (size_t i = 0; i < battle.rosters[team].size(); ++i) {  // NOLINT(modernize-loop-convert): upkeep may summon
      const UnitIndex unit = battle.rosters[team][i];
      play.begin_action();
      if (battle.units[unit].team == team && !battle.units[unit].acted) start_unit_turn(play, unit);
    }
    end_turn_if_decided(play, teams_before);
    if (battle.teams.living(team) != 0) return;
  }
}

void close_turn(Play& play) {
  pass_turn(play);
  open_turn(play);
}

[[gnu::noinline]] void end_decided_turn(Play& play) {
  pass_turn(play);
  judge(play.battle);
}

}  // namespace sandtable
