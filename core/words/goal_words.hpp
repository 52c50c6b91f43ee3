#pragma once

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// What has to be so: "red has a unit on the bridge", "round 8 is over".
Text goal_phrase(const Catalog& catalog, const Goal& goal);

// The outcome and its reason, in words.
Text describe_outcome(const Battle& battle);

}  // namespace sandtable
