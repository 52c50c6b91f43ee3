#include "core/rules/spawning.hpp"

#include <algorithm>

#include "core/rules/ground.hpp"
#include "core/rules/states.hpp"
#include "core/rules/triggers.hpp"

namespace sandtable {
namespace {

constexpr int kSummoningRadius = 2;
constexpr int kSummoningSide = 2 * kSummoningRadius + 1;

// Nearest first, and then row by row.
constexpr auto kSummoningOffsets = [] {
  std::array<Cell, size_t{kSummoningSide} * kSummoningSide> offsets;
  for (int i = 0; i < kSummoningSide * kSummoningSide; ++i) {
    offsets[i] = cell_at(i % kSummoningSide - kSummoningRadius, i / kSummoningSide - kSummoningRadius);
  }
  std::ranges::sort(offsets, {}, [](Cell offset) { return std::pair(squared_length(offset), reading_order(offset)); });
  return offsets;
}();

std::optional<Cell> free_cell_near(const Battle& battle, Cell centre, Bearing bearing, Travel travel) {
  const Board& board = battle.board;
  uint64_t full = ~uint64_t{0};
  for (int dy = -kSummoningRadius; dy <= kSummoningRadius; ++dy) {
    full &= board.row(centre + cell_at(-kSummoningRadius, dy), kSummoningSide);
  }
  if (std::popcount(full) == kSummoningSide) return std::nullopt;
  for (const Cell offset : kSummoningOffsets) {
    if (const Cell cell = centre + bearing.on_map(offset); board.free(cell) && battle.ground.bears(cell, travel))
      return cell;
  }
  return std::nullopt;
}

// A squad may have a built-in trait that names a type of individual.
bool fielded(const Battle& battle, TypeIndex type) {
  return battle.catalog->types[type].squad() == battle.fields_designs();
}

// A newcomer to the team whose turn it is sits that turn out.
void wait_for_next_turn(Battle& battle, UnitIndex index) {
  Unit& unit = battle.units[index];
  unit.moved = unit.acted = battle.turn_based() && unit.team == battle.turn.team;
}

}  // namespace

Ruling check_room(const Battle& battle, uint32_t count) {
  if (uint64_t{battle.living} + count > limits::kLivingUnits) return Objection{Objection::Code::kTooManyAlive};
  if (uint64_t{battle.units.size()} + count > limits::kUnitsEver) return Objection{Objection::Code::kTooManyEver};
  return std::nullopt;
}

Ruling check_room_and_ids(const Battle& battle, uint32_t count) {
  if (int64_t{battle.highest_id} + count > limits::kUnitId) return Objection{Objection::Code::kOutOfIds};
  return check_room(battle, count);
}

UnitIndex create_unit(Battle& battle, TypeIndex type, UnitId id, TeamIndex team, Cell cell, const AllStats& stats) {
  Unit unit{.id = id, .team = team, .cell = cell, .type = type, .facing = team == 0 ? Direction::kE : Direction::kW};
  unit.travel = unit.own_travel = battle.catalog->types[type].travel;
  UnitStats::for_each_stat([&](Stat stat) { unit.stats[stat] = stats[stat]; });
  SquadArms arms;
  if (battle.fields_designs()) {
    unit.stats[Stat::kHp] = unit.stats[Stat::kMaxHp] = stats[Stat::kCount];
    SquadArms::for_each_stat([&](Stat stat) { arms[stat] = stats[stat]; });
  }
  const UnitIndex index = battle.add(unit, arms);
  battle.catalog->for_each_kept_stat([&](Stat stat) { battle.set_stat(index, stat, stats[stat]); });
  if (!battle.catalog->types[type].hooks.any() && !battle.ground.painted() && unit.travel == Travel::kWalk)
    return index;
  refresh_hooks(battle, index);
  for (const Stat pool : {Stat::kHp, Stat::kMana}) {
    if (stats[pool] == stats[pool + 1]) battle.set_stat(index, pool, stat_of(battle, index, pool + 1));
  }
  clamp_pools(battle, index);
  return index;
}

uint32_t summons_left(const Battle& battle, UnitIndex summoner, const Effect& call) {
  if (!fielded(battle, *call.type)) return 0;
  if (call.most_alive == 0) return call.count;
  uint32_t alive = 0;
  battle.minions.for_each(summoner, [&](const Minion& minion) {
    alive += minion.summoned_as == call.type && battle.units[minion.unit].alive() ? 1 : 0;
  });
  return std::min(call.count, call.most_alive - std::min(alive, call.most_alive));
}

Ruling check_summoning_ground(const Battle& battle, const Ability& ability, Cell cell) {
  const Effect& effect = ability.main_effect();
  if (effect.kind != EffectKind::kSummon) return std::nullopt;
  return check_footing(battle, cell, battle.catalog->types[*effect.type].travel);
}

void summon(Play& play, const Cause& cause, const Effect& call) {
  Battle& battle = play.battle;
  battle.minions.erase_if(cause.actor, [&](const Minion& minion) { return !battle.units[minion.unit].alive(); });
  for (uint32_t left = summons_left(battle, cause.actor, call); left > 0; --left) {
    const TeamIndex team = battle.units[cause.actor].team;
    const std::optional<Cell> cell =
        free_cell_near(battle, cause.centre, battle.bearing(team), play.catalog.types[*call.type].travel);
    if (!cell) return;
    if (check_room_and_ids(battle, 1)) {
      fizzle(play, cause.actor, Fizzle::kUnitLimit);
      return;
    }
    const UnitIndex minion =
        create_unit(battle, *call.type, battle.highest_id + 1, team, *cell, play.catalog.types[*call.type].stats);
    battle.first_summoned = std::min(battle.first_summoned, minion);
    battle.units[minion].advancing = battle.units[cause.actor].advancing;
    wait_for_next_turn(battle, minion);
    if (call.most_alive != 0) battle.minions.append(cause.actor, {minion, *call.type});
    battle.teams.gain_strength(team, battle.units[minion].hp());
    play.note_change();
    play.emit({.kind = EventKind::kSpawned, .actor = minion, .target = cause.actor, .to = as_point(*cell)});
  }
}

void change_type(Play& play, const Cause& cause, UnitIndex unit, TypeIndex type) {
  Battle& battle = play.battle;
  Unit& changed = battle.units[unit];
  if (changed.type == type || !fielded(battle, type)) return;
  States(play, unit).remove_kind(DefinitionKind::kForm);
  Event event = cause.event(EventKind::kTypeChanged, unit);
  event.before = std::exchange(changed.type, type);
  event.after = type;
  changed.own_travel = play.catalog.types[type].travel;
  UnitStats::for_each_stat([&](Stat stat) {
    const bool kept = stat == Stat::kHp || stat == Stat::kMaxHp || stat == Stat::kStrength;
    if (!kept) changed.stats[stat] = play.catalog.types[type].stats[stat];
  });
  const auto adopt = [&](Stat stat) { battle.set_stat(unit, stat, play.catalog.types[type].stats[stat]); };
  if (battle.fields_designs()) SquadArms::for_each_stat(adopt);
  play.catalog.for_each_kept_stat(adopt);
  refresh_hooks(battle, unit);
  clamp_pools(battle, unit);
  play.note_change();
  play.emit(event);
}

void convert(Play& play, const Cause& cause, UnitIndex unit) {
  Battle& battle = play.battle;
  Event event = cause.event(EventKind::kTeamChanged, unit);
  event.before = battle.units[unit].team;
  event.after = battle.units[event.actor].team;
  if (event.before == event.after) return;
  if (battle.teams.lose_strength(event.before, battle.units[unit].hp())) play.note_progress();
  battle.teams.gain_strength(event.after, battle.units[unit].hp());
  battle.set_team(unit, event.after);
  battle.units[unit].marching = false;
  wait_for_next_turn(battle, unit);
  play.note_change();
  play.emit(event);
}

}  // namespace sandtable
