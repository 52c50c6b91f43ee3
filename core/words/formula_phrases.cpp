#include "core/words/formula_phrases.hpp"

#include <fmt/format.h>

#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

// From the loosest.
enum class Binding : uint8_t { kChoice, kOr, kAnd, kNot, kComparison, kBound, kSum, kProduct, kShare, kTerm };

struct Notation {
  Binding binding = Binding::kTerm;
  std::string_view sign;
};

Notation notation_of(Op op) {
  constexpr std::array<std::string_view, 6> kComparisons{"<", "≤", ">", "≥", "=", "≠"};
  if (op >= Op::kLess && op <= Op::kUnequal) {
    return {Binding::kComparison, kComparisons.at(std::to_underlying(op) - std::to_underlying(Op::kLess))};
  }
  switch (op) {
    case Op::kIf:
    case Op::kNamed:
      return {Binding::kChoice};
    case Op::kOr:
      return {Binding::kOr};
    case Op::kAnd:
      return {Binding::kAnd};
    case Op::kNot:
      return {Binding::kNot};
    case Op::kAny:
    case Op::kHas:
    case Op::kIs:
    case Op::kOn:
      return {Binding::kComparison};
    case Op::kAtLeast:
    case Op::kAtMost:
    case Op::kRoundedUp:
    case Op::kRoundedDown:
      return {Binding::kBound};
    case Op::kPlus:
    case Op::kMinus:
      return {Binding::kSum, op == Op::kPlus ? "+" : "−"};
    case Op::kTimes:
    case Op::kOver:
      return {Binding::kProduct, op == Op::kTimes ? "×" : "÷"};
    case Op::kShare:
      return {Binding::kShare};
    default:
      return {};
  }
}

Text in_brackets(const Text& inside) { return Text::joined({Text::verbatim("("), inside, Text::verbatim(")")}, ""); }

Text from_hundredths(int64_t value) {
  std::string digits = fmt::format("{}{}.{:02}", value < 0 ? "−" : "", std::abs(value / 100), std::abs(value % 100));
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return Text::verbatim(digits);
}

// Spelled out one by one, because a translation has to inflect them.
Text target_stat_phrase(const Catalog& catalog, Stat stat) {
  switch (stat) {
    case Stat::kHp:
      return say("the target's HP");
    case Stat::kMaxHp:
      return say("the target's max HP");
    case Stat::kMana:
      return say("the target's mana");
    case Stat::kStrength:
      return say("the target's strength");
    default:
      return say("the target's {0}", stat_name(catalog, stat));
  }
}

Text ranked(int rank, const Text& dice) {
  if (rank == 0) return dice;
  if (rank == 1) return say("highest of {0}", dice);
  if (rank == -1) return say("lowest of {0}", dice);
  return rank > 0 ? say("die {0} from the top of {1}", rank, dice) : say("die {0} from the bottom of {1}", -rank, dice);
}

// Writes a formula out, with the value of each term that was told, and only the branches that were taken.
class FormulaWriter {
 public:
  explicit FormulaWriter(const Catalog& catalog, std::span<const Factor> terms = {})
      : catalog_(catalog), terms_(terms) {}

  Text write(const Formula& formula, Binding at_least = Binding::kChoice) {
    const Formula& shown = taken(formula);
    const bool has_offset = shown.op == Op::kStat && shown.value != 0;
    const Text phrase = bare(shown);
    return (has_offset ? Binding::kSum : notation_of(shown.op).binding) < at_least ? in_brackets(phrase) : phrase;
  }

  [[nodiscard]] const Formula& taken(const Formula& formula) const {
    const Formula* branch = &formula;
    while (const Factor* const test = branch->op == Op::kIf ? told(*branch) : nullptr) {
      branch = &catalog_.part(*branch, test->value != 0 ? 0 : 1);
    }
    return *branch;
  }

  // Whether every roll that was written has been told.
  [[nodiscard]] bool complete() const { return complete_; }

 private:
  [[nodiscard]] const Factor* told(const Formula& formula) const {
    const auto found = std::ranges::find_if(
        terms_, [&](const Factor& term) { return term.kind == Factor::Kind::kTerm && term.term == formula.place; });
    return found == terms_.end() ? nullptr : &*found;
  }

  Text part(const Formula& formula, size_t which, Binding at_least) {
    return write(catalog_.part(formula, which), at_least);
  }

