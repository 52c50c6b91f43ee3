#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// Takes HP or members from the event's target, logs the event with its `before` and `after`, and logs a death right
// after it. Returns what was really lost. Triggers are the caller's business.
[[gnu::always_inline]] inline uint32_t take_losses(Play& play, Event& event, uint32_t losses) {
  Battle& battle = play.battle;
  const Unit& victim = battle.units[event.target];
  event.before = victim.hp();
  const uint32_t lost = std::min(losses, event.before);
  event.after = event.before - lost;
  if (lost != 0) play.note_change();
  if (battle.teams.lose_strength(victim.team, lost)) play.note_progress();
  if (event.after != 0) {
    battle.set_hp(event.target, event.after);
    play.emit(event);
    return lost;
  }
  battle.mark_dead(event.target, battle.rules.on(Rule::kDeadAct) && !battle.shares_cells());
  battle.activity.upheaval = battle.now();
  play.note_progress();
  play.emit(event);
  play.emit({.kind = EventKind::kDied, .actor = event.target, .target = event.actor});
  return lost;
}

}  // namespace sandtable
