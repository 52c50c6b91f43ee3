#pragma once

#include "core/experiments/json.hpp"

namespace sandtable::experiments {

struct NamedShard {
  std::string source;  // for messages
  ShardResult result;
};

struct Merged {
  Study study;
  Tallies tallies;
};

// Refuses shards that are missing, repeated, incomplete or of another experiment.
std::expected<Merged, std::string> merge(std::span<const NamedShard> shards);

}  // namespace sandtable::experiments
