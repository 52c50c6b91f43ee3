#include "core/model/battle.hpp"

#include <algorithm>

#include "core/model/event.hpp"

namespace sandtable {

void Battle::reserve(size_t unit_count) {
  units.reserve(unit_count);
  present.reserve(unit_count);
  ids.reserve(unit_count);
  teams.reserve(unit_count);
}

UnitIndex Battle::add(const Unit& unit, const SquadArms& squad_arms) {
  const auto index = static_cast<UnitIndex>(units.size());
  units.push_back(unit);
  units.back().on_board = true;
  if (fields_designs()) arms.push_back(squad_arms);
  present.push_back(index);
  ids.insert(unit.id, index);
  highest_id = std::max(highest_id, unit.id);
  ++living;
  enlist(index);
  stacks.ties_go_by_id = format == Format::kOne;
  place(index);
  return index;
}

void Battle::set_stat(UnitIndex unit, Stat stat, uint32_t value) {
  if (stat == Stat::kHp || stat == Stat::kCount) {
    set_hp(unit, value);
  } else if (is_own(stat)) {
    cold.set(unit, Columns::of(stat), value);
  } else {
    (stat > Stat::kCount ? arms[unit][stat] : units[unit].stats[stat]) = value;
    listings.note(unit);
  }
}

void Battle::enlist(UnitIndex index) {
  const TeamIndex team = units[index].team;
  teams.join(team);
  muster.note(index);
  listings.note(index);
  if (!turn_based()) return;
  rosters.resize(teams.size());
  std::vector<UnitIndex>& roster = rosters[team];
  const auto at = std::ranges::lower_bound(roster, index);
  if (at == roster.end() || *at != index) roster.insert(at, index);
}

// The old roster keeps the unit until its team's turn next ends, since a controller may be walking it.
void Battle::set_team(UnitIndex unit, TeamIndex team) {
  lift(unit);
  teams.leave(units[unit].team);
  units[unit].team = team;
  enlist(unit);
  place(unit);
}

void Battle::mark_dead(UnitIndex index, bool linger) {
  Unit& unit = units[index];
  if (linger) {
    corpses.push_back(index);
  } else {
    lift(index);
    unit.on_board = false;
  }
  unit.stats[Stat::kHp] = 0;
  teams.leave(unit.team);
  --living;
  muster.note(index);
  listings.note(index);
  enemy_index_cache.note(unit.cell, unit.team);
}

void Battle::clear_the_dead() {
  for (const UnitIndex corpse : corpses) {
    lift(corpse);
    units[corpse].on_board = false;
  }
  corpses.clear();
  // Sweeping after every death would cost a pass over everybody each tick.
  if (present.size() - living > present.size() / 16) {
    size_t kept = 0;
    for (const UnitIndex unit : present) {
      present[kept] = unit;
      kept += units[unit].alive() ? 1 : 0;  // with no branch to guess, many records are fetched at once
    }
    present.resize(kept);
  }
}

void Battle::rebuild_enemy_index() const {
  enemy_index_cache.reset(board, size_t{3} * living);
  for_each_living([&](UnitIndex unit) { enemy_index_cache.add(units[unit].cell, units[unit].team); });
}

Record record_of(const Battle& battle, const Event& event) {
  const auto party = [&](UnitIndex index) {
    if (index == kNobody) return Party{};
    const Unit& unit = battle.units[index];
    return Party{unit.id, unit.team, unit.type, unit.cell};
  };
  return {event, party(event.actor), party(event.target)};
}

}  // namespace sandtable
