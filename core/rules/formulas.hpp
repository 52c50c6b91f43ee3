#pragma once

#include <span>
#include <vector>

#include "core/rules/play.hpp"

namespace sandtable {

// The values of a list's lets, by slot.
using LetValues = std::vector<Fraction>;

// Where a unit will stand, in a controller's plan.
struct Placing {
  UnitIndex unit = kNobody;
  Cell cell;
};

// A clause that depends on the battle does not count while such a clause is being judged, so none can depend on itself.
// Auras are settled before stats.
enum class Judging : uint8_t { kNothing, kStatClause, kAuraClause };

// What the words of a formula refer to.
struct Scene {
  const Battle& battle;
  UnitIndex self = kNobody;
  UnitIndex target = kNobody;  // with none, a formula's target is the unit itself
  Placing planned{};
  uint32_t dealt = 0;
  const LetValues* lets = nullptr;
  Judging judging = Judging::kNothing;

  [[nodiscard]] Cell cell_of(UnitIndex unit) const {
    return unit == planned.unit ? planned.cell : battle.units[unit].cell;
  }
  [[nodiscard]] bool is_on(UnitIndex unit, TerrainIndex terrain) const {
    return battle.board.contains(cell_of(unit)) && battle.ground.at(cell_of(unit)) == terrain;
  }
  // As the target sees it.
  [[nodiscard]] Scene reversed() const { return {battle, target, self, planned, dealt, lets, judging}; }
};

// Passes the factors of one event on to a listener that wants them.
class Witness {
 public:
  Witness() = default;
  Witness(const Play& play, UnitIndex actor, UnitIndex recipient)
      : play_(play.explains() ? &play : nullptr), actor_(actor), recipient_(recipient) {}

  [[nodiscard]] bool listens() const { return play_ != nullptr; }
  void tell(Factor factor) const {
    if (listens()) play_->explain(actor_, recipient_, factor);
  }
  void tell(Factor::Kind kind, const Formula& formula, const Fraction& value) const {
    if (listens()) tell({.kind = kind, .term = formula.place, .value = (value * 100).within(-kMostTold, kMostTold)});
  }

 private:
  static constexpr int64_t kMostTold = int64_t{1} << 62;

  const Play* play_ = nullptr;
  UnitIndex actor_ = kNobody;
  UnitIndex recipient_ = kNobody;
};

// Of a formula with no dice.
Fraction value_in(const Scene& scene, const Formula& formula, const Witness& witness = {});
// Die by die, and only in the branch that is taken.
Fraction roll(const Scene& scene, const Formula& formula, Dice& dice, const Witness& witness = {});
// The same for a let, whose values go into `lets`.
void roll(const Scene& scene, const Effect& let, LetValues& lets, Dice& dice, const Witness& witness = {});

// Tells the parts of a formula that are known before it is rolled.
void tell_known_terms(const Scene& scene, const Formula& formula, const Witness& witness);

// A clause's condition. One about the target holds only while there is one.
inline bool in_force(const Scene& scene, const Formula& when) {
  if (when.empty()) return true;
  return (scene.target != kNobody || !when.depends(kOnTarget)) && value_in(scene, when) != 0;
}

// What a modifier that is not fixed() comes to: no change while it is not in force.
Change change_in(const Scene& scene, const Modifier& modifier);

// The dice that a roll's first part asks for, and the sides that its second does.
inline uint32_t dice_in(const Fraction& value) { return static_cast<uint32_t>(value.within(0, limits::kDice)); }
inline uint32_t sides_in(const Fraction& value) { return static_cast<uint32_t>(value.within(0, limits::kSides)); }

}  // namespace sandtable
