#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/model/rules.hpp"
#include "core/syntax/term.hpp"

namespace sandtable {

std::string example_of(const Term& term, const Catalog& catalog);

// The keys of SPAWN, SET and EXPECT that are not stats.
std::vector<Term> unit_keys();

// A term for each word that may follow DEFINE.
std::vector<Term> definition_kinds();
// The keys of that kind of definition that are not stats.
std::vector<Term> definition_keys(DefinitionKind kind);
// What may follow the colon of a trait, status, form, mount or unit.
std::vector<Term> trait_clauses();
// What may follow "on".
std::vector<Term> trigger_moments();
// What may follow the colon of an ability, or a moment.
std::vector<Term> effect_verbs();
// The words of amounts and conditions.
std::vector<Term> formula_terms();

// In any letter case.
std::optional<Term> find_term(std::span<const Term> terms, std::string_view word);

// The value of an enumeration with this name, given the names of its values.
template <typename Enum>
std::optional<Enum> find_named(std::span<const std::string_view> names, std::string_view word) {
  const auto found = std::ranges::find(names, word);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}
std::optional<Rule> find_rule(std::string_view name);

}  // namespace sandtable
