#pragma once

#include "core/catalog/catalog.hpp"
#include "core/catalog/terrains.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// A unit or design while its chain of definitions is being read.
struct TypeDraft : UnitType {
  Trait own_clauses;
  std::vector<StatValue> overrides;  // of a design, on top of what its parts give
  std::optional<Travel> stated_travel;
};

// Each reads the rest of one DEFINE line, from its first key, into a definition that holds what it derives from.
void read_properties(Reader& reader, Catalog& catalog, Part& part);
void read_properties(Reader& reader, Catalog& catalog, Trait& trait);
void read_properties(Reader& reader, Catalog& catalog, Ability& ability);
void read_properties(Reader& reader, Catalog& catalog, TypeDraft& type);
void read_properties(Reader& reader, Catalog& catalog, OwnStat& stat);
void read_properties(Reader& reader, Catalog& catalog, OwnKind& kind);
void read_properties(Reader& reader, Catalog& catalog, TerrainDraft& terrain);

}  // namespace sandtable
