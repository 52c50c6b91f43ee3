#pragma once

#include <cstdint>

namespace sandtable {

// The edition of the rules that a battle is played by. A stored battle keeps its format for good, so a result that a
// later format corrects is a small branch on this, named in docs/compatibility.md.
enum class Format : uint8_t { kOne = 1, kTwo = 2 };

inline constexpr Format kNewestFormat = Format::kTwo;

}  // namespace sandtable
