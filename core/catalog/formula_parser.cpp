#include "core/catalog/formula_parser.hpp"

#include <algorithm>
#include <array>

#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

constexpr size_t kMostTermsInAll = 1'000'000;

}  // namespace

Formula FormulaParser::as_number(const Formula& formula) const {
  if (formula.condition()) words.fail(say("a condition is not a number; write (1 if … else 0) to count it"));
  return formula;
}

Formula FormulaParser::as_condition(const Formula& formula) const {
  if (!formula.condition()) words.fail(say("a number is not a condition; compare it, as in hp > 0"));
  return formula;
}

Formula FormulaParser::make(const Formula& formula, std::initializer_list<Formula> parts) {
  if (++terms_ > limits::kFormulaTerms) {
    words.fail(say("a formula has at most {0} terms, with those of the stats that it reads", limits::kFormulaTerms));
  }
  if (catalog_.terms.size() >= kMostTermsInAll) {
    words.fail(say("a scenario's formulas have at most {0} terms in all", kMostTermsInAll));
  }
  return add_term(catalog_, formula, parts);
}

std::optional<Op> FormulaParser::accept_sign(Signs signs) {
  const std::string next = words.peek();
  const auto* found = std::ranges::find(signs, next, &Signs::value_type::first);
  if (found == signs.end()) return std::nullopt;
  words.take();
  return found->second;
}

bool FormulaParser::either(std::string_view first, std::string_view second) {
  const std::string word = words.word([] { return say("word"); });
  if (word != first && word != second) words.fail_unknown(say("word"), std::array{first, second});
  return word == first;
}

Formula FormulaParser::logic(std::string_view word, Op op, Formula (FormulaParser::*side)()) {
  Formula result = (this->*side)();
  while (words.peek() == word) {
    as_condition(result);
    words.take();
    result = make({op}, {result, as_condition((this->*side)())});
  }
  return result;
}

Formula FormulaParser::choice(bool needs_else) {
  const Nesting nesting(*this);
  const Formula then = disjunction();
  if (!words.accept("if")) return then;
  as_number(then);
  const Formula test = as_condition(disjunction());
  if (words.accept("else")) return make({Op::kIf}, {then, as_number(choice(needs_else)), test});
  if (needs_else) words.require("else");
  if (then.op != Op::kDice) return make({Op::kIf}, {then, make(constant(0)), test});
  return make(then, {make({Op::kIf}, {catalog_.part(then, 0), make(constant(0)), test}), catalog_.part(then, 1)});
}

Formula FormulaParser::disjunction() { return logic("or", Op::kOr, &FormulaParser::conjunction); }

Formula FormulaParser::conjunction() { return logic("and", Op::kAnd, &FormulaParser::negation); }

Formula FormulaParser::negation() {
  if (!words.accept("not")) return test();
  const Nesting nesting(*this);
  return make({Op::kNot}, {as_condition(negation())});
}

Formula FormulaParser::test() {
  const std::string first = words.peek();
  if (first == "any" && (place_.goal != nullptr || !knows(first))) {
    words.take();
    return crowd(Op::kAny);
  }
  const std::string second = first == "self" || first == "target" ? words.peek(1) : "";
  if (second == "has" || second == "is" || (second == "on" && !knows(second))) return nature();
  const Formula left = bounded();
  std::optional<Op> op = accept_sign({{"<", Op::kLess},
                                      {"<=", Op::kLessOrEqual},
                                      {">", Op::kGreater},
                                      {">=", Op::kGreaterOrEqual},
                                      {"is", Op::kEqual}});
  if (!op && (words.accept("=") || words.accept("!")))
    words.fail(say("compare with \"is\" or \"is not\", as in roll is 20"));
  if (!op) return left;
  if (op == Op::kEqual && words.accept("not")) op = Op::kUnequal;
  return make({*op}, {as_number(left), as_number(bounded())});
}

Formula FormulaParser::bounded() {
  Formula result = sum();
  while (true) {
    if (words.accept("at")) {
      const Op op = either("least", "most") ? Op::kAtLeast : Op::kAtMost;
      result = make({op}, {as_number(result), as_number(sum())});
    } else if (words.accept("rounded")) {
      result = make({either("up", "down") ? Op::kRoundedUp : Op::kRoundedDown}, {as_number(result)});
      if (accept_sign({{"+", Op::kPlus}, {"-", Op::kMinus}, {"*", Op::kTimes}, {"/", Op::kOver}})) {
        words.fail(say("put brackets round what is rounded, as in (hp / 10 rounded up) * 2"));
      }
    } else {
      return result;
    }
  }
}

Formula FormulaParser::sum() {
  Formula result = product();
  while (const auto op = accept_sign({{"+", Op::kPlus}, {"-", Op::kMinus}})) {
    result = make({*op}, {as_number(result), as_number(product())});
  }
  if (words.peek().starts_with('-')) fail_on_minus(words.take());
  return result;
}

Formula FormulaParser::product() {
  Formula result = share();
  while (const auto op = accept_sign({{"*", Op::kTimes}, {"/", Op::kOver}})) {
    result = make({*op}, {as_number(result), as_number(share())});
  }
  return result;
}

Formula FormulaParser::share() {
  const Formula percent = operand();
  if (!words.accept("%")) return percent;
  words.require("of");
  const Nesting nesting(*this);
  return make({Op::kShare}, {as_number(percent), as_number(share())});
}

Formula FormulaParser::bracketed() {
  const Formula inside = choice(true);
  words.require(")");
  return inside;
}

}  // namespace sandtable
