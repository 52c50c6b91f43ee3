#pragma once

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
};

Script parse(std::string_view text, Precedent& precedent);

}  // namespace sandtable
