#pragma once

#include "core/rules/play.hpp"
#include "core/script/command.hpp"
#include "core/words/objections.hpp"

namespace sandtable {

// Why the rules refuse the command now, or why an EXPECT fails.
Refusal check(const Battle& battle, const Command& command);

// The one way in: either refuses and changes nothing, or changes the battle. WAIT and FINISH run to their end here;
// Playback runs them a little at a time.
Refusal apply(Play& play, const Command& command);

inline Refusal apply(Battle& battle, const Command& command, EventSink* sink = nullptr) {
  Play play(battle, sink);
  return apply(play, command);
}

}  // namespace sandtable