  Text bare(const Formula& formula) {
    const Binding binding = notation_of(formula.op).binding;
    const std::string_view sign = notation_of(formula.op).sign;
    const auto left = [&] { return part(formula, 0, binding); };
    const auto right = [&] { return part(formula, 1, static_cast<Binding>(std::to_underlying(binding) + 1)); };
    if (!sign.empty()) return Text::joined({left(), Text::verbatim(sign), right()}, " ");
    switch (formula.op) {
      case Op::kNamed:
        return Text::joined({Text::verbatim(catalog_.labels[formula.label]), left()}, " = ");
      case Op::kIf:
        return say("{0} if {1}, else {2}", part(formula, 0, Binding::kBound), part(formula, 2, Binding::kOr),
                   part(formula, 1, binding));
      case Op::kShare:
        return say("{0}% of {1}", part(formula, 0, Binding::kTerm), part(formula, 1, binding));
      case Op::kAtLeast:
        return say("{0}, at least {1}", left(), right());
      case Op::kAtMost:
        return say("{0}, at most {1}", left(), right());
      case Op::kRoundedUp:
        return say("{0}, rounded up", left());
      case Op::kRoundedDown:
        return say("{0}, rounded down", left());
      case Op::kNegative:
        return Text::joined({Text::verbatim("−"), left()}, "");
      case Op::kNot:
        return say("not {0}", part(formula, 0, Binding::kTerm));
      case Op::kAnd:
        return say("{0} and {1}", left(), right());
      case Op::kOr:
        return say("{0} or {1}", left(), right());
      default:
        return formula.condition() ? fact(formula) : term(formula);
    }
  }

  Text fact(const Formula& formula) {
    if (formula.op == Op::kAny) return say("there are {0}", crowd(formula));
    const auto index = static_cast<uint16_t>(formula.value);
    if (formula.op == Op::kHas) {
      const Text trait = display_name(catalog_.traits[index]);
      return formula.of_target ? say("the target has {0}", trait) : say("it has {0}", trait);
    }
    if (formula.op == Op::kOn) {
      const Text terrain = terrain_name(catalog_, static_cast<TerrainIndex>(index));
      return formula.of_target ? say("the target is on {0}", terrain) : say("it is on {0}", terrain);
    }
    const Text type = one_of_type(catalog_.types[index]);
    return formula.of_target ? say("the target is {0}", type) : say("it is {0}", type);
  }

  Text term(const Formula& formula) {
    if (formula.op <= Op::kNumber) return as_text(formula.value);
    const Factor* const value = told(formula);
    complete_ &= value != nullptr || !formula.depends(kOnDice | kOnLets);
    if (value == nullptr) return term_name(formula);
    const Text figure = from_hundredths(value->value);
    if (formula.op == Op::kDealt) return say("{0} dealt", figure);
    return Text::joined(
        {term_name(formula),
         formula.op == Op::kDice || formula.op == Op::kCount ? in_brackets(faces(formula, figure)) : figure},
        " ");
  }

  Text term_name(const Formula& formula) {
    switch (formula.op) {
      case Op::kStat: {
        const Text name = stat_name(catalog_, formula.stat);
        if (formula.value != 0) return Text::joined({name, with_sign(formula.value)}, " ");
        return formula.of_target ? say("target's {0}", name) : name;
      }
      case Op::kDealt:
        return say("the HP removed");
      case Op::kRound:
        return say("round");
      case Op::kDistance:
        return say("distance");
      case Op::kCount:
        return say("number of {0}", crowd(formula));
      case Op::kLet:
        return ranked(formula.rank, Text::verbatim(catalog_.labels[formula.label]));
      default:
        return ranked(formula.rank, dice(formula));
    }
  }

  Text dice(const Formula& roll) {
    const auto size = [&](size_t which) {
      const Formula& number = taken(catalog_.part(roll, which));
      return number.op == Op::kNumber ? as_text(number.value) : in_brackets(write(number));
    };
    return Text::joined({catalog_.part(roll, 0).is(1) ? Text() : size(0), Text::verbatim("d"), size(1)}, "");
  }

  [[nodiscard]] Text faces(const Formula& roll, const Text& total) const {
    std::vector<Text> shown;
    for (const Factor& die : terms_) {
      if (die.kind == Factor::Kind::kDie && die.term == roll.place) shown.push_back(as_text(die.value));
    }
    return shown.empty() ? total : comma_list(std::move(shown));
  }

