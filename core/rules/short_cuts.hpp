#pragma once

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"

namespace sandtable {

// Each short cut lists what it is known to be right with. A rule or a feature that it has not heard of turns it off.
namespace short_cut {

template <typename... More>
constexpr Features knowing(More... more) {
  using enum Rule;
  return Features(kDistance, kPatience, kTickLimit, kTargetLock, kDeadAct, kCounterattack, kInfectionConverts,
                  kPierceLimit, kTurnOrder, kArcherOrder, kEdges, kMarchOutside, kEffort, more...);
}

// A marcher with no traits has nothing to do in its turn but act, or step straight on.
inline constexpr Features kPlainMarch =
    knowing(Rule::kDamageSpread, Feature::kFormulas, Feature::kPlaces, Feature::kFirstStrike, Feature::kCredit);

// A blow between two units with no traits is its damage and nothing else.
inline constexpr Features kBareBlow =
    knowing(Rule::kSteps, Rule::kManaRegen, Feature::kSentries, Feature::kGoals, Feature::kRough);

// A number or one of the actor's stats can be read without a scene.
inline constexpr Features kBareAmount =
    knowing(Rule::kSteps, Rule::kManaRegen, Rule::kDamageSpread, Feature::kSentries, Feature::kAuras,
            Feature::kFirstStrike, Feature::kGoals, Feature::kRough);

// A unit's own HP, team and traits, and an ability's effects, tell whether it could be a target or be counted.
inline constexpr Features kLists = knowing(Rule::kSteps, Rule::kManaRegen, Rule::kDamageSpread, Feature::kSentries,
                                           Feature::kAuras, Feature::kFormulas, Feature::kPlaces, Feature::kRounds,
                                           Feature::kFirstStrike, Feature::kCredit, Feature::kGoals, Feature::kRough);

// Damage differs between targets only by their traits, and is never worth more from close by than from afar.
inline constexpr Features kEvenHarm = kBareAmount;

// What one squad's attack on another comes to depends on its cell only through the weapons that reach and the side.
inline constexpr Features kTrades = knowing(Rule::kSteps, Rule::kManaRegen, Rule::kDamageSpread, Feature::kSentries,
                                            Feature::kAuras, Feature::kFormulas, Feature::kRounds,
                                            Feature::kFirstStrike, Feature::kCredit, Feature::kGoals, Feature::kRough);

// Where nothing has happened for some rounds, nothing will in the next.
inline constexpr Features kDoze = knowing(Rule::kSteps, Rule::kManaRegen, Rule::kDamageSpread, Feature::kSentries,
                                          Feature::kAuras, Feature::kFormulas, Feature::kPlaces, Feature::kFirstStrike,
                                          Feature::kCredit, Feature::kGoals, Feature::kRough);

}  // namespace short_cut

inline bool allows(const Battle& battle, Features known_to_short_cut) {
  return battle.catalog->features.all_among(known_to_short_cut, battle.rules) &&
         (known_to_short_cut.has(Feature::kRough) || !battle.influence.rough);
}

}  // namespace sandtable
