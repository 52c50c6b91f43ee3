#pragma once

#include <string>

#include "core/experiments/statistics.hpp"
#include "core/model/battle.hpp"
#include "core/text/text.hpp"

// Shares as they are printed. One that is neither nothing nor the whole never reads as either.
namespace sandtable::experiments {

std::string fixed_point(double value, int decimals);

// In percent, without the sign: "62.5", "<0.1" or ">99.9".
std::string percent(double share, int decimals = 0);
// "52.0–71.3" or "99.97–99.99".
std::string percent_range(const Estimate& estimate, int decimals);
// With as many more decimals as it takes not to read as 0 or `whole`.
std::string fraction(double value, int decimals, double whole = 1);
// A difference of shares, in points: "+20".
std::string points(double difference);

// Of an ending without a winner: "Out of ticks".
Text undecided_name(Outcome outcome);

}  // namespace sandtable::experiments
