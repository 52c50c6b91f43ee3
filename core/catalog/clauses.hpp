#pragma once

#include "core/catalog/catalog.hpp"
#include "core/text/reader.hpp"

namespace sandtable {

// What follows the colon of a DEFINE line. The catalog need only have its names yet.

// An ability's effects, separated by commas.
Effects read_effects(Reader& reader, const Catalog& catalog, DamageKind usual_damage);

// A trait's modifiers and triggers, separated by semicolons. They replace any that it had.
void read_clauses(Reader& reader, const Catalog& catalog, Trait& trait);

}  // namespace sandtable
