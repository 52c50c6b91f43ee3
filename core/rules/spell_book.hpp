#pragma once

#include "core/rules/states.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {

// What a unit's abilities cost it: mana, and the turns until they are ready again.
class SpellBook {
 public:
  SpellBook(const Battle& battle, UnitIndex owner) : battle_(battle), owner_(owner) {}

  [[nodiscard]] uint32_t mana() const { return battle_.units[owner_].stats[Stat::kMana]; }
  [[nodiscard]] uint32_t room_for_mana() const { return stat_of(battle_, owner_, Stat::kMaxMana) - mana(); }

  [[nodiscard]] uint32_t price_of(const Ability& ability) const {
    return ability.mana.op == Op::kNumber ? static_cast<uint32_t>(ability.mana.value)
                                          : worked_out_key(battle_, owner_, ability.mana, kNobody);
  }
  // Null while the ability is ready.
  [[nodiscard]] const State* cooling(const Ability& ability) const {
    return ability.cooling == kNoTrait ? nullptr : state_of(battle_, owner_, ability.cooling);
  }
  [[nodiscard]] bool affords(const Ability& ability) const {
    return price_of(ability) <= mana() && cooling(ability) == nullptr;
  }

 private:
  [[gnu::noinline]] static const State* state_of(const Battle& battle, UnitIndex unit, TraitIndex trait) {
    return battle.states.find(unit, [&](const State& state) { return state.trait == trait; });
  }

  const Battle& battle_;
  UnitIndex owner_;
};

}  // namespace sandtable
