#include "core/rules/squad_combat.hpp"

#include "core/rules/combat.hpp"
#include "core/rules/wounds.hpp"
#include "core/space/footing.hpp"
#include "core/space/sight.hpp"

namespace sandtable {
namespace {

// A squad about to strike another.
struct Striker {
  UnitIndex squad;
  uint32_t count;
  Cell cell;
};

[[gnu::always_inline]] inline uint32_t casualties(const Strike& strike, uint32_t defenders) {
  if (!strike.pierces) return 0;
  const Wide damage = strike.damage();
  if (damage >= uint64_t{strike.defence} * defenders) return defenders;
  return static_cast<uint32_t>((2 * static_cast<uint64_t>(damage) + strike.defence) / (2 * uint64_t{strike.defence}));
}

[[gnu::always_inline]] inline Strike strike_of(const Rules& rules, const Force& striker, Weapon weapon,
                                               const Force& victim, Side side) {
  const Stat lethality = lethality_of(weapon);
  const Stat front = weapon == Weapon::kMelee ? Stat::kNearFront : Stat::kFarFront;
  Strike strike{.count = striker.count,
                .frequency = striker.arms[lethality + 1],
                .lethality = striker.arms[lethality],
                .defence = victim.arms[front + std::to_underlying(side)],
                .weapon = weapon,
                .side = side};
  strike.pierces = pierces(rules, strike.lethality, strike.defence);
  strike.killed = casualties(strike, victim.count);
  return strike;
}

[[gnu::noinline]] Strike strike_with_traits(const Battle& battle, const Striker& striker, Weapon weapon,
                                            UnitIndex victim, Side side, Placing planned, const Witness& witness = {}) {
  const uint32_t defenders = battle.units[victim].hp();
  Strike strike = strike_between(battle.rules, {*Arms(battle, striker.squad, victim, planned), striker.count}, weapon,
                                 {*Arms(battle, victim, striker.squad, planned), defenders}, side);
  strike.changed = strike_damage_from(battle, {.actor = striker.squad, .target = victim, .planned = planned},
                                      strike.bare_damage(), witness);
  strike.killed = casualties(strike, defenders);
  return strike;
}

// Of the weapons that reach; `strike_with(weapon)` works one out.
template <typename StrikeWith>
[[gnu::always_inline]] inline std::optional<Strike> deadliest(const Battle& battle, const Striker& striker,
                                                              const SquadArms& arms, UnitIndex victim, Cell at,
                                                              StrikeWith strike_with) {
  const Unit& squad = battle.units[striker.squad];
  if (at == striker.cell && (!battle.influence.flyers || on_one_level(squad, battle.units[victim]))) {
    if (reach_of(arms, Weapon::kMelee) < 0) return std::nullopt;
    return strike_with(Weapon::kMelee);
  }
  const int away = remoteness(battle.rules.metric(), at - striker.cell);
  std::optional<Strike> best;
  for (const Weapon weapon : {Weapon::kShoot, Weapon::kThrow}) {
    if (away > remoteness_of_range(battle.rules.metric(), reach_of(arms, weapon))) continue;
    const Strike strike = strike_with(weapon);
    if (!best || strike.killed > best->killed) best = strike;
  }
  if (best && (blockers_in(battle, striker.cell, squad) != 0 ||
               screen_between(battle, striker.squad, striker.cell, victim, at))) {
    best.reset();
  }
  if (at == striker.cell && squad.travel == Travel::kFly && reach_of(arms, Weapon::kMelee) == 0) [[unlikely]] {
    const Strike swoop = strike_with(Weapon::kMelee);
    if (!best || swoop.killed >= best->killed) best = swoop;
  }
  return best;
}

[[gnu::noinline]] std::optional<Strike> best_strike_with_traits(const Battle& battle, Striker striker, UnitIndex victim,
                                                                Cell at, Side side, Placing planned) {
  return deadliest(battle, striker, *Arms(battle, striker.squad, victim, planned), victim, at,
                   [&](Weapon weapon) { return strike_with_traits(battle, striker, weapon, victim, side, planned); });
}

// Most strikes that a controller weighs are out of reach, so the side is worked out last.
template <typename SideStruck>
[[gnu::always_inline]] inline std::optional<Strike> best_strike(const Battle& battle, const Striker& striker,
                                                                UnitIndex victim, Cell at, SideStruck side,
                                                                Placing planned) {
  if (!traitless(battle, striker.squad) || !traitless(battle, victim)) [[unlikely]]
    return best_strike_with_traits(battle, striker, victim, at, side(), planned);
  const SquadArms& arms = battle.arms[striker.squad];
  return deadliest(battle, striker, arms, victim, at, [&] [[gnu::always_inline]] (Weapon weapon) {
    return strike_of(battle.rules, {arms, striker.count}, weapon, {battle.arms[victim], battle.units[victim].hp()},
                     side());
  });
}

[[gnu::noinline]] std::optional<Strike> any_attack_from(const Battle& battle, const Stance& attacker,
                                                        UnitIndex defender) {
  const Unit& target = battle.units[defender];
  return best_strike(battle, {attacker.squad, battle.units[attacker.squad].hp(), attacker.cell}, defender, target.cell,
                     [&] { return side_struck(attacker, target); }, {attacker.squad, attacker.cell});
}

[[gnu::noinline]] std::optional<Strike> any_answer_to(const Battle& battle, const Stance& attacker, UnitIndex defender,
                                                      uint32_t survivors) {
  if (!may_answer(battle, defender, attacker.squad)) return std::nullopt;
  const Striker striker{defender, survivors, battle.units[defender].cell};
  std::optional<Strike> answer = best_strike(battle, striker, attacker.squad, attacker.cell,
                                             [] { return Side::kFront; }, {attacker.squad, attacker.cell});
  if (answer) answer->answer = true;
  return answer;
}

// The commonest case of those two, in which there is one weapon to choose from and nothing changes it.
[[gnu::always_inline]] inline bool in_plain_melee(const Battle& battle, const Stance& attacker, UnitIndex defender) {
  return attacker.cell == battle.units[defender].cell && !battle.influence.flyers &&
         traitless(battle, attacker.squad) && traitless(battle, defender);
}

[[gnu::always_inline]] inline std::optional<Strike> melee_strike(const Battle& battle, UnitIndex striker,
                                                                 uint32_t count, UnitIndex victim, Side side) {
  if (reach_of(battle.arms[striker], Weapon::kMelee) < 0) return std::nullopt;
  return strike_of(battle.rules, {battle.arms[striker], count}, Weapon::kMelee,
                   {battle.arms[victim], battle.units[victim].hp()}, side);
}

[[gnu::noinline]] void roll_strike(Play& play, Strike& strike, uint32_t width, uint32_t defenders) {
  if (play.battle.format == Format::kOne) {
    strike.percent = static_cast<uint8_t>(100 + width);
    if (casualties(strike, defenders) != 0) play.note_change();
    strike.percent = static_cast<uint8_t>(play.dice.around_100(width));
    strike.killed = casualties(strike, defenders);
    return;
  }
  // Rounding a rolled damage to the nearest member would move the mean, so the roll scales the members.
  const uint32_t dead = casualties(strike, limits::kComputedStat);
  if (dead == 0) return;
  play.note_change();
  const Spread spread = roll_spread(play.dice, width, dead);
  strike.percent = spread.percent;
  strike.rounding = spread.rounding;
  strike.spreads_the_dead = true;
  strike.killed = static_cast<uint32_t>(std::min<uint64_t>(spread.of(dead), defenders));
}

[[gnu::noinline]] uint32_t deliver(Play& play, UnitIndex striker, UnitIndex victim, Strike strike) {
  Battle& battle = play.battle;
  if (const auto width = static_cast<uint32_t>(battle.rules[Rule::kDamageSpread]); width != 0) {
    roll_strike(play, strike, width, battle.units[victim].hp());
  }
  Event event{.kind = EventKind::kSquadStruck, .actor = striker, .target = victim, .strike = strike};
  return take_losses(play, event, strike.killed);
}

[[gnu::noinline]] void land_weapon(Play& play, UnitIndex striker, UnitIndex victim, const Strike& strike) {
  Cause cause =
      cause_of(play.catalog, striker, {play.catalog.ability_of(strike.weapon), victim, play.battle.units[victim].cell});
  if (strike.answer) cause.origin = Origin::kCounterattack;
  land_blow(play, cause, play.catalog.abilities[cause.source].effects);
}

[[gnu::always_inline]] inline void use_weapon(Play& play, UnitIndex striker, UnitIndex victim, const Strike& strike) {
  if (strike.weapon == Weapon::kThrow) {
    --play.battle.arms[striker][Stat::kAmmo];
    play.note_change();
  }
  // The short cut knows no spread, so there is nothing to roll.
  if (!nobody_reacts(play.battle, striker, victim)) {
    land_weapon(play, striker, victim, strike);
  } else if (play.sink == nullptr) {
    take_losses(play, victim, strike.killed);
  } else {
    deliver(play, striker, victim, strike);
  }
}

void turn_toward(Play& play, UnitIndex squad, Cell offset) {
  const Direction direction = direction_of(offset);
  if (play.battle.units[squad].facing == direction) return;
  play.battle.units[squad].facing = direction;
  play.note_change();
  play.emit({.kind = EventKind::kFaced, .actor = squad, .amount = std::to_underlying(direction)});
}

// Its own cell if it has no route.
[[gnu::noinline]] Stance after_move_over_ground(const Battle& battle, UnitIndex squad, Cell goal) {
  const Unit& unit = battle.units[squad];
  const std::vector<Cell> route = Footing(battle, unit).route(unit.cell, goal, pace_of(battle, squad));
  if (route.empty()) return stance_of(battle, squad);
  size_t end = 1;
  while (end + 1 < route.size() && blockers_in(battle, route[end], unit) == 0) ++end;
  return {squad, route[end], direction_of(route[end] - route[end - 1]), true};
}

}  // namespace

uint32_t count_blockers(const Battle& battle, Cell cell, const Unit& squad) {
  uint32_t count = 0;
  if (battle.rivals(cell, squad.team).count == 0) return count;
  for (UnitIndex index = battle.board.occupant(cell); index != kNobody && count < 2;
       index = battle.stacks.below(index)) {
    const Unit& other = battle.units[index];
    count += other.alive() && other.team != squad.team && on_one_level(squad, other) ? 1 : 0;
  }
  return count;
}

void Arms::modify(const Scene& scene) {
  SquadArms& arms = modified_.emplace();
  SquadArms::for_each_stat([&](Stat stat) { arms[stat] = stat_in(scene, stat); });
}

Stance after_move(const Battle& battle, UnitIndex squad, Cell goal) {
  const Unit& unit = battle.units[squad];
  if (battle.ground.painted() && !Footing(battle, unit).plain_between(unit.cell, goal)) [[unlikely]]
    return after_move_over_ground(battle, squad, goal);
  Cell at = unit.cell;
  Cell step;
  const Gait gait = battle.rules.diagonal_steps() ? Gait{} : gait_of(battle, unit.team);
  do {
    step = gait.toward(goal - at);
    at = at + step;
  } while (at != goal && blockers_in(battle, at, unit) == 0);
  return {squad, at, direction_of_step(step), true};
}

Strike strike_between(const Rules& rules, const Force& striker, Weapon weapon, const Force& victim, Side side) {
  return strike_of(rules, striker, weapon, victim, side);
}

std::optional<Strike> attack_from(const Battle& battle, const Stance& attacker, UnitIndex defender) {
  const Unit& target = battle.units[defender];
  if (!in_plain_melee(battle, attacker, defender)) return any_attack_from(battle, attacker, defender);
  return melee_strike(battle, attacker.squad, battle.units[attacker.squad].hp(), defender,
                      side_struck(attacker, target));
}

std::optional<Strike> answer_to(const Battle& battle, const Stance& attacker, UnitIndex defender, uint32_t survivors) {
  if (survivors == 0) return std::nullopt;
  if (!in_plain_melee(battle, attacker, defender)) return any_answer_to(battle, attacker, defender, survivors);
  if (battle.units[defender].team == battle.units[attacker.squad].team) return std::nullopt;
  std::optional<Strike> answer = melee_strike(battle, defender, survivors, attacker.squad, Side::kFront);
  if (answer) answer->answer = true;
  return answer;
}

uint32_t deliver_strike(Play& play, const Cause& cause, Weapon weapon) {
  const Battle& battle = play.battle;
  const Unit& victim = battle.units[cause.target];
  const Stance stance = stance_of(battle, cause.actor);
  const bool answer = cause.origin == Origin::kCounterattack;
  const Side side = answer ? Side::kFront : side_struck(stance, victim);
  Strike strike = strike_with_traits(battle, {cause.actor, battle.units[cause.actor].hp(), stance.cell}, weapon,
                                     cause.target, side, {}, {play, cause.actor, cause.target});
  strike.answer = answer;
  return deliver(play, cause.actor, cause.target, strike);
}

void squad_attack(Play& play, UnitIndex attacker, UnitIndex defender) {
  Battle& battle = play.battle;
  const Stance stance = stance_of(battle, attacker);
  const Cell at = battle.units[defender].cell;
  const Cell origin = origin_of_attack(stance, at);
  const bool melee = stance.cell == at;
  const std::optional<Strike> strike = attack_from(battle, stance, defender);
  battle.activity.attack = battle.now();
  if (!melee) turn_toward(play, attacker, at - stance.cell);
  if (strike) use_weapon(play, attacker, defender, *strike);
  // A trigger may have summoned somebody, and so moved the records.
  const Unit& target = battle.units[defender];
  if (!target.alive() || !battle.units[attacker].alive()) return;
  const uint32_t attackers_beside = melee && on_one_level(target, battle.units[attacker]) ? 1 : 0;
  if (origin != Cell{} && blockers_in(battle, target.cell, target) == attackers_beside)
    turn_toward(play, defender, origin);
  if (const std::optional<Strike> answer = answer_to(battle, stance_of(battle, attacker), defender, target.hp())) {
    use_weapon(play, defender, attacker, *answer);
  }
}

}  // namespace sandtable
