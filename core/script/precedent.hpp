#pragma once

#include "core/script/script.hpp"

namespace sandtable {

// The catalog of the last text parsed with it. Compiling one takes far longer than the rest of a short scenario, and
// an experiment parses many texts with the same definitions.
struct Precedent {
  std::string sources;  // all that it was compiled from
  std::shared_ptr<const Catalog> catalog;
};

Script parse(std::string_view text, Precedent& precedent);

}  // namespace sandtable
