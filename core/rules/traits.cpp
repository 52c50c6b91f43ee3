#include "core/rules/traits.hpp"

#include <algorithm>

#include "core/rules/nearby.hpp"
#include "core/rules/sum.hpp"

namespace sandtable {
namespace {

bool has_own_trait(const Battle& battle, UnitIndex unit, TraitIndex wanted) {
  bool found = false;
  for_each_own_trait(battle, unit, [&](TraitIndex trait) { found |= trait == wanted; });
  return found;
}

}  // namespace

std::vector<TraitIndex> aura_statuses(const Battle& battle, UnitIndex unit) {
  std::vector<TraitIndex> statuses;
  if (battle.influence.aura_radius < 0) return statuses;
  const Table<Trait>& traits = battle.catalog->traits;
  const Cell cell = battle.units[unit].cell;
  for_each_within(battle, cell, {0, battle.influence.aura_radius}, [&](UnitIndex bearer) {
    if (!battle.units[bearer].hooks.has(Hook::kAura)) return;
    for_each_own_trait(battle, bearer, [&](TraitIndex trait) {
      for (const Aura& aura : traits[trait].auras) {
        const bool reaches = in_range(battle.rules.metric(), battle.units[bearer].cell - cell, aura.recipients.radius);
        if (reaches && covers(battle, aura.recipients.who, bearer, unit)) statuses.push_back(aura.status);
      }
    });
  });
  std::ranges::sort(statuses, {}, [&](TraitIndex trait) { return std::string_view(traits[trait].name); });
  statuses.erase(std::ranges::unique(statuses).begin(), statuses.end());
  std::erase_if(statuses, [&](TraitIndex status) { return has_own_trait(battle, unit, status); });
  return statuses;
}

bool has_trait(const Battle& battle, UnitIndex unit, TraitIndex trait) {
  if (has_own_trait(battle, unit, trait)) return true;
  return battle.influence.aura_radius >= 0 && std::ranges::count(aura_statuses(battle, unit), trait) != 0;
}

TraitIndex trait_with(const Battle& battle, UnitIndex unit, Quirk quirk) {
  TraitIndex found = kNoTrait;
  for_each_trait(battle, unit, Hook::kQuirk, [&](TraitIndex index, const Trait& trait) {
    if (found == kNoTrait && std::ranges::count(trait.quirks, quirk) != 0) found = index;
  });
  return found;
}

uint32_t modified_stat(const Battle& battle, UnitIndex unit, Stat stat) {
  if (stat == Stat::kHp || stat == Stat::kMana) return battle.base_stat(unit, stat);
  Sum sum(battle.base_stat(unit, stat));
  for_each_trait(battle, unit, Hook::kStat, [&](TraitIndex /*index*/, const Trait& trait) {
    for (const StatModifier& modifier : trait.stats) {
      if (modifier.stat == stat) sum.apply(modifier.change);
    }
  });
  return std::max(sum.total(), static_cast<uint32_t>(least_value(stat)));
}

TraitIndex state_of_kind(const Battle& battle, UnitIndex unit, DefinitionKind kind) {
  const State* state =
      battle.states.find(unit, [&](const State& any) { return battle.catalog->traits[any.trait].kind == kind; });
  return state != nullptr ? state->trait : kNoTrait;
}

std::string_view form_name(const Battle& battle, UnitIndex unit) {
  const TraitIndex form = state_of_kind(battle, unit, DefinitionKind::kForm);
  return form != kNoTrait ? battle.catalog->traits[form].name
                          : battle.catalog->types[battle.units[unit].type].natural_form;
}

const std::string& icon_of(const Battle& battle, UnitIndex unit) {
  const TraitIndex form = state_of_kind(battle, unit, DefinitionKind::kForm);
  return form != kNoTrait ? battle.catalog->traits[form].icon : battle.catalog->types[battle.units[unit].type].icon;
}

}  // namespace sandtable
