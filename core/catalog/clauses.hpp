#pragma once

#include "core/catalog/catalog.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// A trait's modifiers and triggers, separated by semicolons. They replace any that it had. The catalog need only have
// its names and its stats yet.
void read_clauses(Reader& reader, Catalog& catalog, Trait& trait);

}  // namespace sandtable
