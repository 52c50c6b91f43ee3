#pragma once

#include "core/check/following.hpp"

namespace sandtable::checking {

// What happens here and why, and what their log has in its place, in a sentence. The logs must have parted.
Text explain(const Comparison& comparison, const ForeignLog& log);

}  // namespace sandtable::checking
