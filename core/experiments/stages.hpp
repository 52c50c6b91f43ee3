#pragma once

#include "core/experiments/worker.hpp"

// A price and a draft are played in stages, each chosen from the results of those before it. Every shard plays the
// early ones alike, and they share the last.
namespace sandtable::experiments {

inline constexpr uint64_t kLastStage = 99;
inline constexpr uint64_t kCasesOfStage = kMostCases;

constexpr uint64_t stage_of(uint64_t index) { return index / kCasesOfStage; }
inline uint64_t coming_stage(const Tallies& tallies) {
  return tallies.empty() ? 0 : stage_of(tallies.rbegin()->first) + 1;
}

// One of `of` parts of a study, counted from 1.
struct Shard {
  uint32_t number = 1;
  uint32_t of = 1;
};

struct Stage {
  Job pieces;                 // never empty
  uint64_t later_rounds = 0;  // how many are expected after them

  [[nodiscard]] bool last() const { return stage_of(pieces.front().index) == kLastStage; }
};

// The tallies are those of whole stages, and not yet of the last.
Stage next_stage(const Study& study, const Tallies& tallies);
// Of the last stage.
Job share_of(const Stage& stage, Shard shard);

}  // namespace sandtable::experiments
