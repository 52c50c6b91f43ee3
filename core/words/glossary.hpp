#pragma once

#include "core/model/rules.hpp"
#include "core/model/stats.hpp"
#include "core/model/teams.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// A sentence on each of the engine's own terms, for tooltips and for `help`.
Text describe(Ruleset ruleset);
Text describe(Rule rule);
Text describe(Controller who);
// The same under its level_name(), which does not say which controller it is.
Text describe_level(Controller who);
Text describe(Stat stat);

}  // namespace sandtable
