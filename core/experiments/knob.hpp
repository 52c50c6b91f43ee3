#pragma once

#include <expected>
#include <string>

#include "core/experiments/draft.hpp"

namespace sandtable::experiments {

// Something in a scenario that an experiment can vary.
class Knob {
 public:
  // By its name: a parameter "n", a rule "pierce_limit", a unit's stat "3.hp", a type's stat "TYPE.strength", or
  // "scatter.2" for how many units the second SCATTER places.
  static std::expected<Knob, Text> find(const Draft& draft, const Script& script, std::string_view name);

  void turn(Draft& draft, std::string_view value) const;

 private:
  enum class Kind : uint8_t { kParameter, kRule, kUnit, kType, kScatter };

  Knob(Kind kind, std::string_view subject, std::string_view key = {}) : kind_(kind), subject_(subject), key_(key) {}

  Kind kind_;
  std::string subject_;
  std::string key_;
};

// Among those that the scenario's ruleset can field.
std::expected<const UnitType*, Text> find_type(const Script& script, std::string_view name);

}  // namespace sandtable::experiments
