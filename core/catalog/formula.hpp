#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "core/catalog/fraction.hpp"
#include "core/model/stats.hpp"
#include "core/model/travel.hpp"
#include "core/text/diagnostic.hpp"

namespace sandtable {

// Each comment names the fields of Formula that the operation uses, with a, b and c for its parts.
enum class Op : uint8_t {
  kNone,  // no formula; as a condition, it holds
  kNumber,
  kStat,  // `stat` of the actor or the target, plus `value`
  kDealt,
  kRound,
  kDistance,
  kCount,  // the units of the catalog's crowd `value`, within a
  kLet,    // the slot `value` of the list's lets, which holds the die of this `rank` of the let called `label`
  kDice,   // a dice of b sides: the die of this `rank`, or with none their sum
  kNamed,  // a, which a let calls `label`
  kIf,     // a if c else b
  kShare,  // a% of b
  kPlus,
  kMinus,
  kTimes,
  kOver,
  kAtLeast,
  kAtMost,
  kNegative,
  kRoundedUp,
  kRoundedDown,
  // Conditions, which come to 1 or 0.
  kLess,
  kLessOrEqual,
  kGreater,
  kGreaterOrEqual,
  kEqual,
  kUnequal,
  kAny,  // as kCount
  kHas,  // the actor or the target has the trait `value`
  kIs,   // the actor or the target is of the type `value`
  kOn,   // the actor or the target is on the terrain `value`
  kNot,
  kAnd,
  kOr,
};

// What a formula depends on, in any of its parts.
enum Dependence : uint8_t { kOnDice = 1, kOnLets = 2, kOnTarget = 4, kOnPlaces = 8 };

// An amount or a condition: a term whose parts are among the catalog's terms. It can be rolled (rules/formulas.hpp), or
// worked out for every roll at once (rules/distributions.hpp).
struct Formula {
  Op op = Op::kNone;
  uint8_t dependences = 0;
  Stat stat = Stat::kHp;
  bool of_target = false;
  int16_t rank = 0;  // 1 for the highest die, 2 for the next; -1 for the lowest
  uint8_t part_count = 0;
  int32_t value = 0;
  uint32_t label = 0;  // among the catalog's labels
  uint32_t place = 0;  // its own, among the catalog's terms
  std::array<uint32_t, 3> parts{};

  [[nodiscard]] bool empty() const { return op == Op::kNone; }
  [[nodiscard]] bool condition() const { return op >= Op::kLess; }
  [[nodiscard]] bool depends(int on) const { return (dependences & on) != 0; }
  [[nodiscard]] bool is(int32_t number) const { return op == Op::kNumber && value == number; }
};

constexpr Formula constant(int32_t number) { return {.op = Op::kNumber, .value = number}; }

// The units that "any" and "count of" ask about.
struct Crowd {
  enum class Who : uint8_t { kAllies, kOtherAllies, kEnemies, kTeam };
  enum class Where : uint8_t { kAnywhere, kWithin, kBehindTarget, kOnTerrain };

  Who who = Who::kAllies;
  Where where = Where::kAnywhere;
  std::string team;      // also that whose enemies a goal asks about
  Diagnostic mention{};  // where the team is named
  TerrainIndex terrain = kBare;
  TraitIndex trait = kNoTrait;
  std::optional<TypeIndex> type;  // in place of a trait
  bool without = false;
  bool lent = false;  // an aura may give the trait

  [[nodiscard]] bool narrowed() const { return trait != kNoTrait || type || where == Where::kOnTerrain; }
};

// What an operation that needs nothing but its parts makes of them. One with a single part ignores `b`.
inline Fraction combine(Op op, const Fraction& a, const Fraction& b) {
  const auto truth = [](bool holds) { return Fraction(holds ? 1 : 0); };
  switch (op) {
    case Op::kShare:
      return a * b / 100;
    case Op::kPlus:
      return a + b;
    case Op::kMinus:
      return a - b;
    case Op::kTimes:
      return a * b;
    case Op::kOver:
      return a / b;
    case Op::kAtLeast:
    case Op::kOr:
      return std::max(a, b);
    case Op::kAtMost:
    case Op::kAnd:
      return std::min(a, b);
    case Op::kNegative:
      return -a;
    case Op::kRoundedUp:
      return a.rounded_up();
    case Op::kRoundedDown:
      return a.rounded_down();
    case Op::kLess:
      return truth(a < b);
    case Op::kLessOrEqual:
      return truth(a <= b);
    case Op::kGreater:
      return truth(a > b);
    case Op::kGreaterOrEqual:
      return truth(a >= b);
    case Op::kEqual:
      return truth(a == b);
    case Op::kUnequal:
      return truth(a != b);
    case Op::kNot:
      return truth(a == 0);
    default:
      return a;
  }
}

}  // namespace sandtable
