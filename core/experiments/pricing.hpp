#pragma once

#include "core/experiments/answer.hpp"
#include "core/experiments/stages.hpp"

// What each type is worth. Random mixed armies meet at about equal worth, as far as that is known so far.
namespace sandtable::experiments {

Stage next_pairings(const Study& study, const Tallies& tallies);
Answer prices(const Study& study, const Tallies& tallies);

}  // namespace sandtable::experiments
