#pragma once

#include <optional>
#include <string>

#include "core/experiments/findings.hpp"

namespace sandtable::terminal {

// The results for a person to read. With `link_base`, which may be empty, each row or cell gets its link.
std::string results_table(const experiments::Findings& findings, const std::optional<std::string>& link_base,
                          bool colour);

}  // namespace sandtable::terminal
