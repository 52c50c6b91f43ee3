#pragma once

#include "core/catalog/catalog.hpp"

namespace sandtable {

// What ROW reads as bare ground, and what else `letter=` accepts besides a to z and the digits.
inline constexpr char kBareLetter = '.';
inline constexpr std::string_view kTerrainSigns = "~^+*@%&!?-";

// A terrain while its chain of definitions is being read.
struct TerrainDraft : Terrain {
  Trait clauses;
  std::optional<Scenery> stated_look;
};

// Works out what its clauses and costs come to. `letter` is then its own, and no other terrain's.
void settle_terrain(Catalog& catalog, TerrainDraft& terrain, TerrainIndex index);

// In either case.
std::optional<TerrainIndex> terrain_of_letter(const Catalog& catalog, char letter);

std::vector<Going> goings_of(const Catalog& catalog);

}  // namespace sandtable
