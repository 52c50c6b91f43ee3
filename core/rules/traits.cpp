#include "core/rules/traits.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/lists.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/short_cuts.hpp"
#include "core/rules/sum.hpp"

namespace sandtable {
namespace {

bool lends(const Battle& battle, const Aura& aura, UnitIndex bearer, UnitIndex unit, Judging judging) {
  if (!in_range(battle.rules.metric(), battle.units[bearer].cell - battle.units[unit].cell, aura.recipients.radius) ||
      !covers(battle, aura.recipients.who, bearer, unit)) {
    return false;
  }
  return aura.when.empty() ||
         (judging != Judging::kAuraClause &&
          in_force({.battle = battle, .self = bearer, .target = unit, .judging = Judging::kAuraClause}, aura.when));
}

// Calls visit(status, bearer) for each aura that takes the unit in.
template <typename Visit>
void for_each_aura_on(const Battle& battle, UnitIndex unit, Judging judging, Visit visit) {
  if (battle.influence.aura_radius < 0) return;
  const Cell cell = battle.units[unit].cell;
  for_each_within(battle, cell, {0, battle.influence.aura_radius}, [&](UnitIndex bearer) {
    if (!battle.units[bearer].hooks.has(Hook::kAura)) return;
    for_each_own_trait(battle, bearer, [&](TraitIndex trait) {
      for (const Aura& aura : battle.catalog->traits[trait].auras) {
        if (lends(battle, aura, bearer, unit, judging)) visit(aura.status, bearer);
      }
    });
  });
}

// The same as far as the statuses go, but it stops at the first bearer of each.
void add_statuses_by_list(const Battle& battle, UnitIndex unit, Judging judging, std::vector<TraitIndex>& statuses) {
  for (const TraitIndex trait : holders_in(battle).far_reaching()) {
    for (const Aura& aura : battle.catalog->traits[trait].auras) {
      if (judging == Judging::kAuraClause && !aura.when.empty()) continue;
      const auto lent_by = [&](UnitIndex bearer) { return lends(battle, aura, bearer, unit, judging); };
      if (std::ranges::count(statuses, aura.status) == 0 &&
          any_holder_near(battle, trait, unit, aura.recipients, lent_by))
        statuses.push_back(aura.status);
    }
  }
}

[[gnu::noinline]] uint32_t any_stat(const Battle& battle, UnitIndex unit, Stat stat, UnitIndex target) {
  return stat_in({battle, unit, target}, stat);
}

}  // namespace

bool has_own_trait(const Battle& battle, UnitIndex unit, TraitIndex wanted) {
  bool found = false;
  for_each_own_trait(battle, unit, [&](TraitIndex trait) { found |= trait == wanted; });
  return found;
}

UnitIndex giver_of(const Battle& battle, UnitIndex unit, TraitIndex status) {
  if (!battle.catalog->traits[status].credits_giver) return kNobody;
  if (const State* state = battle.states.find(unit, [&](const State& any) { return any.trait == status; }))
    return state->giver;
  UnitIndex eldest = kNobody;
  for_each_aura_on(battle, unit, Judging::kNothing, [&](TraitIndex lent, UnitIndex bearer) {
    if (lent == status) eldest = std::min(eldest, bearer);
  });
  return eldest;
}

std::vector<TraitIndex> aura_statuses(const Battle& battle, UnitIndex unit, Judging judging) {
  std::vector<TraitIndex> statuses;
  const Table<Trait>& traits = battle.catalog->traits;
  if (battle.influence.aura_radius > kRadiusOfAGlance && worth_listing(battle)) {
    add_statuses_by_list(battle, unit, judging, statuses);
  } else {
    for_each_aura_on(battle, unit, judging,
                     [&](TraitIndex status, UnitIndex /*bearer*/) { statuses.push_back(status); });
  }
  std::ranges::sort(statuses, {}, [&](TraitIndex trait) { return std::string_view(traits[trait].name); });
  statuses.erase(std::ranges::unique(statuses).begin(), statuses.end());
  std::erase_if(statuses, [&](TraitIndex status) { return has_own_trait(battle, unit, status); });
  return statuses;
}

bool has_trait(const Battle& battle, UnitIndex unit, TraitIndex trait, Judging judging) {
  if (has_own_trait(battle, unit, trait)) return true;
  return battle.influence.aura_radius >= 0 && std::ranges::count(aura_statuses(battle, unit, judging), trait) != 0;
}

TraitIndex trait_with(const Battle& battle, UnitIndex unit, Quirk quirk, UnitIndex other) {
  TraitIndex found = kNoTrait;
  const auto gives = [&](const QuirkClause& clause) {
    return clause.quirk == quirk && (clause.when.empty() || in_force({battle, unit, other}, clause.when));
  };
  for_each_trait(battle, unit, Hook::kQuirk, [&](TraitIndex index, const Trait& trait) {
    if (found == kNoTrait && std::ranges::any_of(trait.quirks, gives)) found = index;
  });
  return found;
}

uint32_t stat_in(const Scene& scene, Stat stat) {
  const Battle& battle = scene.battle;
  const Catalog& catalog = *battle.catalog;
  const uint32_t base =
      catalog.derives(stat) ? value_in(scene, catalog[stat].formula).as_amount() : battle.base_stat(scene.self, stat);
  if (!may_have(battle, scene.self, Hook::kStat) || (!is_own(stat) && !catalog.modifies(stat))) return base;
  std::optional<Sum> sum;
  const Trait* ground = nullptr;
  const auto apply = [&](TraitIndex /*index*/, const Trait& trait) {
    if (stat == Stat::kSpeed && trait.kind == DefinitionKind::kTerrain && std::exchange(ground, &trait) == nullptr)
      return;
    for (const StatModifier& modifier : trait.stats) {
      if (modifier.stat != stat || (!modifier.fixed() && scene.judging != Judging::kNothing)) continue;
      if (!sum) sum.emplace(base, 1);
      sum->apply(modifier.fixed() ? modifier.change
                                  : change_in({.battle = battle,
                                               .self = scene.self,
                                               .target = scene.target,
                                               .planned = scene.planned,
                                               .judging = Judging::kStatClause},
                                              modifier));
    }
  };
  for_each_trait(battle, scene.self, Hook::kStat, apply, scene.judging);
  // The ground comes last, and gives no speed to what has none: a tower does not walk down a road.
  if (ground != nullptr && (sum ? sum->total() : base) != 0) apply(kNoTrait, *ground);
  return sum ? std::max(sum->total(), static_cast<uint32_t>(least_value(stat))) : base;
}

[[gnu::noinline]] uint32_t worked_out_key(const Battle& battle, UnitIndex unit, const Formula& key, UnitIndex target) {
  return value_in({battle, unit, target}, key).as_amount();
}

[[gnu::noinline]] uint32_t worked_out_stat(const Battle& battle, UnitIndex unit, Stat stat, UnitIndex target) {
  const Catalog& catalog = *battle.catalog;
  if (is_own(stat) || battle.influence.of_auras.any() || !allows(battle, short_cut::kBareAmount)) [[unlikely]]
    return any_stat(battle, unit, stat, target);
  // Mostly one clause changes it, or none.
  const Change* change = nullptr;
  int clauses = 0;
  for_each_own_trait(battle, unit, [&] [[gnu::always_inline]] (TraitIndex trait) {
    for (const StatModifier& modifier : catalog.traits[trait].stats) {
      change = modifier.stat == stat ? &modifier.change : change;
      clauses += modifier.stat == stat ? 1 : 0;
    }
  });
  const uint32_t base = battle.base_stat(unit, stat);
  if (clauses > 1 || (clauses == 1 && base == 0)) return any_stat(battle, unit, stat, target);
  return clauses == 0 ? base : std::max(Sum::of(base, *change), static_cast<uint32_t>(least_value(stat)));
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
