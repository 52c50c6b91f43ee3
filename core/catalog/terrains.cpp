#include "core/catalog/terrains.hpp"

namespace sandtable {
namespace {

constexpr int kWorthOfACondition = 10;
constexpr int kWorthOfHealing = 20;

bool does_to_itself(const Trait& trait, Hook moment, std::initializer_list<EffectKind> kinds) {
  for (const Trigger& trigger : trait.triggers) {
    for (const Effect& effect : trigger.effects) {
      const bool on_itself = effect.recipients.who == Recipients::Who::kSelf;
      if (trigger.moment == moment && on_itself && std::ranges::count(kinds, effect.kind) != 0) return true;
    }
  }
  return false;
}

bool harms(const Trait& trait, Hook moment) {
  return does_to_itself(trait, moment, {EffectKind::kDamage, EffectKind::kKill});
}

bool heals(const Trait& trait) {
  return does_to_itself(trait, Hook::kOnTurn, {EffectKind::kHeal}) ||
         does_to_itself(trait, Hook::kOnEnter, {EffectKind::kHeal});
}

// Roughly the percentage by which a modifier raises a blow.
int64_t rise_of(const Modifier& modifier) {
  constexpr int64_t kPercentOfAPoint = 5;
  if (!modifier.size.empty()) return int64_t{modifier.change.flat} * kWorthOfACondition;
  return int64_t{modifier.change.percent} - 100 + kPercentOfAPoint * modifier.change.flat;
}

int shelter_of(const Trait& trait) {
  if (harms(trait, Hook::kOnEnter) || harms(trait, Hook::kOnTurn)) return -100;
  int64_t shelter = heals(trait) ? kWorthOfHealing : 0;
  for (const DamageModifier& take : trait.takes) shelter -= rise_of(take);
  for (const DamageModifier& deal : trait.deals) shelter += rise_of(deal);
  for (const Dodge& dodge : trait.dodges)
    shelter += dodge.percent.op == Op::kNumber ? dodge.percent.value : kWorthOfACondition;
  for (const StatModifier& stat : trait.stats) shelter += stat.stat == Stat::kSpeed ? 0 : rise_of(stat);
  for (const QuirkClause& clause : trait.quirks) shelter -= clause.quirk <= Quirk::kCannotAct ? 100 : 0;
  return static_cast<int>(std::clamp<int64_t>(shelter, -100, 100));
}

// For a terrain that does not say how it looks.
Scenery likely_look(const TerrainDraft& terrain) {
  const Going& going = terrain.going;
  const uint32_t walk = going.cost(Travel::kWalk);
  if (going.cost(Travel::kSail) != 0) return walk == 0 ? Scenery::kWater : Scenery::kShallows;
  if (walk == 0) return going.hides ? Scenery::kWall : Scenery::kChasm;
  if (going.hides) return Scenery::kForest;
  if (harms(terrain.clauses, Hook::kOnEnter) || harms(terrain.clauses, Hook::kOnTurn)) return Scenery::kLava;
  if (heals(terrain.clauses)) return Scenery::kShrine;
  if (terrain.shelter > 0) return Scenery::kHill;
  return walk > 1 ? Scenery::kSwamp : Scenery::kPlain;
}

}  // namespace

void settle_terrain(Catalog& catalog, TerrainDraft& terrain, TerrainIndex index) {
  terrain.going.hurts = harms(terrain.clauses, Hook::kOnEnter);
  terrain.shelter = shelter_of(terrain.clauses);
  terrain.look = terrain.stated_look.value_or(likely_look(terrain));
  if (terrain.letter == 0) terrain.letter = catalog.terrains[index].letter;
  for (Terrain& other : catalog.terrains.items) {
    if (other.letter == terrain.letter) other.letter = 0;
  }
}

std::optional<TerrainIndex> terrain_of_letter(const Catalog& catalog, char letter) {
  if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  const std::vector<Terrain>& terrains = catalog.terrains.items;
  const auto found = std::ranges::find(terrains, letter, &Terrain::letter);
  if (letter == 0 || found == terrains.end()) return std::nullopt;
  return static_cast<TerrainIndex>(found - terrains.begin());
}

std::vector<Going> goings_of(const Catalog& catalog) {
  std::vector<Going> goings;
  goings.reserve(catalog.terrains.items.size());
  for (const Terrain& terrain : catalog.terrains.items) goings.push_back(terrain.going);
  return goings;
}

}  // namespace sandtable
