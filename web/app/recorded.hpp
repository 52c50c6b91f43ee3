#pragma once

#include <variant>

#include "core/script/script.hpp"

namespace sandtable::web {

// How far a scenario's moves go, as far as can be told without playing them.
struct Recorded {
  explicit Recorded(const Script& script) {
    for (const Statement& statement : script.statements) {
      if (!is_move(statement.command)) continue;
      has_moves = true;
      if (is<command::Finish>(statement.command)) {
        finished = true;
      } else if (const auto* wait = std::get_if<command::Wait>(&statement.command)) {
        last_tick += wait->ticks;
      } else if (takes_time(statement.command)) {
        ++last_tick;
      }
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
