#include "core/rules/clock.hpp"

#include "core/rules/deeds.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/skirmish.hpp"
#include "core/rules/turns.hpp"

namespace sandtable {
namespace {

void begin_turn(Play& play, Controller who) {
  if (who == Controller::kHuman) play.note_change();  // the player could have changed something
  play.battle.turn.begun = true;
}

// The team's controller plays whichever of its units have neither moved nor acted.
bool run_turn(Play& play, Work& work, Humans humans, Commander commander) {
  Battle& battle = play.battle;
  open_turn(play);
  if (battle.over()) return true;
  const TeamIndex due = battle.turn.team;
  const TeamIndex team = battle.turn.open && battle.teams.living(due) != 0 ? due : active_team(battle);
  if (team == kNoTeam) {
    finish_tick(battle);
    return true;
  }
  Controller who = battle.teams.controller(team);
  if (who == Controller::kHuman && humans == Humans::kReplaced) who = Controller::kGreedy;
  if (play.deeds != nullptr) play.deeds->who = who;
  begin_turn(play, who);
  while (!play.dozing && battle.turn.cursor < battle.rosters[team].size()) {
    battle.turn.length = static_cast<uint32_t>(battle.rosters[team].size());
    if (work.exhausted()) return false;
    const UnitIndex index = battle.rosters[team][battle.turn.cursor++];
    const Unit& unit = battle.units[index];
    const Agenda& agenda = battle.turn.agenda;
    if ((unit.alive() && unit.team == team && !unit.moved) || agenda.under_way()) commander(play, index, who, work);
    if (agenda.under_way()) --battle.turn.cursor;
    work.spend(work.tariff().unit + work.tariff().effect * std::exchange(play.extra_work, 0));
    if (battle.over()) return true;
  }
  close_turn(play);
  return true;
}

}  // namespace

bool run_tick(Play& play, Work& work, Humans humans, Commander commander) {
  Battle& battle = play.battle;
  battle.settle_bearings();
  battle.atlas.keeping = true;
  const bool finished = battle.turn_based() ? run_turn(play, work, humans, commander) : run_skirmish_tick(play, work);
  battle.atlas.keeping = false;
  work.spend(work.tariff().tick);
  return finished;
}

bool replay_turn(Play& play, Work& work, Controller who, uint32_t steps, const std::function<bool(uint32_t)>& step) {
  Battle& battle = play.battle;
  open_turn(play);
  const bool has_turn = !battle.over() && active_team(battle) != kNoTeam;
  if (has_turn) begin_turn(play, who);
  for (uint32_t index = battle.turn.cursor; index < steps; ++index) {
    battle.turn.cursor = index;
    battle.turn.length = steps;
    if (work.exhausted() || !step(index)) return false;
    work.spend(work.tariff().plan + work.tariff().effect * std::exchange(play.extra_work, 0));
  }
  if (!battle.over()) has_turn ? close_turn(play) : finish_tick(battle);
  work.spend(work.tariff().tick);
  return true;
}

}  // namespace sandtable
