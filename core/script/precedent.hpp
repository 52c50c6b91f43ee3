#pragma once

#include "core/catalog/compile.hpp"
#include "core/script/script.hpp"

namespace sandtable {

// The catalog of the last text parsed with it, and the commands of the first text that had that catalog. An experiment
// parses many texts with the same definitions, which differ in a line or two.
struct Precedent {
  struct Line {
    std::string text;  // empty unless its statement follows from this and the catalog alone
    Statement statement;
  };

  std::string sources;  // all that it was compiled from
  std::shared_ptr<const Catalog> catalog;
  std::shared_ptr<const std::vector<Line>> lines;
  bool tunable = false;  // the last definition only gives a type a number, as an experiment's does
  // The stats that have been seen to follow that number, so that another needs no compiling.
  std::vector<std::pair<TypeIndex, Stat>> tuned;

  // Makes the catalog that of these definitions, and tells whether its names may have changed.
  bool follow(std::span<const DefineLine> definitions, Ruleset ruleset, std::vector<Diagnostic>& diagnostics);
};

Script parse(std::string_view text, Precedent& precedent);

}  // namespace sandtable
