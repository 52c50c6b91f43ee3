#include "core/ai/strategist_forces.hpp"

#include <algorithm>
#include <ranges>

#include "core/ai/estimates.hpp"
#include "core/ai/yield.hpp"
#include "core/rules/combat.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/squad_combat.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

constexpr size_t kMostProfiles = 64;
constexpr int kLongestStride = 8;
constexpr int kLongestShot = 32;

Ring within_sketch(Ring ring) { return {ring.min, std::min(ring.max, kLongestShot)}; }

void add_weapons(const Battle& battle, UnitIndex squad, Profile& profile) {
  const Arms arms(battle, squad);
  profile.arm_count = 3;
  for (const Weapon weapon : {Weapon::kMelee, Weapon::kThrow, Weapon::kShoot}) {
    const bool melee = weapon == Weapon::kMelee;
    const int reach = reach_of(*arms, weapon);
    const float price = weapon == Weapon::kThrow ? 1 : 0;
    profile.arms[std::to_underlying(weapon)] = {.ring = within_sketch({melee ? 0 : 1, reach}),
                                                .price = reach < 0 ? std::numeric_limits<float>::max() : price,
                                                .attack = true,
                                                .melee = melee};
  }
}

void add_abilities(const Battle& battle, UnitIndex unit, Profile& profile) {
  for (const AbilityIndex index : battle.catalog->types[battle.units[unit].type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    const Effect& effect = ability.main_effect();
    const bool tells = effect.kind == EffectKind::kDamage || effect.kind == EffectKind::kKill ||
                       effect.kind == EffectKind::kHeal || ability.attack ||
                       (effect.kind == EffectKind::kGive && ability.aim == Aim::kEnemy);
    if (!tells || profile.arm_count == Profile::kMostArms) continue;
    const Ring ring = ability.aim == Aim::kSelf ? Ring{0, effect.recipients.radius} : ring_of(battle, unit, ability);
    profile.arms[profile.arm_count++] = {
        .ring = within_sketch(ring),
        .price = static_cast<float>(SpellBook(battle, unit).price_of(ability)),
        .ability = index,
        .aids = ability.aim == Aim::kAlly || (ability.aim != Aim::kEnemy && effect.kind == EffectKind::kHeal),
        .engaged = ability.engaged,
        .attack = ability.attack.has_value(),
        .melee = ability.melee(),
        .rests = ability.cooling != kNoTrait};
  }
}

Profile profile_from(const Battle& battle, UnitIndex unit) {
  Profile profile;
  battle.squads() ? add_weapons(battle, unit, profile) : add_abilities(battle, unit, profile);
  profile.pace = std::min(pace_of(battle, unit), kLongestStride);
  profile.reach = as_range(stat_of(battle, unit, Stat::kReach));
  profile.most_hp = static_cast<float>(stat_of(battle, unit, Stat::kMaxHp));
  return profile;
}

// Where the actor would stand to strike from as far off as it can.
Cause cause_at_range(const Battle& battle, const Piece& actor, const Arm& arm, const Piece& target) {
  const auto pulled_in = [&](int offset) { return std::clamp(offset, -arm.ring.max, arm.ring.max); };
  const Cell offset = actor.cell - target.cell;
  Cause cause = cause_of(*battle.catalog, actor.unit, {arm.ability, target.unit, target.cell});
  cause.planned = {actor.unit, target.cell + cell_at(pulled_in(offset.x), pulled_in(offset.y))};
  return cause;
}

void match_squads(const Battle& battle, UnitIndex actor, UnitIndex target, Matchup& matchup) {
  const Arms ours(battle, actor, target);
  const Arms theirs(battle, target, actor);
  const uint32_t count = battle.units[actor].hp();
  const bool plain = traitless(battle, actor) && traitless(battle, target);
  for (size_t i = 0; i < matchup.harm.size(); ++i) {
    const auto weapon = static_cast<Weapon>(i / 3);
    if (reach_of(*ours, weapon) < 0 || (weapon == Weapon::kMelee && flies(battle, target) && !flies(battle, actor)))
      continue;
    Strike strike = strike_between(battle.rules, {*ours, count}, weapon, {*theirs, 1}, static_cast<Side>(i % 3));
    if (!strike.pierces) continue;
    if (!plain) strike.changed = strike_damage_from(battle, {.actor = actor, .target = target}, strike.bare_damage());
    const float each = strike.changed == Strike::kUnchanged
                           ? static_cast<float>(strike.lethality) * static_cast<float>(strike.frequency)
                           : static_cast<float>(strike.changed) / static_cast<float>(count);
    matchup.harm[i] = each / static_cast<float>(strike.defence);
  }
}

// For how many turns one of its statuses stuns it. One that is passive sleeps for good, but is worth no less.
uint8_t turns_asleep(const Battle& battle, UnitIndex unit) {
  if (battle.teams.controller(battle.units[unit].team) == Controller::kPassive) return 255;
  if (!has_quirk(battle, unit, Quirk::kCannotAct)) return 0;
  const TraitIndex stun = trait_with(battle, unit, Quirk::kCannotAct);
  const State* state = battle.states.find(unit, [&](const State& any) { return any.trait == stun; });
  return static_cast<uint8_t>(std::min(state == nullptr ? State::kForGood : state->turns_left, 255U));
}

uint8_t arms_at_rest(const Battle& battle, UnitIndex unit, const Profile& profile) {
  uint8_t resting = 0;
  for (size_t arm = 0; arm < profile.arm_count; ++arm) {
    if (!profile.arms[arm].rests) continue;
    const State* cooling = SpellBook(battle, unit).cooling(battle.catalog->abilities[profile.arms[arm].ability]);
    if (cooling != nullptr && cooling->turns_left != 0) resting |= 1U << arm;
  }
  return resting;
}

}  // namespace

