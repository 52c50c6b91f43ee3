#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// Keeps track of who watches whom, and tells everybody concerned of a death.
class DeathObserver {
 public:
  explicit DeathObserver(Play& play) : play_(play) {}

  void watch(UnitIndex watcher, UnitIndex victim);

  // The victim's "on death", then the killer's "on kill", then each watcher's "on watched_death" in creation order.
  void announce(UnitIndex victim, UnitIndex killer, uint32_t dealt);

 private:
  Play& play_;
};

// The living units that this one watches, in creation order.
std::vector<UnitIndex> watched_by(const Battle& battle, UnitIndex watcher);

}  // namespace sandtable
