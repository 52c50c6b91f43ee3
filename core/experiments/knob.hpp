#pragma once

#include <expected>
#include <string>

#include "core/script/draft.hpp"

namespace sandtable::experiments {

// Something in a scenario that an experiment can vary.
struct Knob {
  enum class Kind : uint8_t { kParameter, kRule, kUnit, kType, kScatter };

  // By its name: a parameter "n", a rule "pierce_limit", a unit's stat "3.hp", a type's stat "TYPE.strength", a
  // terrain's "forest.walk", or "scatter.2" for how many units the second SCATTER places.
  static std::expected<Knob, Text> find(const Draft& draft, const Script& script, std::string_view name);

  void turn(Draft& draft, std::string_view value) const;
  // Of a SCATTER.
  [[nodiscard]] uint64_t number() const;

  Kind kind = Kind::kParameter;
  std::string subject;
  std::string key;
  DefinitionKind defined_as = DefinitionKind::kUnit;  // of a type
};

// Among those that the scenario's ruleset can field.
std::expected<const UnitType*, Text> find_type(const Script& script, std::string_view name);

}  // namespace sandtable::experiments