Forces::Forces(const Battle& battle, TeamIndex team)
    : team_(team),
      squads_(battle.squads()),
      capacity_(std::min(kMostProfiles, battle.units.size() * (battle.ground.painted() ? 4 : 2) + 8)),
      matchups_(capacity_ * capacity_) {
  known_.reserve(capacity_);
  Position position;
  read(battle, position);
}

std::optional<uint8_t> Forces::profile_of(const Battle& battle, UnitIndex unit, bool in_detail) {
  const auto stir = [](uint64_t& digest, uint64_t number) { digest = (digest + number + 1) * 0x9e3779b97f4a7c15; };
  const Unit& record = battle.units[unit];
  uint64_t lasting = record.type + (uint64_t{record.team} << 16);
  uint64_t passing = battle.ground.painted() ? terrain_at(battle, record.cell).trait : 0;
  stir(lasting, uint64_t{record.stats[Stat::kStrength]} << 32 | record.stats[Stat::kAgility]);
  stir(lasting, uint64_t{record.stats[Stat::kRange]} << 32 | record.stats[Stat::kSpeed]);
  for (const uint32_t number : battle.cold.row(unit) | std::views::drop(Columns::of(own_stat(0))))
    stir(lasting, number);
  battle.states.for_each(unit, [&](const State& state) {
    if (state.turns_left == State::kForGood) {
      stir(lasting, state.trait);
    } else if (!battle.catalog->traits[state.trait].cooldown()) {
      stir(passing, state.trait);
    }
  });
  const auto fits = [&](const Known& known) {
    return known.unit == unit && known.lasting == lasting && (known.passing == passing || !in_detail);
  };
  const bool started = unit < firsts_.size();
  if (started && fits(known_[firsts_[unit]])) return firsts_[unit];
  if (const auto found = std::ranges::find_if(known_, fits); found != known_.end()) return found - known_.begin();
  if (known_.size() == capacity_) return started ? std::optional(firsts_[unit]) : std::nullopt;

  Known fresh{profile_from(battle, unit), unit, lasting, passing, 0, static_cast<float>(drift_of(battle, unit))};
  const Controller who = battle.teams.controller(record.team);
  if (who < Controller::kGreedy) fresh.profile.pace = 0;
  // What wears off changes the next turns, but not what the unit is worth after them.
  if (started && known_[firsts_[unit]].lasting == lasting) {
    const Profile& first = known_[firsts_[unit]].profile;
    fresh.profile.free_power = first.free_power;
    fresh.profile.paid_power = first.paid_power;
    fresh.profile.power_of_mana = first.power_of_mana;
    fresh.profile.toughness = first.toughness;
    fresh.profile.promise = first.promise;
    fresh.weighed = fresh.foreseen = true;
  }
  known_.push_back(fresh);
  return known_.size() - 1;
}

