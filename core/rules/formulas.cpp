#include "core/rules/formulas.hpp"

#include <functional>
#include <numeric>

#include "core/rules/lists.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {
namespace {

constexpr uint32_t kDiceWorthTelling = 12;

// The die of this rank among faces from the highest down, or with no rank their sum.
Fraction die_of_rank(std::span<const uint32_t> faces, int rank) {
  if (rank == 0) return std::accumulate(faces.begin(), faces.end(), int64_t{0});
  if (std::abs(rank) > std::ssize(faces)) return 0;
  return faces[static_cast<size_t>(rank > 0 ? rank - 1 : std::ssize(faces) + rank)];
}

// Counts the units that a condition asks about.
class Headcount {
 public:
  Headcount(const Scene& scene, const Crowd& crowd)
      : scene_(scene),
        battle_(scene.battle),
        crowd_(crowd),
        team_(crowd.who == Crowd::Who::kTeam ? battle_.teams.find(crowd.team) : battle_.units[scene.self].team) {}

  [[nodiscard]] int64_t anywhere(bool one_is_enough) const {
    if (!crowd_.narrowed()) {
      const int64_t members = team_ == kNoTeam ? 0 : battle_.teams.living(team_);
      if (crowd_.who == Crowd::Who::kEnemies) return battle_.living - members;
      return members - (crowd_.who == Crowd::Who::kOtherAllies && battle_.units[scene_.self].alive() ? 1 : 0);
    }
    if (is_listed()) return crowd_.where == Crowd::Where::kOnTerrain ? on_terrain_by_list() : by_list();
    const auto fits = [&](UnitIndex unit) { return counts(unit); };
    if (one_is_enough) return std::ranges::any_of(battle_.present, fits) ? 1 : 0;
    return std::ranges::count_if(battle_.present, fits);
  }

  [[nodiscard]] int64_t within(Cell centre, int radius, bool one_is_enough = false) const {
    if (!battle_.board.contains(centre)) return 0;
    const Placing planned = scene_.planned;
    const bool arrives = planned.unit != kNobody && in_range(battle_.rules.metric(), planned.cell - centre, radius);
    int64_t count = arrives && counts(planned.unit) ? 1 : 0;
    if (radius > kRadiusOfAGlance && worth_listing(battle_)) {
      if (!crowd_.narrowed() || is_listed()) {
        const int64_t others = anywhere(false) - (planned.unit != kNobody && counts(planned.unit) ? 1 : 0);
        if (others == 0 || takes_in_all(battle_, centre, radius)) return count + others;
      }
      if (one_is_enough) return count != 0 || any_other_within(centre, radius) ? 1 : 0;
    }
    for_each_within(battle_, centre, {0, radius},
                    [&](UnitIndex unit) { count += unit != planned.unit && counts(unit) ? 1 : 0; });
    return count;
  }

 private:
  [[nodiscard]] bool is_listed() const {
    return worth_listing(battle_) &&
           (!crowd_.lent || (battle_.influence.aura_radius < 0 && crowd_.where != Crowd::Where::kOnTerrain));
  }

  [[nodiscard]] int64_t by_list() const {
    const Holders& holders = holders_in(battle_);
    const Holders::Group& group = crowd_.type ? holders.of_type(*crowd_.type) : holders.of(crowd_.trait);
    const int64_t all = crowd_.without ? battle_.living - group.count : group.count;
    const int64_t members = crowd_.without && team_ != kNoTeam ? battle_.teams.living(team_) - group.count_in(team_)
                                                               : group.count_in(team_);
    if (crowd_.who == Crowd::Who::kEnemies) return all - members;
    const bool less_itself = crowd_.who == Crowd::Who::kOtherAllies && battle_.units[scene_.self].alive();
    return members - (less_itself && has_the_marks(scene_.self) ? 1 : 0);
  }

  [[nodiscard]] int64_t on_terrain_by_list() const {
    const Holders::Group& group =
        holders_in(battle_).on_terrain(static_cast<size_t>(&crowd_ - battle_.catalog->crowds.data()));
    const bool enemies = crowd_.who == Crowd::Who::kEnemies;
    // The list knows nothing of who is asking, nor of a move that is only planned.
    const auto correction = [&](UnitIndex index) {
      if (index == kNobody) return 0;
      const Unit& unit = battle_.units[index];
      const bool listed = unit.alive() && (unit.team == team_) != enemies &&
                          battle_.ground.at(unit.cell) == crowd_.terrain && has_the_marks(index);
      return (counts(index) ? 1 : 0) - (listed ? 1 : 0);
    };
    const int64_t listed = enemies ? group.count - group.count_in(team_) : group.count_in(team_);
    return listed + correction(scene_.self) +
           (scene_.planned.unit == scene_.self ? 0 : correction(scene_.planned.unit));
  }

