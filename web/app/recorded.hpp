#pragma once

#include "core/public/scenario.hpp"

namespace sandtable::web {

// How far a scenario's moves go, as far as can be told without playing them.
struct Recorded {
  explicit Recorded(const Script& script) {
    for (const Statement& statement : script.statements) {
      if (!is_move(statement.command)) continue;
      has_moves = true;
      finished = finished || is<command::Finish>(statement.command);
      last_tick += ticks_of(statement.command).value_or(0);
    }
  }

  [[nodiscard]] bool falls_short_of(const Recorded& other) const {
    return !finished && (other.finished || last_tick < other.last_tick);
  }

  Tick last_tick = 1;  // before any FINISH
  bool has_moves = false;
  bool finished = false;
};

}  // namespace sandtable::web
