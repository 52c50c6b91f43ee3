#include "core/rules/states.hpp"

#include "core/rules/traits.hpp"

namespace sandtable {
namespace {

void note_senses(Influence& influence, const Trait& trait) {
  for (const Trigger& trigger : trait.triggers)
    influence.sense_radius = std::max(influence.sense_radius, trigger.radius);
}

// Its share of the new maximum, rounded up so that nobody dies of it. From format 2 the rounding is remembered and
// taken off the next time, so that no series of changes heals.
uint32_t resized_hp(Battle& battle, UnitIndex unit, uint64_t old_maximum, uint64_t maximum) {
  const uint64_t hp = battle.units[unit].hp();
  if (battle.format == Format::kOne || maximum == old_maximum)
    return static_cast<uint32_t>((hp * maximum + old_maximum - 1) / old_maximum);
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

template <typename Change>
void States::resizing(Event event, Change change) {
  const uint64_t old_maximum = stat_of(battle_, unit_, Stat::kMaxHp);
  event.before = battle_.units[unit_].hp();
  change();
  refresh_hooks(battle_, unit_);
  event.after = resized_hp(battle_, unit_, old_maximum, stat_of(battle_, unit_, Stat::kMaxHp));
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
