#pragma once

#include <memory>
#include <span>

#include "core/catalog/catalog.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// A DEFINE or GOAL line, and the parameters as they stood there.
struct DefineLine {
  std::string_view text;
  uint32_t number = 0;
  std::shared_ptr<const Parameters> parameters;
};

// The built-in catalog with these definitions on top. Their order does not matter, except that the last of a name wins.
// A built-in that they break is left out, so it troubles only a scenario that uses it.
// What is wrong goes to `diagnostics`, and the catalog is then fit only for checking the rest of the scenario.
std::shared_ptr<const Catalog> compile_catalog(std::span<const DefineLine> lines, Ruleset ruleset,
                                               std::vector<Diagnostic>& diagnostics);

// The names that `icon=` accepts.
std::vector<std::string_view> shipped_icons();

}  // namespace sandtable
