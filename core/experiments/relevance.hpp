#pragma once

#include "core/experiments/knob.hpp"

namespace sandtable::experiments {

// Why turning the knob would change no unit, and what to vary instead; nothing if it may change one. The two drafts
// differ only in the knob's value.
std::optional<Text> why_irrelevant(const Knob& knob, const Draft& one, const Draft& other);

}  // namespace sandtable::experiments
