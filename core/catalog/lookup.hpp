#pragma once

#include "core/catalog/catalog.hpp"
#include "core/text/reader.hpp"

namespace sandtable {

// Reads the name of an item that `fits`, or fails with a suggestion.
template <typename Item, typename Fits>
uint16_t read_reference(Reader& reader, const Table<Item>& table, Expected what, Fits fits) {
  const std::string name = reader.word(what);
  if (const auto index = table.find(name); index && fits(table[*index])) return *index;
  // A unit and a design may share a name, and then only the later one is in the index.
  std::vector<std::string_view> known;
  for (const Item& item : table.items) {
    if (!fits(item)) continue;
    if (item.name == name) return static_cast<uint16_t>(&item - table.items.data());
    known.push_back(item.name);
  }
  if (const auto index = table.find(name)) {
    reader.fail(say("{0} does not fit here: it is defined by DEFINE {1}", name, name_of(table[*index].kind)));
  }
  reader.fail_unknown(what(), known);
}

inline TypeIndex read_type(Reader& reader, const Catalog& catalog, bool squad) {
  const Expected what = squad ? +[] { return say("design"); } : +[] { return say("unit type"); };
  return read_reference(reader, catalog.types, what, [&](const UnitType& type) { return type.squad() == squad; });
}

inline AbilityIndex read_ability(Reader& reader, const Catalog& catalog) {
  return read_reference(reader, catalog.abilities, [] { return say("ability"); }, [](const Ability&) { return true; });
}

inline TraitIndex read_trait(Reader& reader, const Catalog& catalog) {
  return read_reference(
      reader, catalog.traits, [] { return say("trait or status"); },
      [](const Trait& trait) { return trait.kind != DefinitionKind::kUnit; });
}

}  // namespace sandtable