void Forces::read(const Battle& battle, Position& position, bool in_detail) {
  const bool first_reading = firsts_.empty();
  std::vector<uint8_t> firsts(first_reading ? battle.units.size() : 0);
  uint64_t present = 0;
  position.counts = {};
  battle.for_each_living([&](UnitIndex index) {
    const Unit& unit = battle.units[index];
    const size_t side = unit.team == team_ ? 0 : 1;
    if (position.counts[side] == Position::kMostOfASide || index > std::numeric_limits<uint8_t>::max()) return;
    const std::optional<uint8_t> number = profile_of(battle, index, in_detail);
    if (!number) return;
    if (first_reading) firsts[index] = *number;
    present |= uint64_t{1} << *number;
    const Known& known = known_[*number];
    const auto hp = static_cast<float>(unit.hp());
    Piece& piece = position.pieces[side][position.counts[side]++];
    piece = {.cell = unit.cell,
             .hp = std::clamp(hp + known.drift, hp / 16, std::max(hp, known.profile.most_hp)),
             .mana = static_cast<float>(battle.base_stat(index, squads_ ? Stat::kAmmo : Stat::kMana)),
             .pace = static_cast<int16_t>(known.profile.pace),
             .unit = static_cast<uint8_t>(index),
             .profile = *number,
             .asleep = turns_asleep(battle, index),
             .facing = unit.facing,
             .travel = unit.travel};
    piece.bulk = bulk_of(piece.hp);
    if (unit.hooks.has(Hook::kTimer)) piece.resting = arms_at_rest(battle, index, known.profile);
  });
  if (first_reading) firsts_ = std::move(firsts);
  appraise(battle, position, present);
}

// Works out whatever is not yet known of these profiles.
void Forces::appraise(const Battle& battle, Position& position, uint64_t present) {
  for (const size_t side : {0, 1}) {
    for (const Piece& actor : position.side(side)) {
      if ((present & ~known_[actor.profile].met) == 0) continue;
      for (const Piece& target : position.side(0)) match(battle, actor, target);
      for (const Piece& target : position.side(1)) match(battle, actor, target);
    }
  }
  for (const size_t side : {0, 1}) {
    for (Piece& piece : position.side(side)) {
      if (!std::exchange(known_[piece.profile].weighed, true))
        weigh(piece, position.side(1 - side), position.side(side));
      rearm(piece);
    }
  }
  for (size_t side = 0; side < 2 && !foreseeing_ && !squads_; ++side) {
    for (Piece& piece : position.side(side)) {
      if (std::exchange(known_[piece.profile].foreseen, true)) continue;
      foresee(battle, piece);
      rearm(piece);
    }
  }
}

void Forces::rearm(Piece& piece) const {
  const Profile& kind = profile(piece);
  piece.weight = kind.weight(piece.mana);
  int range = 0;
  for (const Arm& arm : std::span(kind.arms).first(kind.arm_count)) {
    if (!arm.aids && arm.price <= piece.mana) range = std::max(range, arm.ring.max);
  }
  piece.range = static_cast<int16_t>(range);
}

void Forces::match(const Battle& battle, const Piece& actor, const Piece& target) {
  Known& known = known_[actor.profile];
  if ((std::exchange(known.met, known.met | uint64_t{1} << target.profile) >> target.profile & 1) != 0) return;
  Matchup& matchup = matchups_[actor.profile * capacity_ + target.profile];
  const bool allied = (battle.units[actor.unit].team == team_) == (battle.units[target.unit].team == team_);
  if (squads_) {
    if (!allied) match_squads(battle, actor.unit, target.unit, matchup);
    return;
  }
  for (size_t i = 0; i < known.profile.arm_count; ++i) {
    const Arm& arm = known.profile.arms[i];
    const Ability& ability = battle.catalog->abilities[arm.ability];
    if (arm.aids != allied || !suits(battle, actor.unit, ability, target.unit)) continue;
    const Yield yield = yield_of(battle, cause_at_range(battle, actor, arm, target), ability);
    matchup.harm[i] = static_cast<float>(yield.harm);
    if (yield.harm > 0 && arm.attack) matchup.leech = static_cast<float>(yield.regained / yield.harm);
  }
  if (!allied) {
    matchup.counter = static_cast<float>(counter_of(battle, cause_at_range(battle, target, {.ring = {1, 1}}, actor)));
  }
}

}  // namespace sandtable
