#include "core/catalog/formula_reader.hpp"

#include <ranges>

#include "core/catalog/crowd_reader.hpp"
#include "core/catalog/formula_words.hpp"
#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

constexpr size_t kMostTermsInAll = 1'000'000;
constexpr std::string_view kDigits = "0123456789";

using Signs = std::initializer_list<std::pair<std::string_view, Op>>;

bool only_digits(std::string_view word) { return word.find_first_not_of(kDigits) == std::string_view::npos; }
bool starts_with_digit(std::string_view word) { return word.find_first_of(kDigits) == 0; }

// "2d6" or "d20", and "2d" or "d", whose sides may follow in brackets.
bool looks_like_dice(std::string_view word) {
  const size_t d = word.find('d');
  return d != std::string_view::npos && only_digits(word.substr(0, d)) && only_digits(word.substr(d + 1));
}

bool is_ordinal(std::string_view word) {
  return starts_with_digit(word) &&
         (word.ends_with("st") || word.ends_with("nd") || word.ends_with("rd") || word.ends_with("th"));
}

// One method for each level of binding, from the loosest. Conditions and numbers are read alike and told apart
// afterwards, since a bracket may hold either.
class FormulaParser {
 public:
  FormulaParser(const Reader& reader, const FormulaPlace& place, bool numbers_only = false)
      : words(reader), place_(place), catalog_(place.catalog), numbers_only_(numbers_only) {}

