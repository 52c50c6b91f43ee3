#include "core/catalog/formula_reader.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/catalog/formula_parser.hpp"

namespace sandtable {
namespace {

template <typename Read>
Formula parse_formula(Reader& reader, const FormulaPlace& place, Read read) {
  FormulaParser parser(reader, place);
  const Formula formula = read(parser);
  reader = parser.words.finish();
  return formula;
}

Fraction constant_value(const Catalog& catalog, const Formula& formula) {
  if (formula.op == Op::kNumber) return formula.value;
  const auto part = [&](size_t which) { return constant_value(catalog, catalog.part(formula, which)); };
  if (formula.op == Op::kIf) return part(part(2) != 0 ? 0 : 1);
  return combine(formula.op, part(0), formula.part_count > 1 ? part(1) : 0);
}

}  // namespace

Formula add_term(Catalog& catalog, Formula formula, std::initializer_list<Formula> parts) {
  if (parts.size() != 0) formula.part_count = 0;
  for (const Formula& part : parts) {
    formula.parts[formula.part_count++] = part.place;
    formula.dependences |= part.dependences;
  }
  formula.place = static_cast<uint32_t>(catalog.terms.size());
  catalog.terms.push_back(formula);
  return formula;
}

Formula read_formula(Reader& reader, const FormulaPlace& place) {
  return parse_formula(reader, place, [](FormulaParser& parser) { return parser.as_number(parser.bounded()); });
}

Formula read_choice(Reader& reader, const FormulaPlace& place) {
  return parse_formula(reader, place, [](FormulaParser& parser) { return parser.as_number(parser.choice(false)); });
}

Formula read_condition(Reader& reader, const FormulaPlace& place) {
  return parse_formula(reader, place, [](FormulaParser& parser) {
    if (!parser.words.accept("if")) return Formula{};
    const Formula condition = parser.as_condition(parser.disjunction());
    if (parser.words.accept("else"))
      parser.words.fail(say("a choice of amounts needs brackets, as in (10 if hp > 5 else 20)"));
    return condition;
  });
}

Formula read_bare_condition(Reader& reader, const FormulaPlace& place) {
  return parse_formula(reader, place, [](FormulaParser& parser) { return parser.as_condition(parser.disjunction()); });
}

Formula read_operand(Reader& reader, const FormulaPlace& place) {
  return parse_formula(reader, place, [](FormulaParser& parser) {
    parser.words.accept_minus();
    const Formula operand = parser.as_number(parser.operand());
    parser.words.accept("%");
    return operand;
  });
}

bool is_formula_word(std::string_view name) {
  constexpr std::array<std::string_view, 10> kWords{"if", "else", "and",     "or",   "not",
                                                    "is", "at",   "rounded", "self", "target"};
  return std::ranges::count(kWords, name) != 0 || (looks_like_dice(name) && name != "d");
}

int64_t read_bracketed_number(Reader& reader, std::string_view what, int64_t min, int64_t max) {
  Catalog scratch;
  const FormulaPlace place{scratch};
  FormulaParser parser(reader, place, true);
  const Fraction value = constant_value(scratch, parser.as_number(parser.operand()));
  reader = parser.words.finish();
  const int64_t whole =
      value.within(min < 0 ? std::numeric_limits<int64_t>::min() : 0, std::numeric_limits<int64_t>::max());
  if (whole < min || whole > max)
    reader.fail(say("this formula comes to {0}; {1} goes from {2} to {3}", whole, what, min, max));
  return whole;
}

}  // namespace sandtable