  [[nodiscard]] bool any_other_within(Cell centre, int radius) const {
    const auto fits = [&](UnitIndex unit) { return unit != scene_.planned.unit && counts(unit); };
    return crowd_.who == Crowd::Who::kEnemies ? any_enemy_within(battle_, centre, radius, team_, fits)
                                              : any_within(battle_, centre, radius, fits);
  }

  [[nodiscard]] bool counts(UnitIndex index) const {
    const Unit& unit = battle_.units[index];
    if (!unit.alive() || (unit.team == team_) == (crowd_.who == Crowd::Who::kEnemies)) return false;
    if (crowd_.who == Crowd::Who::kOtherAllies && index == scene_.self) return false;
    if (crowd_.where == Crowd::Where::kOnTerrain && !scene_.is_on(index, crowd_.terrain)) return false;
    return has_the_marks(index);
  }

  [[nodiscard]] bool has_the_marks(UnitIndex index) const {
    if (crowd_.type) return (battle_.units[index].type == crowd_.type) != crowd_.without;
    return crowd_.trait == kNoTrait || has_trait(battle_, index, crowd_.trait, scene_.judging) != crowd_.without;
  }

  const Scene& scene_;
  const Battle& battle_;
  const Crowd& crowd_;
  TeamIndex team_;
};

class Evaluation {
 public:
  Evaluation(const Scene& scene, Dice& dice, const Witness& witness)
      : scene_(scene),
        battle_(scene.battle),
        catalog_(*scene.battle.catalog),
        target_(scene.target == kNobody ? scene.self : scene.target),
        dice_(dice),
        witness_(witness) {}

  Fraction of(const Formula& formula) {
    switch (formula.op) {
      case Op::kNone:
        return 0;
      case Op::kNumber:
        return formula.value;
      case Op::kIf:
        return part(formula, told(formula, part(formula, 2)) != 0 ? 0 : 1);
      case Op::kAnd:
        return part(formula, 0) != 0 ? part(formula, 1) : 0;
      case Op::kOr:
        return part(formula, 0) != 0 ? 1 : part(formula, 1);
      case Op::kStat:
      case Op::kDealt:
      case Op::kRound:
      case Op::kDistance:
      case Op::kCount:
      case Op::kLet:
      case Op::kDice:
      case Op::kAny:
      case Op::kHas:
      case Op::kIs:
      case Op::kOn:
        return told(formula, looked_up(formula));
      default:
        const Fraction first = part(formula, 0);
        return combine(formula.op, first, formula.part_count > 1 ? part(formula, 1) : 0);
    }
  }

  // From the highest down.
  std::vector<uint32_t> faces_of(const Formula& roll) {
    const uint32_t count = dice_in(part(roll, 0));
    const uint32_t sides = sides_in(part(roll, 1));
    std::vector<uint32_t> faces(sides == 0 ? 0 : count);
    for (uint32_t& face : faces) {
      face = 1 + dice_.pick(sides);
      if (count <= kDiceWorthTelling) witness_.tell({.kind = Factor::Kind::kDie, .term = roll.place, .value = face});
    }
    std::ranges::sort(faces, std::greater());
    return faces;
  }

  Fraction told(const Formula& formula, const Fraction& value) const {  // NOLINT(modernize-use-nodiscard)
    witness_.tell(Factor::Kind::kTerm, formula, value);
    return value;
  }

 private:
  Fraction part(const Formula& formula, size_t which) { return of(catalog_.part(formula, which)); }

