#pragma once

#include <string>
#include <string_view>

namespace sandtable::history {

// Two edits of `base` in one text of whole lines. There are no conflicts: a line that either removed is gone, every
// line that either wrote is there, and where both wrote in one place `mine` comes first.
std::string merged(std::string_view base, std::string_view mine, std::string_view theirs);

}  // namespace sandtable::history
