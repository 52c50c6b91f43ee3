#pragma once

#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// The small joints of prose. Empty parts are left out.

// "a, b and c"
Text all_of(std::vector<Text> parts);
// "a, b or c"
Text any_of(std::vector<Text> parts);
Text comma_list(std::vector<Text> parts);
// Each clause with a capital and a full stop.
Text as_sentences(std::vector<Text> clauses);

// "a Giant", "an Ogre"
Text one_of_type(const Definition& definition);
// "flies"
Text travel_clause(Travel travel);
// "+2" or "−4", with a true minus sign.
Text with_sign(int64_t number);
// "×2" or "×150%"
Text times(int64_t percent);
// "+2", "×2" or both.
Text change_figure(Change change);
// The same, or "+rage" or "×(100 − armour)%".
Text change_figure(const Catalog& catalog, const Modifier& modifier);
// A number that a screen may stress.
Text stressed(int64_t number);

// Lets std::visit take a list of lambdas.
template <typename... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

}  // namespace sandtable
