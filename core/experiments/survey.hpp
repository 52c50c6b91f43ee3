#pragma once

#include <string>
#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/model/rules.hpp"
#include "core/text/text.hpp"

namespace sandtable::experiments {

// A number of a battle, offered to someone who would rather pick than type.
struct Offer {
  std::string name;  // for Knob::find()
  Text label;
  int64_t value = 0;
  int64_t least = 0;
  int64_t most = limits::kTypedNumber;
};

// Evenly spaced values of something to vary.
struct Range {
  std::string name;  // empty for nothing
  int64_t from = 0;
  int64_t to = 0;
  int64_t step = 1;

  // As --vary takes it.
  [[nodiscard]] std::string text() const;
};

struct OfferGroup {
  std::string id;
  Text label;
  std::string icon;
  std::vector<Offer> offers;
};

// What there is to ask about in a scenario's set-up.
struct Subject {
  Ruleset ruleset = Ruleset::kSkirmish;
  int32_t damage_spread = 0;
  std::vector<OfferGroup> groups;  // of a crowd only the first units are listed
  std::vector<std::string> teams;
  std::vector<uint64_t> spent;    // by each of them on its units
  std::vector<Definition> types;  // that a matrix can field
  uint64_t units = 0;
  bool sets_turn_order = false;

  // From little to twice the present value, in fewer steps the longer a battle takes.
  [[nodiscard]] Range range_around(const Offer& offer) const;
};

Subject survey(std::string_view scenario);

}  // namespace sandtable::experiments
