#include "core/rules/pushing.hpp"

#include "core/rules/stepping.hpp"

namespace sandtable {

Shove shove_of(const Battle& battle, const Cause& cause, UnitIndex unit, const Fraction& cells) {
  const Scene scene = cause.scene(battle, unit);
  Shove shove{scene.cell_of(unit)};
  const Cell away = shove.to - scene.cell_of(cause.actor);
  if (away == Cell{}) return shove;
  const bool pull = cells < 0;
  const Cell step = offset_of(direction_of(pull ? Cell{} - away : away));
  const auto occupant = [&](Cell cell) {
    if (cause.planned.unit != kNobody && cell == cause.planned.cell) return cause.planned.unit;
    return battle.board.at(cell) == cause.planned.unit ? kNobody : battle.board.at(cell);
  };
  for (int64_t left = (pull ? -cells : cells).within(0, kEverywhere);
       left > 0 && battle.board.contains(shove.to + step); --left) {
    shove.obstacle = occupant(shove.to + step);
    if (shove.obstacle != kNobody || !battle.ground.bears(shove.to + step, battle.units[unit].travel)) break;
    shove.to = shove.to + step;
  }
  return shove;
}

void push(Play& play, const Cause& cause, UnitIndex unit, const Fraction& cells) {
  Battle& battle = play.battle;
  const auto [to, obstacle] = shove_of(battle, cause, unit, cells);
  const Cell from = battle.units[unit].cell;
  if (to != from) {
    relocate(play, unit, to);
    play.note_change();
    play.emit({.kind = EventKind::kMoved, .actor = unit, .target = cause.actor, .from = from, .to = as_point(to)});
    end_march_at_goal(play, unit);
    if (battle.influence.rough) fire(play, Hook::kOnEnter, unit);
  }
  if (obstacle != kNobody) {
    play.emit({.kind = EventKind::kBumped, .actor = unit, .target = obstacle});
    fire(play, Hook::kOnBump, unit, obstacle);
    fire(play, Hook::kOnBump, obstacle, unit);
  }
  if (to != from && battle.influence.sense_radius != 0) alert_sentries(play, unit);
}

}  // namespace sandtable
