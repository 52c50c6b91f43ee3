#include "core/rules/death_observer.hpp"

#include <algorithm>

#include "core/rules/triggers.hpp"

namespace sandtable {
namespace {

bool watches(const Battle& battle, UnitIndex watcher, UnitIndex victim) {
  return battle.watchers.find(victim, [&](UnitIndex any) { return any == watcher; }) != nullptr;
}

}  // namespace

void DeathObserver::watch(UnitIndex watcher, UnitIndex victim) {
  Battle& battle = play_.battle;
  if (watcher == victim || watches(battle, watcher, victim)) return;
  battle.watchers.append(victim, watcher);
  battle.units[victim].watched = true;
  play_.emit({.kind = EventKind::kWatched, .actor = watcher, .target = victim});
}

void DeathObserver::announce(UnitIndex victim, UnitIndex killer, uint32_t dealt) {
  fire(play_, Hook::kOnDeath, victim, killer, dealt);
  if (killer != victim) fire(play_, Hook::kOnKill, killer, victim, dealt);
  if (!play_.battle.units[victim].watched) return;
  std::vector<UnitIndex> watchers;
  play_.battle.watchers.for_each(victim, [&](UnitIndex watcher) { watchers.push_back(watcher); });
  std::ranges::sort(watchers);
  for (const UnitIndex watcher : watchers) fire(play_, Hook::kOnWatchedDeath, watcher, victim, dealt);
}

std::vector<UnitIndex> watched_by(const Battle& battle, UnitIndex watcher) {
  std::vector<UnitIndex> victims;
  battle.for_each_living([&](UnitIndex unit) {
    if (battle.units[unit].watched && watches(battle, watcher, unit)) victims.push_back(unit);
  });
  return victims;
}

}  // namespace sandtable
