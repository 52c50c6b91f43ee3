#include "core/catalog/laboratory.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/formula_phrases.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

Text weapon_clause(const AllStats& stats, Weapon weapon) {
  const Stat first = weapon == Weapon::kMelee   ? Stat::kMeleeLethality
                     : weapon == Weapon::kThrow ? Stat::kThrowLethality
                                                : Stat::kShootLethality;
  const uint32_t lethality = stats[first];
  const uint32_t frequency = stats[first + 1];
  if (lethality == 0 || frequency == 0) return {};
  if (weapon == Weapon::kMelee) return say("{0} {0|blow|blows} of lethality {1}", frequency, lethality);
  if (weapon == Weapon::kShoot) {
    return say("{0} {0|shot|shots} of lethality {1}, range {2}", frequency, lethality, stats[Stat::kShootRange]);
  }
  return say("{0} {0|throw|throws} of lethality {1}, range {2}, ammo {3}", frequency, lethality,
             stats[Stat::kThrowRange], stats[Stat::kAmmo]);
}

// "4/3/2", from the front to the rear; empty if all are 0.
std::string by_side(const AllStats& stats, Stat front) {
  if (stats[front] == 0 && stats[front + 1] == 0 && stats[front + 2] == 0) return {};
  return std::to_string(stats[front]) + "/" + std::to_string(stats[front + 1]) + "/" + std::to_string(stats[front + 2]);
}

Text defence_clause(const AllStats& stats) {
  const std::string near = by_side(stats, Stat::kNearFront);
  const std::string far = by_side(stats, Stat::kFarFront);
  if (near == far) return near.empty() ? Text() : say("defence {0}", near);
  if (far.empty()) return say("near defence {0}", near);
  return near.empty() ? say("far defence {0}", far) : say("defence {0} near, {1} far", near, far);
}

Text stat_figure(const AllStats& stats, Stat stat) {
  return stats[stat] == 0 ? Text() : Text::joined({stat_name(stat), as_text(stats[stat])}, " ");
}

std::vector<Text> squad_clauses(const AllStats& stats) {
  return {weapon_clause(stats, Weapon::kMelee), weapon_clause(stats, Weapon::kThrow),
          weapon_clause(stats, Weapon::kShoot), defence_clause(stats), stat_figure(stats, Stat::kSpeed)};
}

template <typename Item>
Text names_of(const Table<Item>& table, const std::vector<uint16_t>& indices) {
  std::vector<Text> names;
  for (const uint16_t index : indices) {
    if (table[index].kind > DefinitionKind::kDesign) names.push_back(display_name(table[index]));
  }
  return comma_list(std::move(names));
}

void add_own_stats(std::vector<Text>& figures, const Catalog& catalog, const AllStats& stats) {
  catalog.for_each_kept_stat([&](Stat stat) {
    if (stats[stat] != 0) figures.push_back(Text::joined({stat_name(catalog, stat), as_text(stats[stat])}, " "));
  });
}

// After its other clauses come the traits that it has by name, and then its own.
Text with_traits(const Catalog& catalog, const UnitType& type, std::vector<Text> clauses) {
  if (type.travel != Travel::kWalk) clauses.push_back(travel_clause(type.travel));
  if (const Text traits = names_of(catalog.traits, type.traits); !traits.empty())
    clauses.push_back(say("has: {0}", traits));
  std::vector<Text> sentences{as_sentences(std::move(clauses))};
  for (const TraitIndex trait : type.traits) {
    if (!catalog.traits[trait].nameable()) sentences.push_back(describe(catalog, catalog.traits[trait]));
  }
  return Text::joined(std::move(sentences), " ");
}

Text describe_design(const Catalog& catalog, const UnitType& design) {
  std::vector<Text> clauses = squad_clauses(design.stats);
  if (const auto assembly = assemble(catalog.parts, design.parts)) {
    const Text parts = names_of(catalog.parts, design.parts);
    clauses.insert(clauses.begin(), Text::joined({display_name(assembly->design_class), parts}, ": "));
  }
  add_own_stats(clauses, catalog, design.stats);
  return with_traits(catalog, design, std::move(clauses));
}

Text describe_individual(const Catalog& catalog, const UnitType& type) {
  std::vector<Text> figures;
  for (const Stat stat : {Stat::kHp, Stat::kMana, Stat::kStrength, Stat::kAgility, Stat::kRange, Stat::kSpeed}) {
    figures.push_back(stat_figure(type.stats, stat));
  }
  if (type.stats[Stat::kReach] != 1) figures.push_back(stat_figure(type.stats, Stat::kReach));
  add_own_stats(figures, catalog, type.stats);
  const Text abilities = names_of(catalog.abilities, type.abilities);
  return with_traits(catalog, type,
                     {comma_list(std::move(figures)), abilities.empty() ? Text() : say("can: {0}", abilities)});
}

Text travel_note(const Part& part) {
  const Travel travel = part.travel.value_or(Travel::kWalk);
  if (part.slot == Slot::kBody || part.slot >= Slot::kMount) return travel_clause(travel);
  if (travel == Travel::kWalk) return say("only on land");
  return travel == Travel::kSail ? say("only for ships") : say("only for flyers");
}

}  // namespace

Text describe(const Catalog& catalog, const Terrain& terrain) {
  const uint32_t walk = terrain.going.cost(Travel::kWalk);
  const uint32_t sail = terrain.going.cost(Travel::kSail);
  const uint32_t fly = terrain.going.cost(Travel::kFly);
  std::vector<Text> ways{walk == 0 ? say("cannot be walked") : say("costs {0} on foot", walk)};
  if (sail != 0) ways.push_back(say("costs {0} under sail", sail));
  if (fly != 1) ways.push_back(fly == 0 ? say("cannot be flown over") : say("costs {0} by air", fly));
  Text going = as_sentences({comma_list(std::move(ways)), terrain.going.hides ? say("blocks sight") : Text()});
  if (terrain.trait == kNoTrait) return going;
  return say("{0} For a unit that stands here: {1}", going, describe(catalog, catalog.traits[terrain.trait]));
}

Text describe_weapon(const AllStats& stats, Weapon weapon) { return as_sentences({weapon_clause(stats, weapon)}); }

Text describe_arms(const AllStats& stats) { return as_sentences(squad_clauses(stats)); }

Text describe(const Catalog& catalog, const UnitType& type) {
  return type.squad() ? describe_design(catalog, type) : describe_individual(catalog, type);
}

Text describe(const Catalog& catalog, const OwnStat& stat) {
  return stat.derived() ? say("Worked out as {0}.", formula_phrase(catalog, stat.formula))
                        : say("Starts at {0} unless a unit is given another value.", stat.initial);
}

Text describe(const Catalog& /*catalog*/, const OwnKind& /*kind*/) { return say("A kind of damage of your own."); }

Text describe(const Catalog& catalog, const Part& part) {
  std::vector<Text> clauses = squad_clauses(part.stats);
  add_own_stats(clauses, catalog, part.stats);
  std::vector<Text> handling;
  if (part.machine) handling.push_back(say("a machine"));
  if (part.travel) handling.push_back(travel_note(part));
  if (part.hands != 0) {
    handling.push_back(part.slot == Slot::kBody ? say("has {0} {0|hand|hands}", part.hands)
                                                : say("takes {0} {0|hand|hands}", part.hands));
  }
  if (part.weight != 0) handling.push_back(say("weighs {0}", part.weight));
  if (part.capacity != 0) handling.push_back(say("carries {0}", part.capacity));
  clauses.push_back(comma_list(std::move(handling)));
  return as_sentences(std::move(clauses));
}

}  // namespace sandtable