  Fraction looked_up(const Formula& formula) {
    const UnitIndex party = formula.of_target ? target_ : scene_.self;
    switch (formula.op) {
      case Op::kStat:
        return int64_t{stat_in(party == scene_.self ? scene_ : scene_.reversed(), formula.stat)} + formula.value;
      case Op::kDealt:
        return scene_.dealt;
      case Op::kRound:
        return battle_.round;
      case Op::kDistance:
        return distance(battle_.rules.metric(), to_target());
      case Op::kLet:
        return (*scene_.lets)[static_cast<size_t>(formula.value)];
      case Op::kDice:
        return die_of_rank(faces_of(formula), formula.rank);
      case Op::kHas:
        return has_trait(battle_, party, static_cast<TraitIndex>(formula.value), scene_.judging) ? 1 : 0;
      case Op::kIs:
        return battle_.units[party].type == formula.value ? 1 : 0;
      case Op::kOn:
        return scene_.is_on(party, static_cast<TerrainIndex>(formula.value)) ? 1 : 0;
      case Op::kAny:
        return std::min<int64_t>(headcount(formula), 1);
      default:
        return headcount(formula);
    }
  }

  int64_t headcount(const Formula& formula) {
    const Crowd& crowd = catalog_.crowds[static_cast<size_t>(formula.value)];
    const Headcount count(scene_, crowd);
    if (crowd.where == Crowd::Where::kAnywhere || crowd.where == Crowd::Where::kOnTerrain)
      return count.anywhere(formula.op == Op::kAny);
    if (crowd.where == Crowd::Where::kWithin)
      return count.within(scene_.cell_of(scene_.self), as_range(part(formula, 0).as_amount()), formula.op == Op::kAny);
    if (to_target() == Cell{}) return 0;
    return count.within(scene_.cell_of(target_) + offset_of(direction_of(to_target())), 0);
  }

  [[nodiscard]] Cell to_target() const { return scene_.cell_of(target_) - scene_.cell_of(scene_.self); }

  const Scene& scene_;
  const Battle& battle_;
  const Catalog& catalog_;
  UnitIndex target_;
  Dice& dice_;
  const Witness& witness_;
};

}  // namespace

Fraction value_in(const Scene& scene, const Formula& formula, const Witness& witness) {
  Dice unused = Dice::expected();
  return roll(scene, formula, unused, witness);
}

Fraction roll(const Scene& scene, const Formula& formula, Dice& dice, const Witness& witness) {
  return Evaluation(scene, dice, witness).of(formula);
}

void roll(const Scene& scene, const Effect& let, LetValues& lets, Dice& dice, const Witness& witness) {
  Evaluation evaluation(scene, dice, witness);
  const Formula& formula = scene.battle.catalog->part(let.amount, 0);
  const bool pool = formula.op == Op::kDice && formula.rank == 0;
  const std::vector<uint32_t> faces = pool ? evaluation.faces_of(formula) : std::vector<uint32_t>();
  const Fraction whole = pool ? evaluation.told(formula, die_of_rank(faces, 0)) : evaluation.of(formula);
  witness.tell(Factor::Kind::kLet, let.amount, whole);
  for (const auto [slot, rank] : let.kept) {
    lets.resize(std::max<size_t>(lets.size(), slot + 1));
    lets[slot] = rank == 0 ? whole : die_of_rank(faces, rank);
  }
}

void tell_known_terms(const Scene& scene, const Formula& formula, const Witness& witness) {
  if (!witness.listens()) return;
  if (!formula.depends(kOnDice | kOnLets)) {
    value_in(scene, formula, witness);
    return;
  }
  const Catalog& catalog = *scene.battle.catalog;
  if (formula.op == Op::kIf && !catalog.part(formula, 2).depends(kOnDice | kOnLets)) {
    const Fraction test = value_in(scene, catalog.part(formula, 2));
    witness.tell(Factor::Kind::kTerm, formula, test);
    tell_known_terms(scene, catalog.part(formula, test != 0 ? 0 : 1), witness);
    return;
  }
  for (size_t which = 0; which < formula.part_count; ++which)
    tell_known_terms(scene, catalog.part(formula, which), witness);
}

Change change_in(const Scene& scene, const Modifier& modifier) {
  if (!in_force(scene, modifier.when)) return {};
  if (modifier.size.empty()) return modifier.change;
  if (scene.target == kNobody && modifier.size.depends(kOnTarget)) return {};
  const Fraction size = value_in(scene, modifier.size);
  if (modifier.change.flat == 0) return {.percent = static_cast<uint32_t>(size.within(0, limits::kPercent))};
  return {.flat =
              modifier.change.flat * static_cast<int32_t>(size.within(-limits::kTypedNumber, limits::kTypedNumber))};
}

}  // namespace sandtable
