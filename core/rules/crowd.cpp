#include "core/rules/crowd.hpp"

#include "core/rules/nearby.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kNeighboursInCache = 1 << 14;
constexpr int kCellsForEachInACrush = 20;
constexpr int kCellsInCache = 1 << 21;

// The batch that is so many after the one about to act.
std::span<const UnitIndex> coming_batch(const Battle& battle, uint32_t later) {
  const uint32_t start = battle.turn.cursor + later * kWarmedAtOnce;
  const uint32_t end = start + kWarmedAtOnce;
  if (end > battle.turn.length) return {};
  return {&battle.present[battle.rules.on(Rule::kTurnOrder) ? battle.turn.length - end : start], kWarmedAtOnce};
}

// Whether many units will look among their neighbours for a target, and those are not in the cache.
bool in_a_crush(const Battle& battle) {
  return battle.living > kNeighboursInCache && !fought_in_large_teams(battle) &&
         std::cmp_greater(battle.living, battle.board.width() * battle.board.height() / kCellsForEachInACrush);
}

// Each fetch gives the address for the next, so each is made a batch earlier.
[[gnu::noinline]] void warm_neighbours(const Battle& battle) {
  const Board& board = battle.board;
  for (const UnitIndex index : coming_batch(battle, 3)) warm(&battle.units[index]);
  for (const UnitIndex index : coming_batch(battle, 2)) {
    const Unit& unit = battle.units[index];
    if (unit.last_target != kNobody) warm(&battle.units[unit.last_target]);
    board.warm_occupants_round(unit.cell);
  }
  for (const UnitIndex index : coming_batch(battle, 1)) {
    const Unit& unit = battle.units[index];
    if (unit.last_target != kNobody && battle.units[unit.last_target].alive()) {
      battle.teams.warm_count(battle.units[unit.last_target].team);
      continue;
    }
    board.for_each_taken_near(unit.cell, std::min(plain_lookout(*battle.catalog, unit), 2),
                              [&](Cell cell) { warm(&battle.units[board.occupant(cell)]); });
  }
}

// The commonest radius has a copy of its own, which the compiler folds.
[[gnu::always_inline]] inline bool sees_nobody(const Board& board, Cell cell, uint32_t radius) {
  if (radius == 1) return !board.any_near(cell, 1);
  return radius <= Board::kMargin && !board.any_near(cell, static_cast<int>(radius));
}

}  // namespace

void warm_up(const Battle& battle) {
  for (const UnitIndex index : coming_batch(battle, 2)) warm(&battle.units[index]);
  const bool vast = battle.board.width() * battle.board.height() > kCellsInCache;
  for (const UnitIndex index : coming_batch(battle, 1)) {
    const Unit& unit = battle.units[index];
    warm(&battle.units[unit.last_target != kNobody ? unit.last_target : index]);
    if (vast) battle.board.warm_round(unit.cell);
  }
  if (in_a_crush(battle)) warm_neighbours(battle);
}

[[gnu::noinline]] void march_the_lonely(Play& play, uint32_t end, uint32_t reversed, Work& work) {
  Battle& battle = play.battle;
  const UnitType* const types = play.catalog.types.items.data();
  const Tick now = battle.now();
  const bool forgets_approach = now - battle.activity.upheaval <= 1;
  const uint32_t start = battle.turn.cursor;
  uint32_t cursor = start;
  for (end = static_cast<uint32_t>(start + std::min<int64_t>(end - start, work.left())); cursor < end; ++cursor) {
    const UnitIndex index = unit_at(battle, cursor, reversed);
    Unit& unit = battle.units[index];
    if (!marches_freely(unit) || !sees_nobody(battle.board, unit.cell, types[unit.type].lookout.radius(unit.stats)))
      break;
    const Cell from = unit.cell;
    const int east = unit.goal.x - from.x;
    const int south = unit.goal.y - from.y;
    const auto is_last = [](int way) { return static_cast<uint32_t>(way + 1) <= 2; };
    if (is_last(east) && is_last(south)) break;
    const Cell to = cell_at(from.x + std::clamp(east, -1, 1), from.y + std::clamp(south, -1, 1));
    battle.board.move(from, to, index);
    unit.cell = to;
    if (forgets_approach) unit.closest = Unit::kNeverClose;
    battle.enemy_index_cache.note(to, unit.team);
    if (play.sink != nullptr && !play.sink->take_step(now, {unit.id, to})) [[unlikely]]
      play.sink->on_step(battle, now, index, from, to);
  }
  if (cursor != start) play.note_progress();
  battle.turn.cursor = cursor;
  work.spend(cursor - start);
}

}  // namespace sandtable
