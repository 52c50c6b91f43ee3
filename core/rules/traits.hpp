#pragma once

#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"

namespace sandtable {

// The statuses that auras lend a unit where it stands, each once, by name.
std::vector<TraitIndex> aura_statuses(const Battle& battle, UnitIndex unit);

// Those of its type, then its mount, form and statuses from the oldest.
template <typename Visit>
void for_each_own_trait(const Battle& battle, UnitIndex unit, Visit visit) {
  for (const TraitIndex trait : battle.catalog->types[battle.units[unit].type].traits) visit(trait);
  battle.states.for_each(unit, [&](const State& state) { visit(state.trait); });
}

inline bool may_have(const Battle& battle, UnitIndex unit, Hook hook) {
  return battle.units[unit].hooks.has(hook) || battle.influence.of_auras.has(hook);
}

inline bool traitless(const Battle& battle, UnitIndex unit) {
  return !battle.units[unit].hooks.any() && !battle.influence.of_auras.any();
}

// Apart from for_each_trait(), which would otherwise pay for the list in every battle without auras.
template <typename Visit>
[[gnu::noinline]] void for_each_lent_trait(const Battle& battle, UnitIndex unit, Visit visit) {
  for (const TraitIndex index : aura_statuses(battle, unit)) visit(index);
}

// Calls visit(index, trait) for each trait of the unit that matters at `hook`, those lent by auras last.
template <typename Visit>
void for_each_trait(const Battle& battle, UnitIndex unit, Hook hook, Visit visit) {
  const auto offer = [&battle, hook, visit](TraitIndex index) {
    const Trait& trait = battle.catalog->traits[index];
    if (trait.hooks.has(hook)) visit(index, trait);
  };
  if (battle.units[unit].hooks.has(hook)) for_each_own_trait(battle, unit, offer);
  if (battle.influence.of_auras.has(hook)) [[unlikely]]
    for_each_lent_trait(battle, unit, offer);
}

bool has_trait(const Battle& battle, UnitIndex unit, TraitIndex trait);

// The first trait that gives the unit this quirk, or kNoTrait.
TraitIndex trait_with(const Battle& battle, UnitIndex unit, Quirk quirk);
inline bool has_quirk(const Battle& battle, UnitIndex unit, Quirk quirk) {
  return may_have(battle, unit, Hook::kQuirk) && trait_with(battle, unit, quirk) != kNoTrait;
}

uint32_t modified_stat(const Battle& battle, UnitIndex unit, Stat stat);

// A stat as the unit's form, mount, statuses and auras make it.
[[gnu::always_inline]] inline uint32_t stat_of(const Battle& battle, UnitIndex unit, Stat stat) {
  return may_have(battle, unit, Hook::kStat) ? modified_stat(battle, unit, stat) : battle.base_stat(unit, stat);
}

// Its speed, or 0 while it cannot move.
inline int pace_of(const Battle& battle, UnitIndex unit) {
  if (has_quirk(battle, unit, Quirk::kCannotMove)) return 0;
  return static_cast<int>(std::min<int64_t>(stat_of(battle, unit, Stat::kSpeed), limits::kTypedNumber));
}

// The unit's mount or form; kNoTrait if it has none.
TraitIndex state_of_kind(const Battle& battle, UnitIndex unit, DefinitionKind kind);
// Empty for a unit that has no forms.
std::string_view form_name(const Battle& battle, UnitIndex unit);
// That of its form, or else of its type.
const std::string& icon_of(const Battle& battle, UnitIndex unit);

}  // namespace sandtable
