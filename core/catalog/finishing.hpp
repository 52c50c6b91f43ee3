#pragma once

#include "core/catalog/properties.hpp"

// What a definition starts as, and what follows from it once its line has been read. A flaw fails the line's reader.
namespace sandtable {

TypeDraft plain_unit(const Catalog& catalog);
TypeDraft plain_design();

Trait finished(Catalog& catalog, Trait trait);
Ability finished(Catalog& catalog, const Reader& reader, Ability ability);
Terrain finished(Catalog& catalog, TerrainIndex index, TerrainDraft terrain);
UnitType finished_type(Catalog& catalog, TypeDraft type);
UnitType finished_design(Catalog& catalog, const Reader& reader, TypeDraft design);

// The rest is for when all the definitions are finished.

void check_auras(const Catalog& catalog, const Reader& reader, const Trait& trait);
// The blows that no definition spells out.
void add_engine_abilities(Catalog& catalog);
void note_quirks(Catalog& catalog);
void mark_what_auras_lend(Catalog& catalog);

}  // namespace sandtable
