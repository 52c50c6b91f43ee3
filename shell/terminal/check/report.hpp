#pragma once

#include "core/public/answers.hpp"

namespace sandtable::terminal {

// "Allowed for: white space.", with its line end; empty if nothing was.
std::string allowances_line(const checking::Verdict& verdict);

// The first difference, the board there, its link, and the switches that would mend it.
std::string difference_report(std::string_view scenario, const checking::ForeignLog& log,
                              const checking::Conditions& conditions, const checking::Verdict& verdict,
                              std::string_view base);

}  // namespace sandtable::terminal
