#pragma once

#include "core/catalog/catalog.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// Where a list of effects stands.
struct EffectsPlace {
  DamageKind usual_damage = DamageKind::kPhysical;
  bool has_target = true;
  bool of_design = false;
};

// Effects with commas between them. The catalog need only have its names and its stats yet.
Effects read_effects(Reader& reader, Catalog& catalog, EffectsPlace place);

Recipients read_recipients(Reader& reader, int64_t widest);
// If the next word is one.
std::optional<DamageKind> read_damage_kind(Reader& reader, const Catalog& catalog);
// Fails if a definition has too many effects or clauses.
void check_clause_count(const Reader& reader, size_t count);

}  // namespace sandtable
