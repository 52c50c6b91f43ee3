#pragma once

#include <vector>

#include "core/history/tally.hpp"

// Summaries that take a pass over every unit there has been.
namespace sandtable {

struct Headcount {
  struct Kind {
    TypeIndex type = 0;
    uint32_t living = 0;
    uint32_t ever = 0;
  };

  uint64_t strength = 0;    // total HP or count
  std::vector<Kind> kinds;  // in the order of their first units
};

// One for each of the first `teams`, and one more for all the others together.
std::vector<Headcount> count_heads(const Battle& battle, TeamIndex teams);

// By the damage that they have dealt, and then in creation order.
std::vector<UnitIndex> rank_units(const Battle& battle, const Tally& tally);

}  // namespace sandtable
