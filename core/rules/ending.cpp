#include "core/rules/ending.hpp"

#include "core/text/name.hpp"

namespace sandtable {
namespace {

int64_t ticks_since(const Battle& battle, Tick then) { return int64_t{battle.tick} - then; }

bool last_round_changed_nothing(const Battle& battle) {
  return ticks_since(battle, battle.activity.change) >= battle.ticks_in_a_round();
}

}  // namespace

Outcome verdict(const Battle& battle) {
  if (battle.over()) return battle.outcome;
  if (battle.teams.standing() <= 1) return battle.teams.standing() == 1 ? Outcome::kVictory : Outcome::kDraw;
  const int64_t round = battle.ticks_in_a_round();
  if (last_round_changed_nothing(battle)) {
    return ticks_since(battle, battle.activity.attack) < round ? Outcome::kStalemate : Outcome::kIdle;
  }
  if (ticks_since(battle, battle.activity.progress) >= round * battle.rules[Rule::kPatience])
    return Outcome::kStalemate;
  return int64_t{battle.tick} >= battle.rules[Rule::kTickLimit] ? Outcome::kTickLimit : Outcome::kUnfinished;
}

bool judge(Battle& battle) {
  if (battle.over()) return true;
  battle.outcome = verdict(battle);
  if (battle.outcome == Outcome::kVictory) {
    battle.for_each_living([&](UnitIndex unit) { battle.winner = battle.units[unit].team; });
  }
  return battle.over();
}

void finish_tick(Battle& battle) {
  battle.clear_the_dead();
  battle.turn.cursor = battle.turn.length = 0;
  ++battle.tick;
}

void note_approach(Play& play, UnitIndex unit, int distance) {
  uint16_t& closest = play.battle.units[unit].closest;
  if (distance >= closest) return;
  closest = static_cast<uint16_t>(distance);
  play.note_progress();
}

Text describe_outcome(const Battle& battle) {
  const Tick tick = battle.tick;
  switch (battle.outcome) {
    case Outcome::kVictory:
      return say("victory for {0} at tick {1}: no other team is left", named(battle.teams.name(battle.winner)), tick);
    case Outcome::kDraw:
      return say("draw at tick {0}: nobody is left", tick);
    case Outcome::kIdle:
      return say("idle at tick {0}: nobody has anything left to do", tick);
    case Outcome::kStalemate:
      if (last_round_changed_nothing(battle)) return say("stalemate at tick {0}: the attacks change nothing", tick);
      return say("stalemate at tick {0}: no progress in {1} {1|round|rounds}", tick, battle.rules[Rule::kPatience]);
    case Outcome::kTickLimit:
      return say("tick_limit at tick {0}: the battle ran out of time", tick);
    case Outcome::kUnfinished:
      break;
  }
  return say("unfinished at tick {0}", tick);
}

}  // namespace sandtable
