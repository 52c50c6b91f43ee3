#pragma once

#include "core/catalog/catalog.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// Where a formula stands, which decides what it may mention. Its terms go into the catalog.
struct FormulaPlace {
  Catalog& catalog;
  bool of_design = false;
  Effects* earlier = nullptr;  // in a list of effects, the only place for dice, `dealt` and lets
  const Goal* goal = nullptr;  // which has a team, and no actor
};

// As far as it goes, but not into an "if" that is outside brackets.
Formula read_formula(Reader& reader, const FormulaPlace& place);
// The same with "if … else …", which here needs no brackets. With no "else" it is 0, or no dice.
Formula read_choice(Reader& reader, const FormulaPlace& place);
// "if CONDITION"; empty if the next word is another.
Formula read_condition(Reader& reader, const FormulaPlace& place);
// A condition with no "if" before it.
Formula read_bare_condition(Reader& reader, const FormulaPlace& place);
// "(FORMULA)" or a stat, after any sign, and with any "%" after it: the size of a clause or a key.
Formula read_operand(Reader& reader, const FormulaPlace& place);

// Adds the formula to the catalog's terms, as the whole of these parts.
Formula add_term(Catalog& catalog, Formula formula, std::initializer_list<Formula> parts = {});

// Whether a formula would take this name for one of its own words, or for dice.
bool is_formula_word(std::string_view name);

// A bracketed formula of numbers and parameters. It is rounded down, and stops at 0 unless `min` is below that.
int64_t read_bracketed_number(Reader& reader, std::string_view what, int64_t min, int64_t max);

// That, or a whole number.
inline int64_t read_number(Reader& reader, std::string_view what, int64_t min, int64_t max) {
  return reader.next_starts_with('(') ? read_bracketed_number(reader, what, min, max) : reader.number(what, min, max);
}

}  // namespace sandtable
