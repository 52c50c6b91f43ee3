#include "core/rules/clock.hpp"

#include "core/rules/ending.hpp"
#include "core/rules/skirmish.hpp"
#include "core/rules/turns.hpp"

namespace sandtable {
namespace {

// The team's controller plays whichever of its units have neither moved nor acted.
bool run_turn(Play& play, Work& work, Humans humans, Commander commander) {
  Battle& battle = play.battle;
  open_turn(play);
  if (battle.over()) return true;
  const TeamIndex team = active_team(battle);
  if (team == kNoTeam) {
    finish_tick(battle);
    return true;
  }
  Controller who = battle.teams.controller(team);
  if (who == Controller::kHuman && humans == Humans::kReplaced) who = Controller::kGreedy;
  if (who == Controller::kHuman) play.note_change();  // the player could have changed something
  battle.turn.begun = true;
  while (battle.turn.cursor < battle.rosters[team].size()) {
    battle.turn.length = static_cast<uint32_t>(battle.rosters[team].size());
    if (work.exhausted()) return false;
    const UnitIndex index = battle.rosters[team][battle.turn.cursor++];
    const Unit& unit = battle.units[index];
    if (unit.alive() && unit.team == team && !unit.moved) commander(play, index, who, work);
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

}  // namespace sandtable
