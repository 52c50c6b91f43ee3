#pragma once

#include "core/rules/holders.hpp"
#include "core/rules/short_cuts.hpp"
#include "core/rules/shortlist.hpp"

namespace sandtable {

// Lists that spare a unit in a large battle from looking at everybody. Each is drawn up when it is first asked for, and
// what these return is good until the battle next changes.

inline constexpr uint32_t kFewestWorthListing = 64;

// So close by, looking at everybody costs less than asking a list.
inline constexpr int kRadiusOfAGlance = 3;

inline bool worth_listing(const Battle& battle) {
  return battle.living >= kFewestWorthListing && allows(battle, short_cut::kLists);
}

const Holders& holders_in(const Battle& battle);
// Whether test(holder) holds of any holder of the trait in an area round the unit. It may be asked of others too.
bool any_holder_near(const Battle& battle, TraitIndex trait, UnitIndex unit, Recipients area,
                     const std::function<bool(UnitIndex)>& test);
// Null if there would be too many.
const Shortlist* shortlist_of(const Battle& battle, AbilityIndex ability, TeamIndex team);

}  // namespace sandtable
