#pragma once

#include "core/rules/actions.hpp"
#include "core/rules/amounts.hpp"
#include "core/rules/spell_book.hpp"

namespace sandtable {

// What is known of the moment besides the battle itself.
struct Outlook {
  Cell from;           // where the unit will stand
  Cell nearest_enemy;  // protection is worth having only near it
  bool stuck = false;  // it can neither fight nor get nearer, so it has time to change itself or a friend
};

// Estimates what one unit's uses of one ability gain: the sum over its effects and over every way that its dice can
// fall, less the mana and the answer. It reads only definitions and the rules' own arithmetic, so it works for
// abilities that users write. A worth is in HP, or in a scenario with formulas in small parts of one. Below 0 is not
// worth doing.
class Appraiser {
 public:
  Appraiser(const Battle& battle, UnitIndex actor, AbilityIndex index, const Outlook& outlook)
      : battle_(battle),
        ability_(battle.catalog->abilities[index]),
        cause_{.actor = actor, .origin = origin_of(ability_), .source = index, .planned = {actor, outlook.from}},
        outlook_(outlook),
        mana_cost_(SpellBook(battle, actor).price_of(ability_) / 3),
        harms_(ability_.only(EffectKind::kDamage) && ability_.aim == Aim::kEnemy && ability_.effects[0].chance == 100 &&
               allows(battle, short_cut::kEvenHarm)) {}

  [[nodiscard]] const Ability& ability() const { return ability_; }
  [[nodiscard]] AbilityIndex index() const { return cause_.source; }

  // Whether an earlier use shows that this one falls short of `to_beat`.
  [[nodiscard]] bool falls_short(UnitIndex target, int64_t to_beat) const {
    return battle_.units[target].hp() > even_damage_ && !may_have(battle_, target, Hook::kTake) &&
           std::max<int64_t>(even_damage_ - mana_cost_, 1) < to_beat;
  }

  // It stops early, below 0, once it is sure to fall short of `to_beat`.
  int64_t worth_of(UnitIndex target, Cell centre, Cell from, int64_t to_beat = 0);

 private:
  static constexpr int64_t kUnknown = std::numeric_limits<int64_t>::max();

  int64_t gain_from_effects();
  int64_t damage_to(UnitIndex target);

  const Battle& battle_;
  const Ability& ability_;
  Cause cause_;
  Outlook outlook_;
  int64_t mana_cost_;
  bool harms_;                      // it only does damage to an enemy
  int64_t even_damage_ = kUnknown;  // that it does to all who have no say in it, if that is the same
};

inline int64_t worth_of(const Battle& battle, UnitIndex actor, const Action& action, const Outlook& outlook) {
  return Appraiser(battle, actor, action.ability, outlook).worth_of(action.target, action.cell, outlook.from);
}

inline bool unhurt(const Battle& battle, UnitIndex unit) {
  return battle.units[unit].hp() == stat_of(battle, unit, Stat::kMaxHp);
}

}  // namespace sandtable
