#include "core/catalog/finishing.hpp"

#include <algorithm>

#include "core/catalog/effect_reader.hpp"
#include "core/catalog/laboratory.hpp"
#include "core/catalog/terrains.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kUnpriced = 0xffffffff;
constexpr uint32_t kUsualCost = 100;
constexpr uint32_t kUsualCount = 10;
constexpr std::string_view kUsualIcon = "person";

bool lands_on_the_target(const Effect& effect) {
  return effect.recipients.who == Recipients::Who::kTarget && effect.kind != EffectKind::kSummon;
}

bool is_bare(const Ability& ability) {
  if (!ability.attack || ability.effects.size() != 1 || !ability.engaged || ability.unless != kNoTrait) return false;
  const Effect& effect = ability.effects[0];
  return ability.mana.is(0) && ability.cooldown.is(0) && ability.chance.is(100) && ability.strikes.is(1) &&
         effect.kind == EffectKind::kDamage && effect.recipients.who == Recipients::Who::kTarget &&
         effect.chance == 100 && effect.settled();
}

void widen(Lookout& lookout, const Ability& ability) {
  if (!ability.automatic) return;
  const Formula& range = ability.range;
  const bool by_reach = range.op == Op::kStat && range.stat == Stat::kReach;
  const bool by_range = range.op == Op::kStat && range.stat == Stat::kRange;
  lookout.by_reach |= by_reach;
  lookout.by_range |= by_range;
  const bool simple =
      ability.aim == Aim::kEnemy && (range.op == Op::kNumber || ((by_reach || by_range) && range.value <= 0));
  lookout.fixed = std::max(lookout.fixed, simple ? as_range(range.value) : kEverywhere);
}

TraitIndex add_unnamed(Catalog& catalog, Trait trait) {
  catalog.traits.items.push_back(std::move(trait));
  return static_cast<TraitIndex>(catalog.traits.items.size() - 1);
}

}  // namespace

Trait finished(Catalog& catalog, Trait trait) {
  if (trait.kind != DefinitionKind::kStatus) {
    trait.turns = 0;
    trait.credits_giver = false;
  }
  if (trait.kind == DefinitionKind::kTrait) trait.travel.reset();
  if (trait.credits_giver) catalog.features.add(Feature::kCredit);
  if (trait.turns != 0) trait.hooks.add(Hook::kTimer);
  return trait;
}

Ability finished(Catalog& catalog, const Reader& reader, Ability ability) {
  if (ability.effects.empty()) {
    reader.fail(say("{0} does nothing; add a colon and an effect, such as \": damage target by 10\"", ability.name));
  }
  if (ability.kind == DefinitionKind::kSpell) {
    ability.attack.reset();
    if (!ability.spell) ability.spell = Spell{"battle"};
  } else {
    ability.spell.reset();
  }
  if (ability.attack && ability.aim != Aim::kEnemy) reader.fail(say("an attack takes target=enemy"));
  ability.hostile = ability.attack || (ability.spell && ability.spell->school == "battle");
  if (ability.first) catalog.features.add(Feature::kFirstStrike);
  if (!ability.strikes.is(1) || ability.chance.op != Op::kNumber) catalog.features.add(Feature::kFormulas);
  ability.conditional = std::ranges::all_of(
      ability.effects, [](const Effect& effect) { return effect.kind == EffectKind::kLet || !effect.when.empty(); });
  ability.bare = is_bare(ability);
  ability.pointed = ability.aim != Aim::kCell && std::ranges::all_of(ability.effects, lands_on_the_target);
  if (!ability.cooldown.is(0)) {
    Trait cooling{ability};
    cooling.hooks.add(Hook::kTimer);
    ability.cooling = add_unnamed(catalog, std::move(cooling));
  }
  return ability;
}

Terrain finished(Catalog& catalog, TerrainIndex index, TerrainDraft terrain) {
  settle_terrain(catalog, terrain, index);
  if (terrain.clauses.hooks.any()) {
    static_cast<Definition&>(terrain.clauses) = terrain;
    if (terrain.icon.empty()) terrain.clauses.icon = "magic-swirl";
    terrain.trait = add_unnamed(catalog, std::move(terrain.clauses));
  }
  return std::move(static_cast<Terrain&>(terrain));
}

void note_quirks(Catalog& catalog) {
  uint8_t passing = 0;
  for (const Trait& trait : catalog.traits.items) passing |= trait.kind > DefinitionKind::kTrait ? trait.quirk_bits : 0;
  for (UnitType& type : catalog.types.items) {
    type.quirk_bits = passing;
    for (const TraitIndex trait : type.traits) type.quirk_bits |= catalog.traits[trait].quirk_bits;
  }
}

