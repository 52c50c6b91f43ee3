#pragma once

#include <expected>
#include <span>

#include "core/experiments/experiment.hpp"

namespace sandtable::experiments {

// A type that takes part in a matrix, a price or a draft.
struct Entrant {
  std::string name;
  std::string icon;
  uint32_t count = 1;  // in a matrix, of units or of a squad's members: one on one, or what the cost itself buys
  uint32_t cost = 0;
  TypeIndex type = 0;
  Travel travel = Travel::kWalk;
  bool built_in = false;
};

// Those that were asked for, or else all that the ruleset can field.
std::expected<std::vector<Entrant>, Text> entrants_of(const Script& script, const Duels& duels);

uint64_t cost_of(const Armies& army, std::span<const Entrant> entrants);
// "2 × Archer, 1 × Healer"
Text army_words(const Armies& armies, uint32_t side, std::span<const Entrant> entrants);
// "Archer, Healer"
Text listed(std::span<const std::string> types);

}  // namespace sandtable::experiments