  Text crowd(const Formula& formula) {
    const Crowd& asked = catalog_.crowds[static_cast<size_t>(formula.value)];
    Text units = say("units of {0}", team_name(asked.team));
    if (asked.who == Crowd::Who::kAllies) units = say("its allies");
    if (asked.who == Crowd::Who::kOtherAllies) units = say("its other allies");
    if (asked.who == Crowd::Who::kEnemies)
      units = asked.team.empty() ? say("its enemies") : say("the enemies of {0}", team_name(asked.team));
    if (asked.trait != kNoTrait || asked.type) {
      const Text trait =
          asked.type ? display_name(catalog_.types[*asked.type]) : display_name(catalog_.traits[asked.trait]);
      units = asked.without ? say("{0} without {1}", units, trait) : say("{0} with {1}", units, trait);
    }
    if (asked.where == Crowd::Where::kOnTerrain) return say("{0} on {1}", units, terrain_name(catalog_, asked.terrain));
    if (asked.where == Crowd::Where::kBehindTarget) return say("{0} behind the target", units);
    return asked.where == Crowd::Where::kWithin ? say("{0} within {1}", units, part(formula, 0, Binding::kTerm))
                                                : units;
  }

  const Catalog& catalog_;
  std::span<const Factor> terms_;
  bool complete_ = true;
};

}  // namespace

std::optional<Fraction> known_value(const Catalog& catalog, const Formula& formula, const StatReading& stat_of) {
  if (formula.op <= Op::kNumber) return formula.value;
  if (formula.dependences != 0 || formula.op == Op::kCount || formula.op == Op::kAny) return std::nullopt;
  if (formula.op == Op::kStat && stat_of) return int64_t{stat_of(formula.stat)} + formula.value;
  std::array<Fraction, 3> parts;
  for (size_t which = 0; which < formula.part_count; ++which) {
    const std::optional<Fraction> part = known_value(catalog, catalog.part(formula, which), stat_of);
    if (!part) return std::nullopt;
    parts.at(which) = *part;
  }
  if (formula.part_count == 0) return std::nullopt;
  return formula.op == Op::kIf ? parts.at(parts[2] != 0 ? 0 : 1) : combine(formula.op, parts[0], parts[1]);
}

Text formula_phrase(const Catalog& catalog, const Formula& formula) {
  if (formula.op == Op::kShare && catalog.part(formula, 0).op == Op::kNumber &&
      catalog.part(formula, 1).part_count == 0) {
    const Text whole = formula_phrase(catalog, catalog.part(formula, 1));
    return catalog.part(formula, 0).is(100) ? whole : say("{0}% of {1}", catalog.part(formula, 0).value, whole);
  }
  if (formula.op != Op::kStat) return FormulaWriter(catalog).write(formula);
  const Text stat =
      formula.of_target ? target_stat_phrase(catalog, formula.stat) : own_stat_phrase(catalog, formula.stat);
  return formula.value == 0 ? stat : Text::joined({stat, with_sign(formula.value)}, " ");
}

Text operand_phrase(const Catalog& catalog, const Formula& formula) {
  return FormulaWriter(catalog).write(formula, Binding::kTerm);
}

Text worked_phrase(const Catalog& catalog, const Factor& whole, std::span<const Factor> terms) {
  FormulaWriter writer(catalog, terms);
  const Formula& formula = writer.taken(catalog.terms[whole.term]);
  if (formula.op == Op::kNumber) return say("base {0}", formula.value);
  Text phrase = writer.write(formula);
  const Formula& sum = formula.op == Op::kNamed ? writer.taken(catalog.part(formula, 0)) : formula;
  const bool one_die = sum.op == Op::kDice && catalog.part(sum, 0).is(1);
  const bool plain_share = sum.op == Op::kShare && catalog.part(sum, 1).part_count == 0;
  if (!writer.complete() || sum.condition() || sum.part_count == 0 || sum.op == Op::kCount || one_die || plain_share)
    return phrase;
  return Text::joined({phrase, from_hundredths(whole.value)}, " = ");
}

Text own_stat_phrase(const Catalog& catalog, Stat stat) {
  switch (stat) {
    case Stat::kHp:
      return say("its HP");
    case Stat::kMaxHp:
      return say("its max HP");
    case Stat::kMana:
      return say("its mana");
    case Stat::kStrength:
      return say("its strength");
    case Stat::kAgility:
      return say("its agility");
    case Stat::kRange:
      return say("its range");
    case Stat::kReach:
      return say("its reach");
    default:
      return say("its {0}", stat_name(catalog, stat));
  }
}

}  // namespace sandtable
