#pragma once

#include "core/experiments/tally.hpp"

// When a row has been played enough. With no number of seeds given, it is looked at after fixed numbers of them, and
// stops at the first look that finds it settled. A look sees only the row's own first seeds, so who played them, and in
// what order, changes nothing.
namespace sandtable::experiments {

// How many rounds a row has had at its next look, when it has had `rounds`.
uint64_t next_look(const Study& study, uint64_t rounds);
bool is_look(const Study& study, uint64_t rounds);

bool is_finished(const Study& study, const Tally& tally);

}  // namespace sandtable::experiments
