#pragma once

#include <vector>

#include "core/rules/formulas.hpp"

namespace sandtable {

// The statuses that auras lend a unit where it stands, each once, by name.
std::vector<TraitIndex> aura_statuses(const Battle& battle, UnitIndex unit, Judging judging = Judging::kNothing);
// Who gave the unit this status, or lends it by an aura; kNobody unless the status has credit=giver.
UnitIndex giver_of(const Battle& battle, UnitIndex unit, TraitIndex status);

// Those of its type, then its mount, form and statuses from the oldest, and then that of the terrain under it.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_own_trait(const Battle& battle, UnitIndex unit, Visit visit) {
  for (const TraitIndex trait : battle.catalog->types[battle.units[unit].type].traits) visit(trait);
  battle.states.for_each(unit, [&](const State& state) { visit(state.trait); });
  if (battle.units[unit].on_terrain) [[unlikely]]
    visit(battle.catalog->terrains[battle.ground.at(battle.units[unit].cell)].trait);
}

inline bool may_have(const Battle& battle, UnitIndex unit, Hook hook) {
  return battle.units[unit].hooks.has(hook) || battle.influence.of_auras.has(hook);
}

inline bool traitless(const Battle& battle, UnitIndex unit) {
  return !battle.units[unit].hooks.any() && !battle.influence.of_auras.any();
}

// Apart from for_each_trait(), which would otherwise pay for the list in every battle without auras.
template <typename Visit>
[[gnu::noinline]] void for_each_lent_trait(const Battle& battle, UnitIndex unit, Judging judging, Visit visit) {
  for (const TraitIndex index : aura_statuses(battle, unit, judging)) visit(index);
}

// Calls visit(index, trait) for each trait of the unit that matters at `hook`, those lent by auras last.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_trait(const Battle& battle, UnitIndex unit, Hook hook, Visit visit,
                                                  Judging judging = Judging::kNothing) {
  const auto offer = [&battle, hook, visit] [[gnu::always_inline]] (TraitIndex index) {
    const Trait& trait = battle.catalog->traits[index];
    if (trait.hooks.has(hook)) visit(index, trait);
  };
  if (battle.units[unit].hooks.has(hook)) for_each_own_trait(battle, unit, offer);
  if (battle.influence.of_auras.has(hook)) [[unlikely]]
    for_each_lent_trait(battle, unit, judging, offer);
}

bool has_own_trait(const Battle& battle, UnitIndex unit, TraitIndex wanted);
bool has_trait(const Battle& battle, UnitIndex unit, TraitIndex trait, Judging judging = Judging::kNothing);

// The first trait that gives the unit this quirk in dealing with `other`, or kNoTrait.
TraitIndex trait_with(const Battle& battle, UnitIndex unit, Quirk quirk, UnitIndex other = kNobody);
inline bool has_quirk(const Battle& battle, UnitIndex unit, Quirk quirk, UnitIndex other = kNobody) {
  return may_have(battle, unit, Hook::kQuirk) && battle.catalog->types[battle.units[unit].type].may_have(quirk) &&
         trait_with(battle, unit, quirk, other) != kNoTrait;
}

// A stat of the scene's unit, as its formula and the unit's form, mount, statuses and auras make it.
uint32_t stat_in(const Scene& scene, Stat stat);
uint32_t worked_out_stat(const Battle& battle, UnitIndex unit, Stat stat, UnitIndex target);
uint32_t worked_out_key(const Battle& battle, UnitIndex unit, const Formula& key, UnitIndex target);

[[gnu::always_inline]] inline uint32_t stat_of(const Battle& battle, UnitIndex unit, Stat stat,
                                               UnitIndex target = kNobody) {
  const bool stored = !is_own(stat) && !(may_have(battle, unit, Hook::kStat) && battle.catalog->modifies(stat));
  return stored ? battle.base_stat(unit, stat) : worked_out_stat(battle, unit, stat, target);
}

// One of an ability's keys, for this unit.
[[gnu::always_inline]] inline uint32_t quantity_of(const Battle& battle, UnitIndex unit, const Formula& key,
                                                   UnitIndex target = kNobody) {
  if (key.op == Op::kNumber) return static_cast<uint32_t>(key.value);
  if (key.op != Op::kStat || key.of_target) return worked_out_key(battle, unit, key, target);
  return static_cast<uint32_t>(std::max<int64_t>(int64_t{stat_of(battle, unit, key.stat, target)} + key.value, 0));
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
