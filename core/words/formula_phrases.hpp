#pragma once

#include <functional>
#include <span>

#include "core/catalog/catalog.hpp"
#include "core/model/event.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// An actor's stats, where it is known, so that amounts become numbers.
using StatReading = std::function<uint32_t(Stat)>;

// What a formula comes to, if that takes nothing but numbers and the stats that can be read.
std::optional<Fraction> known_value(const Catalog& catalog, const Formula& formula, const StatReading& stat_of);

// For a description: "50% of its strength", "2d6 + strength − target's armour" or "HP < 10".
Text formula_phrase(const Catalog& catalog, const Formula& formula);
// The same in brackets, unless it is a single term.
Text operand_phrase(const Catalog& catalog, const Formula& formula);

// For a breakdown: "2d6 (3, 5) + strength 10 = 18". `whole` is the factor that closes the formula, and `terms` are the
// kTerm and kDie factors before it.
Text worked_phrase(const Catalog& catalog, const Factor& whole, std::span<const Factor> terms);

// "its strength"
Text own_stat_phrase(const Catalog& catalog, Stat stat);

}  // namespace sandtable
