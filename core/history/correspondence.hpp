#pragma once

#include <string>
#include <string_view>

#include "core/model/basics.hpp"

namespace sandtable {

// How an incoming text stands to a saved game, comments, letter case and spacing aside.
struct Comparison {
  enum class Kind : uint8_t { kSame, kContinues, kBehind, kDiffers };

  Kind kind = Kind::kSame;
  // Where they part, from 1; 0 for a text that has ended by then. A WAIT that has grown is such a line in both.
  uint32_t incoming_line = 0;
  uint32_t saved_line = 0;
  std::string incoming_text;  // of those lines
  std::string saved_text;
  // Whether they part only after the set-up, and so are surely the same game.
  bool same_setup = true;
};

Comparison compare_games(std::string_view saved, std::string_view incoming);

}  // namespace sandtable