  Formula choice(bool needs_else) {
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

  Formula disjunction() { return logic("or", Op::kOr, &FormulaParser::conjunction); }

  Formula bounded() {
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

  Formula operand() {
    const Nesting nesting(*this);
    if (words.accept_minus()) return make({Op::kNegative}, {as_number(operand())});
    words.accept("+");
    if (words.accept("(")) return bracket();
    const std::string word = words.peek();
    if (looks_like_dice(word) && (!word.ends_with('d') || words.peek(1) == "(")) return dice({});
    if (is_ordinal(word) || ((word == "highest" || word == "lowest") && words.peek(1) == "of")) return ranked_die();
    if (starts_with_digit(word)) return number();
    if (word == "count" && words.peek(1) == "of") {
      words.take();
      words.take();
      return crowd(Op::kCount);
    }
    return name();
  }

  Formula as_number(const Formula& formula) const {  // NOLINT(modernize-use-nodiscard)
    if (formula.condition()) words.fail(say("a condition is not a number; write (1 if … else 0) to count it"));
    return formula;
  }

  Formula as_condition(const Formula& formula) const {  // NOLINT(modernize-use-nodiscard)
    if (!formula.condition()) words.fail(say("a number is not a condition; compare it, as in hp > 0"));
    return formula;
  }

  FormulaWords words;

 private:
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

  Formula make(const Formula& formula, std::initializer_list<Formula> parts = {}) {
    if (++terms_ > limits::kFormulaTerms) {
      words.fail(say("a formula has at most {0} terms, with those of the stats that it reads", limits::kFormulaTerms));
    }
    if (catalog_.terms.size() >= kMostTermsInAll) {
      words.fail(say("a scenario's formulas have at most {0} terms in all", kMostTermsInAll));
    }
    return add_term(catalog_, formula, parts);
  }

  std::optional<Op> accept_sign(Signs signs) {
    const std::string next = words.peek();
    const auto* found = std::ranges::find(signs, next, &Signs::value_type::first);
    if (found == signs.end()) return std::nullopt;
    words.take();
    return found->second;
  }

  // Tells whether the next word is the first of the two.
  bool either(std::string_view first, std::string_view second) {
    const std::string word = words.word([] { return say("word"); });
    if (word != first && word != second) words.fail_unknown(say("word"), std::array{first, second});
    return word == first;
  }

  Formula logic(std::string_view word, Op op, Formula (FormulaParser::*side)()) {
    Formula result = (this->*side)();
    while (words.peek() == word) {
      as_condition(result);
      words.take();
      result = make({op}, {result, as_condition((this->*side)())});
    }
    return result;
  }

  Formula conjunction() { return logic("and", Op::kAnd, &FormulaParser::negation); }

  Formula negation() {
    if (!words.accept("not")) return test();
    const Nesting nesting(*this);
    return make({Op::kNot}, {as_condition(negation())});
  }

  Formula test() {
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

  // "target has undead", "self on forest" or "self is archer".
  Formula nature() {
    Formula result = party(words.take() == "target");
    require_actor();
    const std::string verb = words.take();
    if (verb == "on") {
      result.op = Op::kOn;
      result.value = read_terrain(words, catalog_);
      return make(by_place(result));
    }
    result.op = verb == "has" ? Op::kHas : Op::kIs;
    const bool negated = result.op == Op::kIs && !catalog_.types.find("not") && words.accept("not");
    result.value = result.op == Op::kHas ? read_trait(words, catalog_) : read_any_type(words, catalog_);
    return negated ? make({Op::kNot}, {make(result)}) : make(result);
  }

  Formula sum() {
    Formula result = product();
    while (const auto op = accept_sign({{"+", Op::kPlus}, {"-", Op::kMinus}})) {
      result = make({*op}, {as_number(result), as_number(product())});
    }
    if (words.peek().starts_with('-')) fail_on_minus(words.take());
    return result;
  }

  Formula product() {
    Formula result = share();
    while (const auto op = accept_sign({{"*", Op::kTimes}, {"/", Op::kOver}})) {
      result = make({*op}, {as_number(result), as_number(share())});
    }
    return result;
  }

  Formula share() {
    const Formula percent = operand();
    if (!words.accept("%")) return percent;
    words.require("of");
    const Nesting nesting(*this);
    return make({Op::kShare}, {as_number(percent), as_number(share())});
  }

  Formula bracket() {
    const Formula inside = bracketed();
    const std::string next = words.peek();
    return next.starts_with('d') && looks_like_dice(next) ? dice(as_number(inside)) : inside;
  }

  Formula bracketed() {
    const Formula inside = choice(true);
    words.require(")");
    return inside;
  }

  Formula number() {
    if (const std::string word = words.peek(); word.contains('-')) fail_on_minus(words.take());
    const bool percent = words.peek(1) == "%";
    return make(constant(static_cast<int32_t>(percent ? words.number("percent", 0, limits::kPercent)
                                                      : words.number("amount", 0, limits::kTypedNumber))));
  }

  Formula dice(Formula count) {
    const std::string word = words.take();
    if (place_.earlier == nullptr) words.fail(say("dice are rolled only in effects"));
    const size_t d = word.find('d');
    const auto typed = [&](const std::string& digits, std::string_view what, int least, int most) {
      return make(constant(static_cast<int32_t>(words.number_in(digits, what, least, most))));
    };
    if (count.empty()) count = typed(d == 0 ? "1" : word.substr(0, d), "dice", 0, limits::kDice);
    if (!word.ends_with('d'))
      return make({Op::kDice, kOnDice}, {count, typed(word.substr(d + 1), "sides", 1, limits::kSides)});
    words.require("(");
    return make({Op::kDice, kOnDice}, {count, as_number(bracketed())});
  }

  // "highest of 2d20" or "2nd lowest of roll".
  Formula ranked_die() {
    int64_t rank = 1;
    if (is_ordinal(words.peek())) {
      const std::string word = words.take();
      rank = words.number_in(word.substr(0, word.size() - 2), "dice", 1, limits::kDice);
    }
    if (!either("highest", "lowest")) rank = -rank;
    words.require("of");
    Effect* const let = let_called(words.peek());
    Formula roll = let != nullptr ? catalog_.part(let->amount, 0) : operand();
    if (let != nullptr) words.take();
    if (roll.op != Op::kDice || roll.rank != 0)
      words.fail(say("only a roll such as 3d6, or a let of one, has a highest and a lowest die"));
    roll.rank = static_cast<int16_t>(rank);
    return let != nullptr ? read_from(*let, roll.rank) : make(roll);
  }

  Formula crowd(Op op) {
    require_units();
    Formula radius;
    Crowd crowd = read_crowd(words, place_, op, [&] { radius = as_number(operand()); });
    Formula result{.op = op,
                   .dependences = crowd.where == Crowd::Where::kBehindTarget ? uint8_t{kOnTarget} : uint8_t{0}};
    if (crowd.where != Crowd::Where::kAnywhere) result = by_place(result);
    result.value = static_cast<int32_t>(catalog_.crowds.size());
    catalog_.crowds.push_back(std::move(crowd));
    return radius.empty() ? make(result) : make(result, {radius});
  }

  // A goal changes nothing about what an action does.
  Formula by_place(Formula formula) {
    formula.dependences |= kOnPlaces;
    if (place_.goal == nullptr) catalog_.features.add(Feature::kPlaces);
    return formula;
  }

  Formula name() {
    const std::string word = words.word([] { return say("amount"); });
    if (word.find_first_of("*/%<>") == 0) words.fail(say("a number is missing before {0}", quoted(word)));
    if (place_.goal != nullptr && word == "round") return make({Op::kRound});
    require_actor();
    if (Effect* const let = let_called(word)) return read_from(*let, 0);
    if (word == "self" || word == "target") return stat(words.word([] { return say("stat"); }), word == "target");
    if (knows(word)) return stat(word, false);
    if (word == "round") {
      catalog_.features.add(Feature::kRounds);
      return make({Op::kRound});
    }
    if (word == "distance") {
      catalog_.features.add(Feature::kPlaces);
      return make({Op::kDistance, kOnTarget | kOnPlaces});
    }
    if (word != "dealt") return stat(word, false);
    if (place_.earlier == nullptr) words.fail(say("\"dealt\" is known only in effects"));
    return make({Op::kDealt});
  }

  static Formula party(bool target) {
    return {.dependences = target ? uint8_t{kOnTarget} : uint8_t{0}, .of_target = target};
  }

  Formula stat(const std::string& word, bool of_target) {
    const std::optional<Stat> found = find_stat(catalog_, word, words.line_number());
    if (!found) fail_on_name(word);
    if (const std::optional<Text> flaw = unreadable(catalog_, *found, place_.of_design)) words.fail(*flaw);
    Formula result = party(of_target);
    result.op = Op::kStat;
    result.stat = *found;
    if (is_own(*found)) {
      result.dependences |= catalog_[*found].formula.dependences;
      terms_ += catalog_[*found].terms;
    }
    return make(result);
  }

  [[nodiscard]] bool knows(const std::string& word) const {
    return let_called(word) != nullptr || find_stat(catalog_, word, words.line_number());
  }

  [[nodiscard]] Effect* let_called(std::string_view word) const {
    if (place_.earlier == nullptr) return nullptr;
    const auto latest_first = std::views::reverse(*place_.earlier);
    const auto found = std::ranges::find_if(latest_first, [&](const Effect& effect) {
      return effect.kind == EffectKind::kLet && catalog_.labels[effect.amount.label] == word;
    });
    return found == latest_first.end() ? nullptr : &*found;
  }

  // A let keeps only what is read from it, which is what lets the odds merge rolls that come to the same.
  Formula read_from(Effect& let, int16_t rank) {
    auto kept = std::ranges::find(let.kept, rank, &Kept::rank);
    if (kept == let.kept.end()) {
      size_t slots = 0;
      for (const Effect& effect : *place_.earlier) slots += effect.kept.size();
      if (slots == Effect::kSlots)
        words.fail(say("a list of effects reads at most {0} values from its lets", Effect::kSlots));
      kept = let.kept.insert(kept, {static_cast<uint8_t>(slots), rank});
    }
    for (Effect& effect : std::span(&let, &place_.earlier->back() + 1))
      effect.slots_needed |= uint64_t{1} << kept->slot;
    return make({.op = Op::kLet, .dependences = kOnLets, .rank = rank, .value = kept->slot, .label = let.amount.label});
  }

  void require_units() const {
    if (numbers_only_)
      words.fail(say("a formula here has only numbers and parameters such as $n, not {0}", quoted(words.typed())));
  }

  void require_actor() const {
    require_units();
    if (place_.goal == nullptr) return;
    words.fail(say("a goal belongs to no one unit, so it knows nothing of {0}; it may ask for round, any and count of",
                   quoted(words.typed())));
  }

  [[noreturn]] void fail_on_minus(const std::string& word) const {
    const size_t minus = word.find('-');
    const std::string spaced =
        (minus == 0 ? "…" : word.substr(0, minus)) + " - " + (word.ends_with('-') ? "…" : word.substr(minus + 1));
    words.fail(say("a minus needs a space on each side, since a name may hold one: {0}", quoted(spaced)));
  }

  [[noreturn]] void fail_on_name(const std::string& word) const {
    const std::string head = word.substr(0, word.find('-'));
    if (head != word &&
        (knows(head) || looks_like_dice(head) || head == "dealt" || head == "round" || head == "distance")) {
      fail_on_minus(word);
    }
    if (catalog_.traits.find(word)) words.fail(say("{0} is a trait; ask for it as in \"if target has {0}\"", word));
    std::vector<std::string_view> known = stat_keys(catalog_, catalog_.squads || place_.of_design);
    known.insert(known.end(), {"dealt", "round", "distance", "target"});
    for (const Effect& effect : place_.earlier != nullptr ? std::span(*place_.earlier) : std::span<Effect>()) {
      if (effect.kind == EffectKind::kLet) known.emplace_back(catalog_.labels[effect.amount.label]);
    }
    words.fail_unknown(say("stat"), known);
  }

  const FormulaPlace& place_;
  Catalog& catalog_;
  bool numbers_only_;
  int depth_ = 0;
  int terms_ = 0;
};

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
