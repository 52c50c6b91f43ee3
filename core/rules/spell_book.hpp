#pragma once

#include "core/rules/play.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {

// A unit's spells and the mana that pays for them.
class SpellBook {
 public:
  SpellBook(const Battle& battle, UnitIndex owner) : battle_(battle), owner_(owner) {}

  [[nodiscard]] uint32_t mana() const { return battle_.units[owner_].stats[Stat::kMana]; }
  [[nodiscard]] bool affords(const Ability& ability) const { return ability.mana <= mana(); }
  [[nodiscard]] uint32_t room_for_mana() const { return stat_of(battle_, owner_, Stat::kMaxMana) - mana(); }

  // Calls visit(trait, change) for each trait that makes the owner better or worse at the spell's school.
  template <typename Visit>
  void for_each_aptitude(const Spell& spell, Visit visit) const {
    for_each_trait(battle_, owner_, Hook::kCast, [&](TraitIndex index, const Trait& trait) {
      for (const SchoolModifier& modifier : trait.schools) {
        if (modifier.school == spell.school) visit(index, modifier.change);
      }
    });
  }

 private:
  const Battle& battle_;
  UnitIndex owner_;
};

}  // namespace sandtable
