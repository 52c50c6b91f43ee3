#pragma once

#include "core/rules/amounts.hpp"

namespace sandtable {

// A squad's weapons and defences as its traits make them, in dealing with `other`.
class Arms {
 public:
  Arms(const Battle& battle, UnitIndex squad, UnitIndex other = kNobody, Placing planned = {})
      : base_(battle.arms[squad]) {
    if (may_have(battle, squad, Hook::kStat)) [[unlikely]]
      modify({battle, squad, other, planned});
  }

  const SquadArms& operator*() const { return modified_ ? *modified_ : base_; }

 private:
  void modify(const Scene& scene);

  const SquadArms& base_;
  std::optional<SquadArms> modified_;
};

// Where a squad stands when it attacks, really or in a controller's plan.
struct Stance {
  UnitIndex squad = kNobody;
  Cell cell;
  Direction facing = Direction::kE;
  bool charging = false;
};

inline Stance stance_of(const Battle& battle, UnitIndex squad) {
  const Unit& unit = battle.units[squad];
  return {squad, unit.cell, unit.facing, unit.charging};
}

// A flying squad and one below it do not stop each other's moves, nor keep each other from shooting.
inline bool on_one_level(const Unit& one, const Unit& other) {
  return (one.travel == Travel::kFly) == (other.travel == Travel::kFly);
}

uint32_t count_blockers(const Battle& battle, Cell cell, const Unit& squad);
// The enemies on its own level that a squad would meet in a cell: 0, 1, or some greater number.
[[gnu::always_inline]] inline uint32_t blockers_in(const Battle& battle, Cell cell, const Unit& squad) {
  return battle.influence.flyers ? count_blockers(battle, cell, squad) : battle.rivals(cell, squad.team).count;
}

// Where a move toward `goal`, which is not its own cell, leaves the squad.
Stance after_move(const Battle& battle, UnitIndex squad, Cell goal);

// The side of a squad that an attack from this offset strikes.
inline Side side_struck(Point ahead, Point offset) {
  const int along = ahead.x * offset.x + ahead.y * offset.y;
  const int across = std::abs(ahead.x * offset.y - ahead.y * offset.x);
  if (along >= across) return Side::kFront;
  return -along >= across ? Side::kRear : Side::kFlank;
}

inline Side side_struck(Direction facing, Cell offset) {
  return side_struck(as_point(offset_of(facing)), as_point(offset));
}

// From the defender to where the attack comes from; zero for melee that is no charge.
inline Cell origin_of_attack(const Stance& attacker, Cell defender) {
  if (attacker.cell != defender) return attacker.cell - defender;
  return attacker.charging ? offset_of(turned(attacker.facing, 4)) : Cell{};
}

[[gnu::always_inline]] inline Side side_struck(const Stance& attacker, const Unit& defender) {
  if (attacker.cell == defender.cell && !attacker.charging) return Side::kFront;
  return side_struck(defender.facing, origin_of_attack(attacker, defender.cell));
}

// A weapon's frequency and range follow it.
constexpr Stat lethality_of(Weapon weapon) {
  return std::array{Stat::kMeleeLethality, Stat::kThrowLethality, Stat::kShootLethality}[std::to_underlying(weapon)];
}

// How far a weapon reaches: 0 for melee, and -1 if the squad lacks it or has nothing left to throw.
inline int reach_of(const SquadArms& arms, Weapon weapon) {
  const Stat lethality = lethality_of(weapon);
  if (arms[lethality] == 0 || arms[lethality + 1] == 0) return -1;
  if (weapon == Weapon::kThrow && arms[Stat::kAmmo] == 0) return -1;
  return weapon == Weapon::kMelee ? 0 : as_range(arms[lethality + 2]);
}

inline bool pierces(const Rules& rules, uint32_t lethality, uint32_t defence) {
  return defence <= uint64_t{lethality} * static_cast<uint64_t>(rules[Rule::kPierceLimit]);
}

// A squad's numbers, whether or not it is on the board.
struct Force {
  const SquadArms& arms;
  uint32_t count;
};

// What a weapon would do if it reached, before any roll.
Strike strike_between(const Rules& rules, const Force& striker, Weapon weapon, const Force& victim, Side side);

// Both are worked out before any roll, and are empty when no weapon reaches.
std::optional<Strike> attack_from(const Battle& battle, const Stance& attacker, UnitIndex defender);
std::optional<Strike> answer_to(const Battle& battle, const Stance& attacker, UnitIndex defender, uint32_t survivors);

// The effect of a weapon, which tells how many it killed.
uint32_t deliver_strike(Play& play, const Cause& cause, Weapon weapon);

// The strike, the turning and the answer.
void squad_attack(Play& play, UnitIndex attacker, UnitIndex defender);

}  // namespace sandtable
