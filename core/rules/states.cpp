#include "core/rules/states.hpp"

#include "core/rules/traits.hpp"

namespace sandtable {
namespace {

void note_senses(Influence& influence, const Trait& trait) {
  for (const Trigger& trigger : trait.triggers) {
    influence.sense_radius = std::max(influence.sense_radius, trigger.radius);
    influence.rough |= trigger.moment == Hook::kOnEnter;
  }
}

// It keeps its way of travel for as long as it is on ground that the new one cannot enter.
void settle_travel(Battle& battle, UnitIndex index) {
  Unit& unit = battle.units[index];
  Travel wanted = unit.own_travel;
  battle.states.for_each(
      index, [&](const State& state) { wanted = battle.catalog->traits[state.trait].travel.value_or(wanted); });
  if (battle.ground.bears(unit.cell, wanted)) unit.travel = wanted;
  const bool flying = unit.travel == Travel::kFly;
  unit.on_terrain = !flying && battle.catalog->terrains[battle.ground.at(unit.cell)].trait != kNoTrait;
  battle.influence.flyers |= flying;
  battle.influence.rough |= flying;
}

// Its share of the new maximum, rounded up so that nobody dies of it. From format 2 the rounding is remembered and
// taken off the next time, so that no series of changes heals.
uint32_t resized_hp(Battle& battle, UnitIndex unit, uint64_t old_maximum, uint64_t maximum, bool exactly) {
  const uint64_t hp = battle.units[unit].hp();
  if (!exactly || maximum == old_maximum) return static_cast<uint32_t>((hp * maximum + old_maximum - 1) / old_maximum);
  const uint64_t exact = (hp << 32) - battle.cold.get(unit, Columns::kHpShortfall);
  const uint64_t resized = std::max<uint64_t>(static_cast<uint64_t>(Wide{exact} * maximum / old_maximum), 1);
  const uint64_t whole = ((resized - 1) >> 32) + 1;
  battle.cold.set(unit, Columns::kHpShortfall, static_cast<uint32_t>((whole << 32) - resized));
  return static_cast<uint32_t>(whole);
}

}  // namespace

void refresh_hooks(Battle& battle, UnitIndex unit) {
  Hooks hooks;
  Influence& influence = battle.influence;
  settle_travel(battle, unit);
  battle.muster.note(unit);
  battle.listings.note(unit);
  for_each_own_trait(battle, unit, [&](TraitIndex index) {
    const Trait& trait = battle.catalog->traits[index];
    hooks.add(trait.hooks);
    note_senses(influence, trait);
    for (const Aura& aura : trait.auras) {
      const Trait& lent = battle.catalog->traits[aura.status];
      influence.aura_radius = std::max(influence.aura_radius, aura.recipients.radius);
      influence.of_auras.add(lent.hooks);
      note_senses(influence, lent);
    }
  });
  battle.units[unit].hooks = hooks;
}

void clamp_pools(Battle& battle, UnitIndex unit) {
  for (const Stat pool : {Stat::kHp, Stat::kMana}) {
    if (const uint32_t most = stat_of(battle, unit, pool + 1); battle.base_stat(unit, pool) > most)
      battle.set_stat(unit, pool, most);
  }
}

Standing standing_of(const Battle& battle, UnitIndex unit) {
  const Unit& standing = battle.units[unit];
  return {stat_of(battle, unit, Stat::kMaxHp),
          standing.on_terrain ? battle.catalog->terrains[battle.ground.at(standing.cell)].trait : kNoTrait};
}

void States::take_new_ground(const Standing& before) {
  refresh_hooks(battle_, unit_);
  if (!battle_.units[unit_].alive()) return;
  if (const Standing now = standing_of(battle_, unit_); now.max_hp != before.max_hp) {
    const bool gains = now.clauses != kNoTrait;
    resize({.kind = gains ? EventKind::kStateGained : EventKind::kStateLost,
            .target = unit_,
            .amount = gains ? now.clauses : before.clauses},
           before.max_hp, true);
  } else if (battle_.catalog->modifies(Stat::kMaxMana)) {
    clamp_pools(battle_, unit_);
  }
}

template <typename Change>
void States::resizing(Event event, Change change) {
  const uint32_t old_maximum = stat_of(battle_, unit_, Stat::kMaxHp);
  change();
  refresh_hooks(battle_, unit_);
  resize(event, old_maximum, battle_.format != Format::kOne);
}

void States::resize(Event event, uint32_t old_maximum, bool exactly) {
  event.before = battle_.units[unit_].hp();
  event.after = resized_hp(battle_, unit_, old_maximum, stat_of(battle_, unit_, Stat::kMaxHp), exactly);
  battle_.set_hp(unit_, event.after);
  clamp_pools(battle_, unit_);
  const TeamIndex team = battle_.units[unit_].team;
  if (event.after > event.before) battle_.teams.gain_strength(team, event.after - event.before);
  if (event.after < event.before) battle_.teams.lose_strength(team, event.before - event.after);
  play_.note_change();
  play_.emit(event);
}

void States::give(TraitIndex trait, UnitIndex giver) {
  const Trait& given = play_.catalog.traits[trait];
  const State fresh{trait, given.turns != 0 ? given.turns : State::kForGood, given.credits_giver ? giver : kNobody};
  const Event event{.kind = EventKind::kStateGained, .actor = giver, .target = unit_, .amount = trait};
  if (held(battle_, unit_, trait)) {
    if (given.turns == 0) return;
    resizing(event, [&] {
      battle_.states.update(unit_, [&](State& state) { state = state.trait == trait ? fresh : state; });
    });
    return;
  }
  if (given.kind == DefinitionKind::kForm || given.kind == DefinitionKind::kMount) remove_kind(given.kind);
  resizing(event, [&] { battle_.states.append(unit_, fresh); });
}

void States::cool_down(TraitIndex cooling, uint32_t turns) {
  battle_.states.append(unit_, {cooling, turns});
  battle_.units[unit_].hooks.add(Hook::kTimer);
  play_.note_change();
}

void States::remove(TraitIndex trait) {
  if (!held(battle_, unit_, trait)) return;
  const auto erase = [&] { battle_.states.erase_if(unit_, [&](const State& state) { return state.trait == trait; }); };
  if (play_.catalog.traits[trait].cooldown()) {
    erase();
    refresh_hooks(battle_, unit_);
    play_.note_change();
  } else {
    resizing({.kind = EventKind::kStateLost, .target = unit_, .amount = trait}, erase);
  }
}

void States::remove_kind(DefinitionKind kind) { remove(state_of_kind(battle_, unit_, kind)); }

void States::count_turn() {
  battle_.states.update(unit_, [&](State& state) {
    if (state.turns_left == State::kForGood || state.turns_left == 0) return;
    --state.turns_left;
    play_.note_change();
  });
}

void States::drop_expired() {
  while (const State* spent = battle_.states.find(unit_, [](const State& state) { return state.turns_left == 0; })) {
    remove(spent->trait);
  }
}

}  // namespace sandtable
