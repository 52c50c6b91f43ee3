#include "core/rules/ground.hpp"

#include "core/rules/states.hpp"
#include "core/rules/stepping.hpp"
#include "core/space/roads.hpp"

namespace sandtable {
namespace {

bool heeds_entering(const Catalog& catalog, TraitIndex trait) {
  return trait != kNoTrait && std::ranges::count(catalog.traits[trait].triggers, Hook::kOnEnter, &Trigger::moment) != 0;
}

bool heeds_each_cell(const Battle& battle, UnitIndex unit) {
  bool found = false;
  for_each_trait(battle, unit, Hook::kOnEnter, [&](TraitIndex index, const Trait& trait) {
    found |= trait.kind != DefinitionKind::kTerrain && heeds_entering(*battle.catalog, index);
  });
  return found;
}

template <typename Move>
void change_cell(Play& play, UnitIndex index, Cell to, Move move) {
  Battle& battle = play.battle;
  const Unit& unit = battle.units[index];
  battle.cold.set(index, Columns::kToil, 0);
  if (battle.ground.at(unit.cell) == battle.ground.at(to)) {
    move();
    return;
  }
  const Standing before = standing_of(battle, index);
  move();
  States(play, index).take_new_ground(before);
}

}  // namespace

void relocate(Play& play, UnitIndex unit, Cell to) {
  change_cell(play, unit, to, [&] { play.battle.move(unit, to); });
}

void relocate(Battle& battle, UnitIndex unit, Cell to) {
  Play unheard(battle);
  relocate(unheard, unit, to);
}

void step_onto(Play& play, UnitIndex unit, Cell to) {
  change_cell(play, unit, to, [&] { step_to(play, unit, to); });
  fire(play, Hook::kOnEnter, unit);
}

void follow_route(Play& play, UnitIndex unit, std::span<const Cell> route) {
  const Battle& battle = play.battle;
  const Travel travel = battle.units[unit].travel;
  const auto is_free = [&](Cell cell) { return battle.shares_cells() || !battle.board.taken(cell); };
  for (const Cell cell : route.subspan(1, route.size() - 2)) {
    if (!is_free(cell) && travel != Travel::kFly) return;
    const bool trips = travel != Travel::kFly && heeds_entering(play.catalog, terrain_at(battle, cell).trait);
    if (!is_free(cell) || (!trips && !heeds_each_cell(battle, unit))) continue;
    step_onto(play, unit, cell);
    const Unit& mover = battle.units[unit];
    if (!mover.alive()) return;
    if (mover.cell != cell || mover.travel != travel || pace_of(battle, unit) == 0) {
      come_to_rest(play, unit);
      return;
    }
  }
  if (is_free(route.back())) arrive(play, unit, route.back());
}

Ruling check_way(const Battle& battle, UnitIndex unit, Cell goal) {
  const Unit& mover = battle.units[unit];
  if (Ruling ruling = check_footing(battle, goal, mover.travel, unit)) return ruling;
  if (!battle.ground.painted() || connected(battle, mover.travel, mover.cell, goal)) return std::nullopt;
  return Objection{.code = Objection::Code::kCutOff, .unit = unit, .at = as_point(goal)};
}

void give_up_a_hopeless_march(Play& play, UnitIndex unit) {
  Unit& marcher = play.battle.units[unit];
  if (!marcher.marching || !check_way(play.battle, unit, marcher.goal)) return;
  marcher.marching = false;
  play.note_change();
  play.begin_action();
  fizzle(play, unit, Fizzle::kNoWay);
}

bool may_set_off_entering(const Battle& battle, UnitIndex unit) {
  if (heeds_each_cell(battle, unit)) return true;
  const std::vector<Terrain>& terrains = battle.catalog->terrains.items;
  for (size_t index = 1; battle.ground.painted() && index < terrains.size(); ++index) {
    if (battle.ground.area_of(static_cast<TerrainIndex>(index)) == 0) continue;
    if (heeds_entering(*battle.catalog, terrains[index].trait)) return true;
  }
  return false;
}

}  // namespace sandtable
