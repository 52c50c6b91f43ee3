#pragma once

#include <functional>

#include "core/catalog/formula_reader.hpp"
#include "core/catalog/formula_words.hpp"

namespace sandtable {

// The units after "any" or "count of", as `op` tells.
Crowd read_crowd(FormulaWords& words, const FormulaPlace& place, Op op, const std::function<void()>& read_radius);

}  // namespace sandtable
