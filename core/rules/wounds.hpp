#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// Takes HP or members from a unit, and returns what was really lost. Triggers are the caller's business.
[[gnu::always_inline]] inline uint32_t take_losses(Play& play, UnitIndex unit, uint32_t losses) {
  Battle& battle = play.battle;
  const uint32_t before = battle.units[unit].hp();
  const uint32_t lost = std::min(losses, before);
  if (lost != 0) play.note_change();
  if (battle.teams.lose_strength(battle.units[unit].team, lost)) play.note_progress();
  if (lost != before) {
    battle.set_hp(unit, before - lost);
    return lost;
  }
  battle.mark_dead(unit, battle.rules.on(Rule::kDeadAct) && !battle.shares_cells());
  battle.activity.upheaval = battle.now();
  play.note_progress();
  return lost;
}

// The same for the event's target. It logs the event with its `before` and `after`, and a death right after it.
[[gnu::always_inline]] inline uint32_t take_losses(Play& play, Event& event, uint32_t losses) {
  event.before = play.battle.units[event.target].hp();
  const uint32_t lost = take_losses(play, event.target, losses);
  event.after = event.before - lost;
  play.emit(event);
  if (event.after == 0) play.emit({.kind = EventKind::kDied, .actor = event.target, .target = event.actor});
  return lost;
}

}  // namespace sandtable
