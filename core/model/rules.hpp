#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "core/model/geometry.hpp"

namespace sandtable {

enum class Ruleset : uint8_t { kSkirmish, kArmy, kSquads };
inline constexpr std::array<std::string_view, 3> kRulesetNames{"skirmish", "army", "squads"};
constexpr std::string_view name_of(Ruleset ruleset) { return kRulesetNames[std::to_underlying(ruleset)]; }

enum class Rule : uint8_t {
  kDistance,
  kDamageSpread,
  kPatience,
  kTickLimit,
  kTargetLock,
  kDeadAct,
  kCounterattack,
  kSteps,
  kManaRegen,
  kInfectionConverts,
  kPierceLimit,
  kTurnOrder,
  kArcherOrder,
  kEdges,
  kMarchOutside,
  kEffort,
};

// A rule's value is the position of one of its two words, or a number from `min` to `max` where it has no words.
struct RuleInfo {
  std::string_view name;
  std::array<std::string_view, 2> words;
  int32_t min = 0;
  int32_t max = 1;
  std::string_view other_word{};  // that a numeric rule takes too, for kOtherWord

  [[nodiscard]] constexpr bool numeric() const { return words[0].empty(); }
};

inline constexpr int32_t kOtherWord = -1;
inline constexpr int32_t kFullAnswer = kOtherWord;

inline constexpr std::array<RuleInfo, 16> kRules{{
    {"distance", {"chebyshev", "euclidean"}},
    {"damage_spread", {}, 0, 100},
    {"patience", {}, 1, limits::kTypedNumber},
    {"tick_limit", {}, 1, limits::kTypedNumber},
    {"target_lock", {"off", "on"}},
    {"dead_act", {"off", "on"}},
    {"counterattack", {}, 0, limits::kPercent, "full"},
    {"steps", {"8", "4"}},
    {"mana_regen", {}, 0, limits::kTypedNumber},
    {"infection_converts", {"off", "on"}},
    {"pierce_limit", {}, 0, limits::kTypedNumber},
    {"turn_order", {"normal", "reversed"}},
    {"archer_order", {"late", "early"}},
    {"edges", {"strict", "inclusive"}},
    {"march_outside", {"error", "clamp"}},
    {"effort", {}, 1, 10'000},
}};

constexpr const RuleInfo& info_of(Rule rule) { return kRules[std::to_underlying(rule)]; }
constexpr std::string_view name_of(Rule rule) { return info_of(rule).name; }

class Rules {
 public:
  explicit Rules(Ruleset ruleset = Ruleset::kSkirmish) {
    const bool army = ruleset == Ruleset::kArmy;
    set(Rule::kPatience, 100);
    set(Rule::kTickLimit, 100'000);
    set(Rule::kTargetLock, 1);
    set(Rule::kDeadAct, ruleset == Ruleset::kSkirmish ? 1 : 0);
    set(Rule::kCounterattack, army ? 50 : 0);
    set(Rule::kSteps, army ? 1 : 0);
    set(Rule::kPierceLimit, 5);
    set(Rule::kEffort, 100);
  }

  int32_t operator[](Rule rule) const { return values_[std::to_underlying(rule)]; }
  void set(Rule rule, int32_t value) {
    values_[std::to_underlying(rule)] = value;
    const uint32_t bit = 1U << std::to_underlying(rule);
    in_use_ = value != 0 ? in_use_ | bit : in_use_ & ~bit;
  }
  // A bit for each rule that is not 0.
  [[nodiscard]] uint32_t in_use() const { return in_use_; }

  // Whether a rule with words is set to its second one.
  [[nodiscard]] bool on(Rule rule) const { return (*this)[rule] != 0; }
  [[nodiscard]] Metric metric() const { return static_cast<Metric>((*this)[Rule::kDistance]); }
  [[nodiscard]] bool diagonal_steps() const { return !on(Rule::kSteps); }

  // The value as a RULE line spells it.
  [[nodiscard]] std::string spelled(Rule rule) const {
    const RuleInfo& info = info_of(rule);
    if ((*this)[rule] == kOtherWord) return std::string(info.other_word);
    return info.numeric() ? std::to_string((*this)[rule]) : std::string(info.words[on(rule) ? 1 : 0]);
  }

 private:
  std::array<int32_t, kRules.size()> values_{};
  uint32_t in_use_ = 0;
};

}  // namespace sandtable
