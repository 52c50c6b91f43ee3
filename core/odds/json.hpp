#pragma once

#include "core/odds/odds.hpp"

namespace sandtable::odds {

// As `sandtable odds --format json` prints it.
std::string to_json(const Odds& odds, const Catalog& catalog);

// To twelve digits: the rest is rounding, and may differ between builds.
double tidy(double chance);

}  // namespace sandtable::odds
