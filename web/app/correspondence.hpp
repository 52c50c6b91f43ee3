#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/public/session.hpp"

namespace sandtable::web {

struct App;

// A saved battle of which an incoming link is another version.
struct Relative {
  // What the link is to it.
  enum class Kind : std::uint8_t {
    kSame,
    kNextMoves,
    kAmended,      // it goes on, and not only by moves
    kRewritten,    // it has gone as far, with another past
    kEarlier,      //
    kRematch,      // a shorter game from the same set-up
    kChangedCopy,  // another set-up, and no game in progress that it could be passed off as
  };

  std::string id;
  Kind kind = Kind::kSame;
  Comparison parting;
  Tick last_tick = 1;  // of the saved battle
  bool has_moves = false;
};

// The one that `incoming` most likely came from.
std::optional<Relative> find_relative(const Session& incoming);
// Once the link is open: says how it stands to the saved battle, and with `replays` shows its new moves.
void follow_up(App& app, const Relative& relative, bool replays);

}  // namespace sandtable::web
