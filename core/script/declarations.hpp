#pragma once

#include "core/catalog/compile.hpp"
#include "core/script/script.hpp"

namespace sandtable {

// A script being parsed, as far as its declarations go.
struct Declarations {
  Overrides overrides;
  Script script;
  std::vector<DefineLine> definitions;
  uint32_t ruleset_stated_on = 0;
  uint32_t version_stated_on = 0;
  bool chance_edition = false;
  bool given_up = false;  // the rest of the text cannot be read
};

// Each reads the rest of its line.
void declare_ruleset(Reader& reader, Declarations& so_far);
void declare_version(Reader& reader, Declarations& so_far);
void declare_seed(Reader& reader, Declarations& so_far);
void declare_title(Reader& reader, Declarations& so_far);
void declare_note(Reader& reader, Declarations& so_far);
void declare_parameter(Reader& reader, Declarations& so_far);
void declare_definition(Reader& reader, Declarations& so_far);

}  // namespace sandtable
