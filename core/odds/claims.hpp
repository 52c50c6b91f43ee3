#pragma once

#include "core/odds/odds.hpp"

namespace sandtable::odds {

// What is wrong with a script's EXPECT ODDS lines. It plays nothing where there are none.
std::vector<Diagnostic> check_claims(const Script& script, const Budget& budget = {});

// The same, from the odds of the script's own question, with a warning for each line that only some rolls refuse.
std::vector<Diagnostic> remarks_on(const Odds& odds, std::span<const Statement> statements);

}  // namespace sandtable::odds
