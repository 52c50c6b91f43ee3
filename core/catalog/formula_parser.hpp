#pragma once

#include <optional>

#include "core/catalog/formula_reader.hpp"
#include "core/catalog/formula_words.hpp"

namespace sandtable {

// "2d6" or "d20", and "2d" or "d", whose sides may follow in brackets.
bool looks_like_dice(std::string_view word);

// One method for each level of binding, from the loosest. Conditions and numbers are read alike and told apart
// afterwards, since a bracket may hold either.
class FormulaParser {
 public:
  FormulaParser(const Reader& reader, const FormulaPlace& place, bool numbers_only = false)
      : words(reader), place_(place), catalog_(place.catalog), numbers_only_(numbers_only) {}

  Formula choice(bool needs_else);
  Formula disjunction();
  Formula bounded();
  Formula operand();

  Formula as_number(const Formula& formula) const;     // NOLINT(modernize-use-nodiscard)
  Formula as_condition(const Formula& formula) const;  // NOLINT(modernize-use-nodiscard)

  FormulaWords words;

 private:
  using Signs = std::initializer_list<std::pair<std::string_view, Op>>;

  struct Nesting {
    explicit Nesting(FormulaParser& nested) : parser(nested) {
      // A bracket is an operand with a choice in it.
      if (++parser.depth_ > 2 * limits::kFormulaDepth + 2) {
        parser.words.fail(say("a formula goes at most {0} brackets deep", limits::kFormulaDepth));
      }
    }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --parser.depth_; }

    FormulaParser& parser;
  };

  Formula make(const Formula& formula, std::initializer_list<Formula> parts = {});
  std::optional<Op> accept_sign(Signs signs);
  // Tells whether the next word is the first of the two.
  bool either(std::string_view first, std::string_view second);
  Formula logic(std::string_view word, Op op, Formula (FormulaParser::*side)());
  Formula conjunction();
  Formula negation();
  Formula test();
  Formula sum();
  Formula product();
  Formula share();
  Formula bracketed();

  // The operands, in formula_operands.cpp.

  // "target has undead", "self on forest" or "self is archer".
  Formula nature();
  Formula bracket();
  Formula number();
  Formula dice(Formula count);
  // "highest of 2d20" or "2nd lowest of roll".
  Formula ranked_die();
  Formula crowd(Op op);
  // A goal changes nothing about what an action does.
  Formula by_place(Formula formula);
  Formula name();
  static Formula party(bool target);
  Formula stat(const std::string& word, bool of_target);
  [[nodiscard]] bool knows(const std::string& word) const;
  [[nodiscard]] Effect* let_called(std::string_view word) const;
  // A let keeps only what is read from it, which is what lets the odds merge rolls that come to the same.
  Formula read_from(Effect& let, int16_t rank);
  void require_units() const;
  void require_actor() const;
  [[noreturn]] void fail_on_minus(const std::string& word) const;
  [[noreturn]] void fail_on_name(const std::string& word) const;

  const FormulaPlace& place_;
  Catalog& catalog_;
  bool numbers_only_;
  int depth_ = 0;
  int terms_ = 0;
};

}  // namespace sandtable
