#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "core/public/battle.hpp"

namespace sandtable::web {

// The design on the Laboratory's bench. It keeps names, so it outlives any one catalog.
struct Blueprint {
  std::vector<std::string> parts;
  std::string origin;      // the design that it started from, or was last saved as
  std::string typed_name;  // empty for whichever name suggests itself
  std::string icon;        // empty for that of the parts

  bool operator==(const Blueprint&) const = default;

  static Blueprint of(const Catalog& catalog, const UnitType& design);
  // As browser storage keeps it: a line each for the parts, the origin, the icon and the name.
  static Blueprint read(std::string_view stored);
  [[nodiscard]] std::string written() const;

  [[nodiscard]] bool has(const Part& part) const;
  // Takes the part off, or puts it on in place of whatever it rules out.
  [[nodiscard]] Blueprint toggled(const Catalog& catalog, const Part& part) const;
  // Without the parts that this catalog lacks.
  [[nodiscard]] std::vector<uint16_t> part_indices(const Catalog& catalog) const;
  [[nodiscard]] std::expected<Assembly, Text> assembled(const Catalog& catalog) const;
};

// What a blueprint comes to in one catalog.
struct Prototype {
  Prototype(const Catalog& catalog, const Blueprint& blueprint);

  std::expected<Assembly, Text> assembly;
  std::string name;        // as the language spells it
  std::string definition;  // its DEFINE line
  bool defined = false;    // the catalog already has this very design
  bool replaces = false;   // the catalog has another design of this name
  Text name_fault;

  [[nodiscard]] bool buildable() const { return assembly.has_value() && name_fault.empty(); }
};

// In the catalog's order.
std::vector<const UnitType*> designs_in(const Catalog& catalog);
const UnitType* find_design(const Catalog& catalog, std::string_view name);

}  // namespace sandtable::web
