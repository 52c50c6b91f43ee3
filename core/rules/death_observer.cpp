#include "core/rules/death_observer.hpp"

#include "core/rules/triggers.hpp"

namespace sandtable {

void DeathObserver::watch(UnitIndex watcher, UnitIndex victim) {
  Battle& battle = play_.battle;
  if (watcher == victim || !battle.watchers.add(victim, watcher)) return;
  battle.units[victim].watched = true;
  play_.emit({.kind = EventKind::kWatched, .actor = watcher, .target = victim});
}

void DeathObserver::announce(UnitIndex victim, UnitIndex killer, uint32_t dealt) {
  fire(play_, Hook::kOnDeath, victim, killer, dealt);
  if (killer != victim) fire(play_, Hook::kOnKill, killer, victim, dealt);
  if (!play_.battle.units[victim].watched) return;
  // Nobody starts to watch the dead, so this list stands still.
  const std::span<const UnitIndex> watchers = play_.battle.watchers.of(victim);
  for (const UnitIndex watcher : watchers) fire(play_, Hook::kOnWatchedDeath, watcher, victim, dealt);
}

std::vector<UnitIndex> watched_by(const Battle& battle, UnitIndex watcher) {
  std::vector<UnitIndex> victims;
  battle.for_each_living([&](UnitIndex unit) {
    if (battle.units[unit].watched && battle.watchers.has(unit, watcher)) victims.push_back(unit);
  });
  return victims;
}

}  // namespace sandtable
