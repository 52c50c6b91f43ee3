#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// Who is doing something to whom, and with what.
struct Cause {
  UnitIndex actor = kNobody;
  UnitIndex target = kNobody;
  Cell centre;  // of areas
  Origin origin = Origin::kMelee;
  uint16_t source = 0;
  uint32_t dealt = 0;  // HP that it has removed so far

  [[nodiscard]] bool blow() const { return origin <= Origin::kCounterattack; }

  [[nodiscard]] Event event(EventKind kind, UnitIndex recipient) const {
    return {.kind = kind, .origin = origin, .source = source, .actor = actor, .target = recipient};
  }
};

inline Origin origin_of(const Ability& ability) {
  if (ability.attack) return ability.attack->melee ? Origin::kMelee : Origin::kShot;
  return ability.spell ? Origin::kSpell : Origin::kSkill;
}

// The rules, the preview and the controllers all take their numbers from these two. A `witness` hears each factor.
uint32_t amount_of(const Battle& battle, const Cause& cause, const Amount& amount, UnitIndex recipient,
                   const Play* witness = nullptr);
uint32_t damage_of(const Battle& battle, const Cause& cause, const Damage& damage, UnitIndex victim,
                   uint32_t spread_percent = 100, const Play* witness = nullptr);

}  // namespace sandtable
