#pragma once

#include "core/check/verdict.hpp"

namespace sandtable::checking {

// Rules to switch, and events to leave out.
struct Remedy {
  std::vector<command::SetRule> rules;
  std::vector<Deed> ignored;

  // "--rule dead_act=on --ignore MARCH_ENDED"
  [[nodiscard]] std::string flags() const;
  [[nodiscard]] Conditions applied_to(Conditions conditions) const;
};

struct Remedies {
  std::vector<Remedy> fewest;  // each makes the logs agree
  // Failing that, the one under which they agree for longest, if any helps, and up to which line of their log.
  std::optional<Remedy> partial;
  uint32_t partial_line = 0;

  [[nodiscard]] Text sentence() const;
};

// For logs that differ.
Remedies find_remedies(std::string_view scenario, const ForeignLog& log, const Conditions& conditions);

}  // namespace sandtable::checking
