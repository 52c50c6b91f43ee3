#pragma once

#include "core/experiments/answer.hpp"
#include "core/experiments/stages.hpp"

// The best army for a budget. A search breeds mixes from the best so far. Its favourites then play a heat, and the best
// of that a final, each on seeds that nothing before it has seen.
namespace sandtable::experiments {

Stage next_armies(const Study& study, const Tallies& tallies);
Answer best_armies(const Study& study, const Tallies& tallies);

}  // namespace sandtable::experiments
