#pragma once

#include <optional>
#include <string>

#include "core/public/answers.hpp"

namespace sandtable::terminal {

// The results for a person to read. With `link_base`, which may be empty, each row or cell gets its link.
std::string results_table(const experiments::Findings& findings, const std::optional<std::string>& link_base,
                          bool colour);

// The figures alone, as far as they have come; empty for a study with too many rows to watch.
std::string preview_table(const experiments::Study& study, const experiments::Tallies& tallies, bool colour);

}  // namespace sandtable::terminal
