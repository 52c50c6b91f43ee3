#pragma once

#include "core/rules/ground.hpp"
#include "core/rules/triggers.hpp"

namespace sandtable {

inline void end_march_at_goal(Play& play, UnitIndex index) {
  Unit& unit = play.battle.units[index];
  if (!unit.marching || unit.cell != unit.goal) return;
  unit.marching = false;
  play.note_progress();
  play.emit({.kind = EventKind::kMarchEnded, .actor = index, .to = as_point(unit.cell)});
}

[[gnu::always_inline]] inline void step_to(Play& play, UnitIndex index, Cell to) {
  Battle& battle = play.battle;
  const Cell from = battle.units[index].cell;
  battle.move(index, to);
  play.note_change();
  if (battle.units[index].marching) play.note_progress();
  if (play.sink != nullptr && !play.sink->take_step(battle.now(), {battle.units[index].id, to}))
    play.sink->on_step(battle, battle.now(), index, from, to);
}

inline void come_to_rest(Play& play, UnitIndex index) {
  end_march_at_goal(play, index);
  if (play.battle.influence.sense_radius != 0) alert_sentries(play, index);
}

// Puts a unit on a cell that the rules have let it reach, with all that follows from arriving there.
inline void arrive(Play& play, UnitIndex index, Cell to) {
  if (play.battle.influence.rough) [[unlikely]] {
    step_onto(play, index, to);
  } else {
    step_to(play, index, to);
  }
  come_to_rest(play, index);
}

}  // namespace sandtable
