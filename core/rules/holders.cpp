#include "core/rules/holders.hpp"

#include <algorithm>

#include "core/rules/goals.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {

Holders::Holders(const Battle& battle)
    : traits_(static_cast<uint32_t>(battle.catalog->traits.items.size())),
      traits_and_types_(traits_ + static_cast<uint32_t>(battle.catalog->types.items.size())),
      groups_(traits_and_types_ + battle.catalog->first_goal_crowd) {
  for (uint32_t crowd = 0; crowd < battle.catalog->first_goal_crowd; ++crowd) {
    const Crowd& asked = battle.catalog->crowds[crowd];
    if (asked.where == Crowd::Where::kOnTerrain && !asked.lent) crowds_on_terrain_.push_back(crowd);
  }
  battle.for_each_living([&](UnitIndex unit) { update(battle, unit); });
}

void Holders::update(const Battle& battle, UnitIndex unit) {
  held_.clear();
  const auto hold = [&](uint32_t group) {
    const Holding holding{group, battle.units[unit].team};
    if (battle.units[unit].alive() && std::ranges::count(held_, holding) == 0) held_.push_back(holding);
  };
  hold(traits_ + battle.units[unit].type);
  for (const uint32_t index : crowds_on_terrain_) {
    const Crowd& crowd = battle.catalog->crowds[index];
    if (battle.ground.at(battle.units[unit].cell) == crowd.terrain && has_marks_of(battle, crowd, unit))
      hold(traits_and_types_ + index);
  }
  for_each_own_trait(battle, unit, hold);
  counted_.erase_if(unit, [&](Holding old) {
    const bool lost = std::erase(held_, old) == 0;
    if (lost) count(*battle.catalog, unit, old, -1);
    return lost;
  });
  for (const Holding gained : held_) {
    counted_.append(unit, gained);
    count(*battle.catalog, unit, gained, 1);
  }
}

void Holders::count(const Catalog& catalog, UnitIndex unit, Holding holding, int change) {
  Group& group = groups_[holding.group];
  const Hooks hooks = holding.group < traits_ ? catalog.traits.items[holding.group].hooks : Hooks();
  if (group.units.empty() && (hooks.has(Hook::kAura) || hooks.has(Hook::kOnEnemyNear)))
    far_reaching_.push_back(static_cast<TraitIndex>(holding.group));
  if (change > 0) group.units.push_back(unit);
  group.by_team[holding.team] += change;
  group.count += change;
}

}  // namespace sandtable
