#pragma once

#include "core/model/rules.hpp"

namespace sandtable {

// What a scenario's definitions make use of, as the compiler finds it.
enum class Feature : uint8_t {
  kAuras,
  kSentries,
  kFormulas,     // an effect, a clause or a key that takes more than a share of one number or stat
  kPlaces,       // what an action does can depend on where its actor stands
  kRounds,       // something can depend on the number of the round
  kFirstStrike,  //
  kCredit,       // credit=giver
  kGoals,        //
  kRough,        // no definition gives it: the battle has terrain or flyers
  kLongWay,      // no definition gives it and no short cut knows it, so a test can turn them all off with it
};

// A set of features and of rules.
class Features {
 public:
  template <typename... Members>
  constexpr explicit Features(Members... members) : bits_((bit_of(members) | ... | 0U)) {}

  [[nodiscard]] bool has(Feature feature) const { return (bits_ & bit_of(feature)) != 0; }
  void add(Feature feature) { bits_ |= bit_of(feature); }

  // Whether these, and every rule that is not 0, are all among `known`.
  [[nodiscard]] bool all_among(Features known, const Rules& rules) const {
    return ((bits_ | rules.in_use()) & ~known.bits_) == 0;
  }

 private:
  static constexpr uint32_t bit_of(Rule rule) { return 1U << std::to_underlying(rule); }
  static constexpr uint32_t bit_of(Feature feature) { return 1U << (kRules.size() + std::to_underlying(feature)); }
  static_assert(kRules.size() + std::to_underlying(Feature::kLongWay) < 32);

  uint32_t bits_;
};

}  // namespace sandtable
