#pragma once

#include "core/rules/actions.hpp"
#include "core/rules/amounts.hpp"

namespace sandtable {

// An individual uses an ability that has passed its checks: it pays, the effects land, and a melee attack is answered.
void use_ability(Play& play, UnitIndex actor, const Action& action);

inline Cause cause_of(const Catalog& catalog, UnitIndex actor, const Action& action) {
  return {actor, action.target, action.cell, origin_of(catalog.abilities[action.ability]), action.ability};
}

// The blow that a surviving defender would strike back at a melee attacker standing on `from`.
class Counterattack {
 public:
  static std::optional<Counterattack> against(const Battle& battle, UnitIndex attacker, Cell from, UnitIndex defender);

  [[nodiscard]] uint32_t damage(const Battle& battle) const;
  void strike(Play& play);

 private:
  explicit Counterattack(Cause cause) : cause_(cause) {}

  Cause cause_;
};

}  // namespace sandtable
