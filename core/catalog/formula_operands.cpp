// The operands of a formula: numbers, dice, names and questions about units.
#include <algorithm>
#include <ranges>

#include "core/catalog/crowd_reader.hpp"
#include "core/catalog/formula_parser.hpp"
#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool only_digits(std::string_view word) { return word.find_first_not_of(kDigits) == std::string_view::npos; }
bool starts_with_digit(std::string_view word) { return word.find_first_of(kDigits) == 0; }

bool is_ordinal(std::string_view word) {
  return starts_with_digit(word) &&
         (word.ends_with("st") || word.ends_with("nd") || word.ends_with("rd") || word.ends_with("th"));
}

}  // namespace

bool looks_like_dice(std::string_view word) {
  const size_t d = word.find('d');
  return d != std::string_view::npos && only_digits(word.substr(0, d)) && only_digits(word.substr(d + 1));
}

Formula FormulaParser::operand() {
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

Formula FormulaParser::nature() {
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

Formula FormulaParser::bracket() {
  const Formula inside = bracketed();
  const std::string next = words.peek();
  return next.starts_with('d') && looks_like_dice(next) ? dice(as_number(inside)) : inside;
}

Formula FormulaParser::number() {
  if (const std::string word = words.peek(); word.contains('-')) fail_on_minus(words.take());
  const bool percent = words.peek(1) == "%";
  return make(constant(static_cast<int32_t>(percent ? words.number("percent", 0, limits::kPercent)
                                                    : words.number("amount", 0, limits::kTypedNumber))));
}

Formula FormulaParser::dice(Formula count) {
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

Formula FormulaParser::ranked_die() {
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

Formula FormulaParser::crowd(Op op) {
  require_units();
  Formula radius;
  Crowd crowd = read_crowd(words, place_, op, [&] { radius = as_number(operand()); });
  Formula result{.op = op, .dependences = crowd.where == Crowd::Where::kBehindTarget ? uint8_t{kOnTarget} : uint8_t{0}};
  if (crowd.where != Crowd::Where::kAnywhere) result = by_place(result);
  result.value = static_cast<int32_t>(catalog_.crowds.size());
  catalog_.crowds.push_back(std::move(crowd));
  return radius.empty() ? make(result) : make(result, {radius});
}

Formula FormulaParser::by_place(Formula formula) {
  formula.dependences |= kOnPlaces;
  if (place_.goal == nullptr) catalog_.features.add(Feature::kPlaces);
  return formula;
}

Formula FormulaParser::name() {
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

Formula FormulaParser::party(bool target) {
  return {.dependences = target ? uint8_t{kOnTarget} : uint8_t{0}, .of_target = target};
}

Formula FormulaParser::stat(const std::string& word, bool of_target) {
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

bool FormulaParser::knows(const std::string& word) const {
  return let_called(word) != nullptr || find_stat(catalog_, word, words.line_number());
}

Effect* FormulaParser::let_called(std::string_view word) const {
  if (place_.earlier == nullptr) return nullptr;
  const auto latest_first = std::views::reverse(*place_.earlier);
  const auto found = std::ranges::find_if(latest_first, [&](const Effect& effect) {
    return effect.kind == EffectKind::kLet && catalog_.labels[effect.amount.label] == word;
  });
  return found == latest_first.end() ? nullptr : &*found;
}

Formula FormulaParser::read_from(Effect& let, int16_t rank) {
  auto kept = std::ranges::find(let.kept, rank, &Kept::rank);
  if (kept == let.kept.end()) {
    size_t slots = 0;
    for (const Effect& effect : *place_.earlier) slots += effect.kept.size();
    if (slots == Effect::kSlots)
      words.fail(say("a list of effects reads at most {0} values from its lets", Effect::kSlots));
    kept = let.kept.insert(kept, {static_cast<uint8_t>(slots), rank});
  }
  for (Effect& effect : std::span(&let, &place_.earlier->back() + 1)) effect.slots_needed |= uint64_t{1} << kept->slot;
  return make({.op = Op::kLet, .dependences = kOnLets, .rank = rank, .value = kept->slot, .label = let.amount.label});
}

void FormulaParser::require_units() const {
  if (numbers_only_)
    words.fail(say("a formula here has only numbers and parameters such as $n, not {0}", quoted(words.typed())));
}

void FormulaParser::require_actor() const {
  require_units();
  if (place_.goal == nullptr) return;
  words.fail(say("a goal belongs to no one unit, so it knows nothing of {0}; it may ask for round, any and count of",
                 quoted(words.typed())));
}

void FormulaParser::fail_on_minus(const std::string& word) const {
  const size_t minus = word.find('-');
  const std::string spaced =
      (minus == 0 ? "…" : word.substr(0, minus)) + " - " + (word.ends_with('-') ? "…" : word.substr(minus + 1));
  words.fail(say("a minus needs a space on each side, since a name may hold one: {0}", quoted(spaced)));
}

void FormulaParser::fail_on_name(const std::string& word) const {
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

}  // namespace sandtable