void add_engine_abilities(Catalog& catalog) {
  const Parameters none;
  Reader reader("damage target by strength", 0, none);
  catalog.counter_blow = read_effects(reader, catalog, {});
  constexpr std::array<std::string_view, 3> kIcons{"crossed-swords", "thrown-spear", "pocket-bow"};
  catalog.first_weapon = static_cast<AbilityIndex>(catalog.abilities.items.size());
  for (const Weapon weapon : {Weapon::kMelee, Weapon::kThrow, Weapon::kShoot}) {
    Ability ability{
        {DefinitionKind::kDesign, std::string(name_of(weapon)), std::string(kIcons[std::to_underlying(weapon)])},
        Attack{.melee = weapon == Weapon::kMelee}};
    ability.hostile = true;
    ability.effects.push_back({.kind = EffectKind::kStrike, .weapon = weapon});
    catalog.abilities.items.push_back(std::move(ability));
  }
}

TypeDraft plain_unit(const Catalog& catalog) {
  TypeDraft unit{{{.icon = std::string(kUsualIcon), .cost = kUsualCost}}};
  unit.stats[Stat::kHp] = unit.stats[Stat::kMaxHp] = 100;
  unit.stats[Stat::kStrength] = 10;
  unit.stats[Stat::kReach] = 1;
  unit.stats[Stat::kSpeed] = 3;
  catalog.for_each_kept_stat([&](Stat stat) { unit.stats[stat] = catalog[stat].initial; });
  unit.abilities.push_back(catalog.abilities.find("melee").value_or(0));
  return unit;
}

TypeDraft plain_design() { return {{{.cost = kUnpriced}}}; }

UnitType finished_type(Catalog& catalog, TypeDraft type) {
  if (type.own_clauses.hooks.any()) {
    static_cast<Definition&>(type.own_clauses) = type;
    type.traits.push_back(add_unnamed(catalog, std::move(type.own_clauses)));
  }
  for (const TraitIndex trait : type.traits) type.hooks.add(catalog.traits[trait].hooks);
  type.log_name = capitalised(type.name);
  type.first_melee.reset();
  type.pointed = true;
  for (const AbilityIndex index : type.abilities) {
    const Ability& ability = catalog.abilities[index];
    widen(type.lookout, ability);
    if (!type.first_melee && ability.melee()) type.first_melee = index;
    type.pointed &= ability.pointed || ability.aim == Aim::kSelf || ability.aim == Aim::kEmpty;
  }
  return std::move(static_cast<UnitType&>(type));
}

UnitType finished_design(Catalog& catalog, const Reader& reader, TypeDraft design) {
  const auto assembly = assemble(catalog.parts, design.parts);
  if (!assembly) reader.fail(assembly.error());
  design.stats = assembly->stats;
  design.travel = design.stated_travel.value_or(assembly->travel);
  design.stats[Stat::kCount] = kUsualCount;
  catalog.for_each_kept_stat([&](Stat stat) {
    int64_t total = catalog[stat].initial;
    for (const uint16_t part : design.parts) total += catalog.parts[part].stats[stat];
    design.stats[stat] = static_cast<uint32_t>(std::min(total, limits::kTypedNumber));
  });
  for (const StatValue& given : design.overrides) design.stats[given.stat] = given.value;
  design.states_cost = design.cost != kUnpriced;
  if (!design.states_cost) design.cost = assembly->cost;
  int64_t stake = 0;
  for (const uint16_t part : design.parts) stake += catalog.parts[part].stake;
  design.stake = static_cast<uint32_t>(std::min(stake, limits::kTypedNumber));
  if (design.icon.empty()) design.icon = assembly->icon;
  return finished_type(catalog, std::move(design));
}

// An aura is worked out afresh whenever it is asked about, so it cannot carry anything that has to be kept in step.
void check_auras(const Catalog& catalog, const Reader& reader, const Trait& trait) {
  for (const Aura& aura : trait.auras) {
    const Trait& status = catalog.traits[aura.status];
    const bool resizes = std::ranges::any_of(status.stats, [](const StatModifier& modifier) {
      return modifier.stat == Stat::kMaxHp || modifier.stat == Stat::kMaxMana;
    });
    if (!resizes && status.auras.empty()) continue;
    reader.fail(
        say("an aura cannot give {0}, which changes max_hp or max_mana or has an aura of its own", status.name));
  }
}

void mark_what_auras_lend(Catalog& catalog) {
  std::vector<bool> lent(catalog.traits.items.size());
  for (const Trait& trait : catalog.traits.items) {
    for (const Aura& aura : trait.auras) lent[aura.status] = true;
  }
  for (Crowd& crowd : catalog.crowds) crowd.lent = crowd.trait != kNoTrait && lent[crowd.trait];
}

}  // namespace sandtable
