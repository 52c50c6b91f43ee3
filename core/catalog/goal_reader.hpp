#pragma once

#include "core/catalog/catalog.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// Reads the rest of a GOAL line into the catalog, whose definitions are all built.
void read_goal(Reader& reader, Catalog& catalog);

}  // namespace sandtable
