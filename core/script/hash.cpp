#include <fmt/format.h>

#include <algorithm>

#include "core/rules/traits.hpp"
#include "core/rules/turns.hpp"
#include "core/script/state.hpp"

namespace sandtable {
namespace {

// What is fed in here, and in which order, is part of format 1.
class Hasher {
 public:
  explicit Hasher(const Battle& battle) : battle_(battle) {}

  uint64_t of_battle() {
    add(name_of(battle_.ruleset));
    add(name_of(battle_.outcome));
    add({battle_.board.width(), battle_.board.height(), battle_.tick, battle_.highest_id, battle_.living});
    add(battle_.random.state());
    add_team(battle_.over() ? battle_.winner : active_team(battle_));
    battle_.for_each_living([&](UnitIndex unit) { add_unit(unit); });
    if (battle_.ground.painted()) add_ground();
    return hash_;
  }

 private:
  // By the terrains' names, in whatever order they were defined.
  void add_ground() {
    const uint64_t before = hash_;
    uint64_t sum = 0;
    for (const auto& [name, index] : battle_.catalog->terrains.by_name) {
      if (battle_.ground.area_of(static_cast<TerrainIndex>(index)) == 0) continue;
      hash_ = battle_.ground.fingerprint(static_cast<TerrainIndex>(index));
      add(name);
      sum += hash_;
    }
    hash_ = before;
    add(sum);
  }

  void add(uint64_t value) { hash_ = Random(hash_ ^ value).next(); }

  void add(std::initializer_list<int64_t> values) {
    for (const int64_t value : values) add(static_cast<uint64_t>(value));
  }

  void add(std::string_view text) {
    add(text.size());
    for (const char byte : text) add(static_cast<unsigned char>(byte));
  }

  void add_team(TeamIndex team) { add(team == kNoTeam ? "" : battle_.teams.name(team)); }

  [[nodiscard]] int64_t id_if_alive(UnitIndex unit) const {
    return unit != kNobody && battle_.units[unit].alive() ? int64_t{battle_.units[unit].id} : -1;
  }

  void add_living(std::vector<int64_t> ids) {
    std::erase(ids, -1);
    std::ranges::sort(ids);
    add(ids.size());
    for (const int64_t id : ids) add(static_cast<uint64_t>(id));
  }

  void add_unit(UnitIndex index) {
    const Unit& unit = battle_.units[index];
    const Cell goal = unit.marching ? unit.goal : cell_at(-1, -1);
    add({unit.id, unit.cell.x, unit.cell.y, goal.x, goal.y, id_if_alive(unit.last_target)});
    for (const bool flag : {unit.advancing, unit.moved, unit.acted, unit.charging}) add(flag ? 1 : 0);
    add(battle_.catalog->types[unit.type].name);
    add_team(unit.team);
    if (battle_.has_facing()) add(name_of(unit.facing));
    if (unit.travel != Travel::kWalk || unit.own_travel != Travel::kWalk) {
      add(name_of(unit.travel));
      add(name_of(unit.own_travel));
    }
    if (const uint32_t toil = battle_.cold.get(index, Columns::kToil); toil != 0) add(toil);
    AllStats::for_each_stat([&](Stat stat) {
      if (applies_to(stat, battle_.fields_designs())) add(battle_.base_stat(index, stat));
    });
    battle_.catalog->for_each_kept_stat([&](Stat stat) { add(battle_.base_stat(index, stat)); });
    battle_.states.for_each(index, [&](const State& state) {
      add(battle_.catalog->traits[state.trait].name);
      add(state.turns_left);
      if (state.giver != kNobody) add(battle_.units[state.giver].id);
    });
    std::vector<int64_t> watchers;
    std::vector<int64_t> minions;
    for (const UnitIndex watcher : battle_.watchers.of(index)) watchers.push_back(id_if_alive(watcher));
    battle_.minions.for_each(index, [&](const Minion& minion) { minions.push_back(id_if_alive(minion.unit)); });
    add_living(std::move(watchers));
    add_living(std::move(minions));
  }

  const Battle& battle_;
  uint64_t hash_ = 0;
};

}  // namespace

std::string state_hash(const Battle& battle) { return fmt::format("{:016x}", Hasher(battle).of_battle()); }

}  // namespace sandtable
