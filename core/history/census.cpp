#include "core/history/census.hpp"

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"

namespace sandtable {

std::vector<Headcount> count_heads(const Battle& battle, TeamIndex teams) {
  std::vector<Headcount> counts(teams + 1);
  const size_t types = battle.catalog->types.items.size();
  std::vector<size_t> places(counts.size() * types);  // of each type among each team's kinds, from 1
  for (const Unit& unit : battle.units) {
    const TeamIndex slot = std::min(unit.team, teams);
    Headcount& count = counts[slot];
    size_t& place = places[(slot * types) + unit.type];
    if (place == 0) {
      count.kinds.push_back({.type = unit.type});
      place = count.kinds.size();
    }
    count.strength += unit.hp();
    ++count.kinds[place - 1].ever;
    count.kinds[place - 1].living += unit.alive() ? 1 : 0;
  }
  return counts;
}

std::vector<UnitIndex> rank_units(const Battle& battle, const Tally& tally) {
  // Sorting the figures themselves spares a look-up for each comparison.
  std::vector<std::pair<uint64_t, UnitIndex>> keys;
  keys.reserve(battle.units.size());
  for (UnitIndex unit = 0; unit < battle.units.size(); ++unit) keys.emplace_back(~tally.of(unit).dealt, unit);
  std::ranges::sort(keys);
  std::vector<UnitIndex> ranking(keys.size());
  std::ranges::transform(keys, ranking.begin(), [](const auto& key) { return key.second; });
  return ranking;
}

}  // namespace sandtable
