#pragma once

#include "core/check/following.hpp"
#include "core/script/link.hpp"

namespace sandtable::checking {

// What the logs are compared under, besides the scenario's own lines.
struct Conditions {
  Overrides overrides;
  std::set<Deed> ignored;
};

// An event as a board can show it: a step, a blow, or with both cells the same, a mark.
struct Gesture {
  Deed deed = Deed::kMoved;
  Point from;
  Point to;
};

struct Difference {
  int64_t tick = 0;    // as their log counts
  uint32_t line = 0;   // of their log; 0 past its end
  std::string theirs;  // that line
  std::string ours;    // empty if nothing happens here
  Text reason;
  Battle battle;  // just before it
  Link link;
  bool position = false;  // the link holds that moment as a set-up, since no seed is known to lead there
  std::optional<Gesture> our_gesture;
  std::optional<Gesture> their_gesture;
};

struct Verdict {
  size_t events = 0;  // that agree
  Text allowances;    // empty if the log is written just as ours
  std::vector<Diagnostic> warnings;
  std::optional<Difference> difference;

  [[nodiscard]] Text headline() const;
};

// The errors are the scenario's.
std::expected<Verdict, std::vector<Diagnostic>> judge_log(std::string_view scenario, const ForeignLog& log,
                                                          const Conditions& conditions);

}  // namespace sandtable::checking
