#pragma once

#include <set>

#include "core/check/foreign_log.hpp"
#include "core/script/script.hpp"

namespace sandtable::checking {

// Their tick less ours, once a line has shown it. Commands and actions each have their own, since some programs give
// the first actions the tick of the set-up.
struct Shifts {
  std::optional<int64_t> of_commands;
  std::optional<int64_t> of_actions;
  bool from_zero = false;

  // Our tick as their log would count it.
  [[nodiscard]] int64_t counted(int64_t tick, bool command) const {
    return tick + (command ? of_commands : (of_actions ? of_actions : of_commands)).value_or(0);
  }
};

// Where the logs part.
struct Parting {
  Battle battle;             // just before
  UnitIndex unit = kNobody;  // whose turn it is
  uint32_t line = 0;         // of the scenario, if it is a command's turn
  std::optional<Entry> ours;
  Event event;  // behind `ours`
};

struct Comparison {
  size_t matched = 0;  // their next entry is the first that differs; past the last if their log ends too soon
  Shifts shifts;
  bool letter_case = false;  // of a type's name
  size_t rolls = 0;          // that were made to fall their way
  std::optional<Parting> parting;
  std::vector<Diagnostic> diagnostics;  // of the battle; with an error among them, nothing else counts
  bool refused = false;
  bool gave_up = false;  // before every way that the last rolls can fall had been tried

  [[nodiscard]] bool agrees() const { return !parting && !refused; }
};

// Plays a skirmish beside the log, an action at a time. Wherever dice are rolled, they fall as the log needs.
Comparison follow(const Script& script, const ForeignLog& log, const std::set<Deed>& ignored);

}  // namespace sandtable::checking
