#pragma once

#include <fmt/format.h>

#include "tests/unit/scenario.hpp"

namespace sandtable::world_tests {

// The start of a scenario whose every cell is one of these letters, at random.
inline std::string random_map(Random& random, std::string_view ruleset, int width, int height,
                              std::string_view letters) {
  std::string text = fmt::format("RULESET {}\nRULE steps {}\nCREATE_MAP {} {}\n", ruleset, random.below(2) == 0 ? 4 : 8,
                                 width, height);
  for (int y = 0; y < height; ++y) {
    text += fmt::format("ROW {} ", y);
    for (int x = 0; x < width; ++x) text += letters[random.below(static_cast<uint32_t>(letters.size()))];
    text += '\n';
  }
  return text;
}

}  // namespace sandtable::world_tests
