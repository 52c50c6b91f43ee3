#include "core/experiments/stages.hpp"

#include "core/experiments/drafting.hpp"
#include "core/experiments/pricing.hpp"

namespace sandtable::experiments {

Stage next_stage(const Study& study, const Tallies& tallies) {
  return study.experiment().kind == Kind::kPrice ? next_pairings(study, tallies) : next_armies(study, tallies);
}

// Each piece is cut for all the shards, which take the cuts in turn.
Job share_of(const Stage& stage, Shard shard) {
  Job pieces;
  for (const Piece& piece : stage.pieces) {
    const auto edge = [&](uint64_t cut) { return static_cast<uint64_t>(Wide{piece.count} * cut / shard.of); };
    const uint64_t cut = (piece.index + shard.number) % shard.of;
    if (edge(cut) != edge(cut + 1)) {
      pieces.push_back({piece.index, piece.first + edge(cut), edge(cut + 1) - edge(cut), piece.armies});
    }
  }
  return pieces;
}

}  // namespace sandtable::experiments
