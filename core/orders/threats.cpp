#include "core/orders/threats.hpp"

#include <algorithm>

#include "core/rules/ground.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/options.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/turns.hpp"
#include "core/space/region.hpp"

namespace sandtable {
namespace {

bool hurts_others(const Effect& effect) {
  const Recipients::Who who = effect.recipients.who;
  return (effect.kind == EffectKind::kDamage || effect.kind == EffectKind::kKill) && who != Recipients::Who::kSelf &&
         who != Recipients::Who::kAllies;
}

bool harms_its_aim(const Ability& ability) {
  if (ability.aim == Aim::kSelf || ability.aim == Aim::kEmpty) return false;
  return (ability.hostile && ability.aims_at_unit()) || std::ranges::any_of(ability.effects, hurts_others);
}

// The radius of its widest harmful area; -1 if it has none.
int blast_of(const Ability& ability) {
  int blast = -1;
  for (const Effect& effect : ability.effects) {
    if (hurts_others(effect) && effect.recipients.area()) blast = std::max(blast, effect.recipients.radius);
  }
  return blast;
}

// Tries every move of one team after another, and notes what it could strike from there.
class Threats {
 public:
  Threats(const Battle& battle, UnitIndex subject) : subject_(subject), aloft_(flies(battle, subject)) {}

  // Of the team whose turn it is. False once the work has run out.
  bool add(Battle scene) {
    struck_.resize(place_of(scene, cell_at(0, scene.board.height())));
    work_ -= std::ssize(scene.units);
    const std::vector<UnitIndex> roster = scene.rosters[active_team(scene)];
    if (subject_ != kNobody && scene.units[subject_].alive()) {
      // Wherever it goes, it no longer stands in the way here.
      const Unit& unit = scene.units[subject_];
      scene.shares_cells() ? scene.stacks.leave(scene.board, unit, subject_) : scene.board.clear(unit.cell);
    }
    for (const UnitIndex unit : roster) {
      if (!scene.units[unit].alive() || check_ready(scene, unit) || has_quirk(scene, unit, Quirk::kCannotAct)) continue;
      const Cell home = scene.units[unit].cell;
      if (!afford(Region::round(scene.board, home, pace_of(scene, unit)))) return false;
      strike(scene, unit);
      for (const Move& move : moves_of(scene, unit)) {
        if (work_ < 0) return false;
        relocate(scene, unit, move.end.cell);
        strike(scene, unit);
      }
      if (scene.units[unit].cell != home) relocate(scene, unit, home);
    }
    return work_ >= 0;
  }

  std::vector<Cell> cells() && { return std::move(cells_); }

 private:
  static size_t place_of(const Battle& battle, Cell cell) {
    return static_cast<size_t>(cell.y) * static_cast<size_t>(battle.board.width()) + static_cast<size_t>(cell.x);
  }

  bool afford(Region region) { return (work_ -= static_cast<int64_t>(region.area())) >= 0; }

  void note(const Battle& battle, Cell cell) {
    if (struck_[place_of(battle, cell)]) return;
    struck_[place_of(battle, cell)] = true;
    cells_.push_back(cell);
  }

  template <typename Visit>
  void for_each_in(const Battle& battle, Cell centre, Ring ring, Visit visit) {
    if (!afford(Region::round(battle.board, centre, ring.max))) return;
    for (const Cell cell : cells_in(battle.board, battle.rules.metric(), centre, ring)) visit(cell);
  }

  [[nodiscard]] bool sees(const Battle& battle, UnitIndex unit, Cell cell, bool over_all) {
    const Cell from = battle.units[unit].cell;
    if (battle.ground.hides()) work_ -= king_steps(cell - from) / 4;
    return over_all || !screen_between(battle, unit, from, kNobody, cell);
  }

  void strike(const Battle& battle, UnitIndex unit) {
    if (battle.fields_designs()) {
      strike_with_weapons(battle, unit);
      return;
    }
    for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
      if (!check_usable(battle, unit, index)) strike_with(battle, unit, battle.catalog->abilities[index]);
    }
  }

  void strike_with_weapons(const Battle& battle, UnitIndex squad) {
    const Unit& unit = battle.units[squad];
    const bool level = flies(battle, squad) == aloft_;
    if (reach_of(*Arms(battle, squad), Weapon::kMelee) == 0 && (level || !aloft_)) note(battle, unit.cell);
    const int range = striking_range(battle, squad);
    if (range == 0 || blockers_in(battle, unit.cell, unit) != 0) return;
    for_each_in(battle, unit.cell, {level ? 1 : 0, range}, [&](Cell cell) {
      if (!struck_[place_of(battle, cell)] && sees(battle, squad, cell, aloft_)) note(battle, cell);
    });
  }

  void strike_with(const Battle& battle, UnitIndex index, const Ability& ability) {
    const Unit& unit = battle.units[index];
    if (ability.aim == Aim::kAlly || (!ability.engaged && enemy_adjacent(battle, unit.cell, unit.team))) return;
    const int blast = blast_of(ability);
    const bool proof = subject_ != kNobody && ability.unless != kNoTrait && has_trait(battle, subject_, ability.unless);
    const bool direct = harms_its_aim(ability) && !proof;
    if (!direct && blast < 0) return;
    const auto hit = [&](Cell cell) {
      if (cell != unit.cell && (ability.engaged || king_steps(cell - unit.cell) > 1)) note(battle, cell);
    };
    if (ability.aim == Aim::kSelf) {
      for_each_in(battle, unit.cell, {1, blast}, hit);
      return;
    }
    for_each_in(battle, unit.cell, ring_of(battle, index, ability), [&](Cell cell) {
      if (direct && sees(battle, index, cell, ability.melee() || aloft_)) hit(cell);
      if (blast <= 0) return;
      const UnitIndex there = battle.board.at(cell);
      const bool aimed = ability.aims_at_unit() ? there != kNobody && suits(battle, index, ability, there)
                                                : there == kNobody || ability.aim == Aim::kCell;
      if (aimed && sees(battle, index, cell, ability.melee() || flies(battle, there)))
        for_each_in(battle, cell, {0, blast}, hit);
    });
  }

  UnitIndex subject_;
  bool aloft_;
  int64_t work_ = 4'000'000;  // in cells looked at
  std::vector<bool> struck_;
  std::vector<Cell> cells_;
};

}  // namespace

std::optional<std::vector<Cell>> threatened_cells(const Battle& battle, TeamIndex team, UnitIndex subject) {
  Threats threats(battle, subject);
  Battle ahead = once_turn_opens(battle).value_or(battle);
  Play play(ahead, nullptr, Dice::expected());
  open_turn(play);
  if (active_team(ahead) == team) close_turn(play);
  for (TeamIndex turns = 1; turns < battle.teams.standing() && !ahead.over() && active_team(ahead) != team; ++turns) {
    if (!threats.add(ahead)) return std::nullopt;
    close_turn(play);
  }

  std::vector<Cell> cells = std::move(threats).cells();
  const Travel travel = subject == kNobody ? Travel::kWalk : battle.units[subject].travel;
  std::erase_if(cells, [&](Cell cell) {
    const UnitIndex there = battle.board.at(cell);
    if (there != kNobody && battle.units[there].team == team && subject == kNobody) return false;
    if (there != kNobody && battle.units[there].team != team && !battle.shares_cells()) return true;
    return !battle.ground.bears(cell, travel);
  });
  std::ranges::sort(cells, {}, reading_order);
  return cells;
}

}  // namespace sandtable
