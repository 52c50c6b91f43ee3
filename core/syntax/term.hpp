#pragma once

#include <string_view>

#include "core/text/text.hpp"

namespace sandtable {

// A piece of the language, as `help` lists it, completion offers it and an editor colours it.
struct Term {
  std::string_view word;
  std::string_view arguments;  // each of its words is a slot of a Usage
  Text summary;
  std::string_view example{};  // "@" stands for a unit type
};

}  // namespace sandtable
