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
    return ability.mana.op == Op::kNumber ? static_cast<uint32_t>(ability.mana.value) : worked_out_price(ability);
  }
  // Null while the ability is ready.
  [[gnu::noinline, nodiscard]] const State* cooling(const Ability& ability) const {
    if (ability.cooling == kNoTrait) return nullptr;
    return battle_.states.find(owner_, [&](const State& state) { return state.trait == ability.cooling; });
  }
  [[nodiscard]] bool affords(const Ability& ability) const {
    return price_of(ability) <= mana() && (ability.cooling == kNoTrait || cooling(ability) == nullptr);
  }

 private:
  [[gnu::noinline, nodiscard]] uint32_t worked_out_price(const Ability& ability) const {
    return value_in({battle_, owner_}, ability.mana).as_amount();
  }

  const Battle& battle_;
  UnitIndex owner_;
};

}  // namespace sandtable
