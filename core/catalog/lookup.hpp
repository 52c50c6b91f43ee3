#pragma once

#include "core/catalog/catalog.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

template <typename Words>
void fail_if_retired(const Words& reader, const Catalog& catalog, std::string_view name) {
  const auto found = catalog.retired.find(name);
  if (found == catalog.retired.end()) return;
  reader.fail(say("the built-in {0} does not work with this scenario's definitions: {1}", name, found->second));
}

// Reads the name of an item that `fits`, or fails with a suggestion. The words may be a Reader or FormulaWords.
template <typename Words, typename Item, typename Fits>
uint16_t read_reference(Words& reader, const Catalog& catalog, const Table<Item>& table, Expected what, Fits fits) {
  const std::string name = reader.word(what);
  if (const auto index = table.find(name); index && fits(table[*index])) return *index;
  // A unit and a design may share a name, and then only the later one is in the index.
  std::vector<std::string_view> known;
  for (const Item& item : table.items) {
    if (!fits(item)) continue;
    if (item.name == name) return static_cast<uint16_t>(&item - table.items.data());
    known.push_back(item.name);
  }
  fail_if_retired(reader, catalog, name);
  if (const auto index = table.find(name)) {
    reader.fail(say("{0} does not fit here: it is defined by DEFINE {1}", name, name_of(table[*index].kind)));
  }
  reader.fail_unknown(what(), known);
}

inline TypeIndex read_type(Reader& reader, const Catalog& catalog, bool squad) {
  const Expected what = squad ? +[] { return say("design"); } : +[] { return say("unit type"); };
  return read_reference(reader, catalog, catalog.types, what,
                        [&](const UnitType& type) { return type.squad() == squad; });
}

// In a definition, where either sort may be named: one that the ruleset fields, if both have the name.
template <typename Words>
TypeIndex read_any_type(Words& reader, const Catalog& catalog) {
  const std::string name = reader.peek();
  const bool design =
      catalog.squads && reader.line_number() != 0 &&
      std::ranges::any_of(catalog.types.items, [&](const UnitType& type) { return type.squad() && type.name == name; });
  return read_reference(
      reader, catalog, catalog.types, [] { return say("unit type"); },
      [&](const UnitType& type) { return type.squad() == design; });
}

inline AbilityIndex read_ability(Reader& reader, const Catalog& catalog) {
  return read_reference(
      reader, catalog, catalog.abilities, [] { return say("ability"); },
      [](const Ability& ability) { return ability.kind != DefinitionKind::kDesign; });
}

template <typename Words>
TerrainIndex read_terrain(Words& reader, const Catalog& catalog) {
  return static_cast<TerrainIndex>(read_reference(
      reader, catalog, catalog.terrains, [] { return say("terrain"); }, [](const Terrain& /*any*/) { return true; }));
}

inline Travel read_travel(Reader& reader) {
  return reader.choice<Travel>([] { return say("way of travel"); }, kTravelNames);
}

template <typename Words>
TraitIndex read_trait(Words& reader, const Catalog& catalog) {
  return read_reference(
      reader, catalog, catalog.traits, [] { return say("trait or status"); },
      [](const Trait& trait) { return trait.nameable(); });
}

}  // namespace sandtable
