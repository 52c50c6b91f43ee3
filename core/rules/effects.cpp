#include "core/rules/effects.hpp"

#include <algorithm>

#include "core/rules/death_observer.hpp"
#include "core/rules/forecast.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/pushing.hpp"
#include "core/rules/rolls.hpp"
#include "core/rules/spawning.hpp"
#include "core/rules/squad_combat.hpp"
#include "core/rules/states.hpp"
#include "core/rules/triggers.hpp"
#include "core/rules/wounds.hpp"

namespace sandtable {
namespace {

bool is_health(Stat stat) { return stat == Stat::kHp || stat == Stat::kCount; }

uint32_t room_in(const Battle& battle, UnitIndex unit, Stat pool) {
  return stat_of(battle, unit, pool + 1) - battle.base_stat(unit, pool);
}

// What `set` really leaves in a stat.
uint32_t settable_value(const Battle& battle, UnitIndex unit, Stat stat, const Fraction& amount) {
  if (is_health(stat)) return std::min(amount.as_amount(), stat_of(battle, unit, Stat::kMaxHp));
  if (stat == Stat::kMana) return std::min(amount.as_amount(), stat_of(battle, unit, Stat::kMaxMana));
  return static_cast<uint32_t>(amount.within(least_value(stat), limits::kComputedStat));
}

// What an effect does to one living recipient.
class Landing {
 public:
  Landing(Play& play, Cause& cause, const Effect& effect, UnitIndex recipient)
      : play_(play),
        battle_(play.battle),
        cause_(cause),
        effect_(effect),
        recipient_(recipient),
        doer_(cause.doer(recipient)) {}

  void land() const {
    switch (effect_.kind) {
      case EffectKind::kDamage:
        wound(roll_damage(play_, cause_, effect_, recipient_));
        break;
      case EffectKind::kKill:
        wound(battle_.units[recipient_].hp());
        break;
      case EffectKind::kStrike:
        after_losses(deliver_strike(play_, cause_, effect_.weapon));
        break;
      case EffectKind::kHeal:
        restore(Stat::kHp);
        break;
      case EffectKind::kRecharge:
        restore(Stat::kMana);
        break;
      case EffectKind::kGive:
      case EffectKind::kCure:
      case EffectKind::kToggle:
        switch_state();
        break;
      case EffectKind::kTurn:
        change_type(play_, cause_, recipient_, *effect_.type);
        break;
      case EffectKind::kInfect:
        change_type(play_, cause_, recipient_, battle_.units[doer_].type);
        if (battle_.rules.on(Rule::kInfectionConverts)) convert(play_, cause_, recipient_);
        break;
      case EffectKind::kSummon:
        summon(play_, cause_, effect_);
        break;
      case EffectKind::kWatch:
        DeathObserver(play_).watch(doer_, recipient_);
        break;
      case EffectKind::kSet:
        set_stat();
        break;
      case EffectKind::kPush:
        push(play_, cause_, recipient_, amount());
        break;
      case EffectKind::kLet:
        break;
    }
  }

 private:
  [[nodiscard]] Fraction amount() const { return roll_amount(play_, cause_, effect_, recipient_); }

  void wound(uint32_t damage) const {
    Event event = cause_.event(EventKind::kDamaged, recipient_);
    event.amount = damage;
    after_losses(take_losses(play_, event, damage));
  }

  void after_losses(uint32_t removed) const {
    cause_.dealt = static_cast<uint32_t>(std::min(int64_t{cause_.dealt} + removed, limits::kComputedStat));
    const bool died = !battle_.units[recipient_].alive();
    if (cause_.blow() && recipient_ != doer_) fire(play_, Hook::kOnHit, doer_, recipient_, removed);
    if (died) {
      DeathObserver(play_).announce(recipient_, doer_, removed);
    } else if (recipient_ != doer_) {
      if (cause_.blow() && play_.catalog.abilities[cause_.source].melee())
        fire(play_, Hook::kOnStruck, recipient_, doer_, removed);
      if (removed != 0) fire(play_, Hook::kOnHurt, recipient_, doer_, removed);
    }
  }

  void restore(Stat pool) const {
    const uint32_t room = room_in(battle_, recipient_, pool);
    // A trigger that finds nothing to restore would only fill the log; a deliberate act is shown even when wasted.
    if (room == 0 && (cause_.origin == Origin::kTrigger || recipient_ != cause_.target)) return;
    const uint32_t offered = amount_from(battle_, cause_, amount(), recipient_, {play_, doer_, recipient_});
    if (pool == Stat::kHp && offered > room) battle_.cold.set(recipient_, Columns::kHpShortfall, 0);
    raise(pool, std::min(offered, room));
  }

  void raise(Stat pool, uint32_t by) const {
    Event event = cause_.event(pool == Stat::kHp ? EventKind::kHealed : EventKind::kRecharged, recipient_);
    event.amount = by;
    event.before = battle_.base_stat(recipient_, pool);
    event.after = event.before + by;
    battle_.set_stat(recipient_, pool, event.after);
    if (by != 0) play_.note_change();
    play_.emit(event);
    if (by != 0 && pool == Stat::kHp) battle_.teams.gain_strength(battle_.units[recipient_].team, by);
  }

  void switch_state() const {
    States states(play_, recipient_);
    const bool ends = effect_.kind == EffectKind::kCure ||
                      (effect_.kind == EffectKind::kToggle && States::held(battle_, recipient_, effect_.state));
    if (ends) {
      states.remove(effect_.state);
    } else {
      states.give(effect_.state, doer_);
    }
  }

  void set_stat() const {
    Event event = cause_.event(EventKind::kStatSet, recipient_);
    event.amount = std::to_underlying(effect_.stat);
    event.before = battle_.base_stat(recipient_, effect_.stat);
    event.after = settable_value(battle_, recipient_, effect_.stat, amount());
    if (event.after == event.before) return;
    if (!is_health(effect_.stat)) {
      battle_.set_stat(recipient_, effect_.stat, event.after);
      clamp_pools(battle_, recipient_);
      play_.note_change();
      if (!play_.catalog.key_of(effect_.stat).starts_with(kBookkeeping)) play_.emit(event);
    } else if (event.after < event.before) {
      wound(event.before - event.after);
    } else {
      raise(Stat::kHp, event.after - event.before);
    }
  }

  Play& play_;
  Battle& battle_;
  Cause& cause_;
  const Effect& effect_;
  UnitIndex recipient_;
  UnitIndex doer_;
};

void land(Play& play, Cause& cause, const Effect& effect, UnitIndex recipient, bool first_to_reach) {
  if (recipient == kNobody) return;
  // Summoning happens round the actor rather than to it, so the dying can do it.
  if (effect.kind != EffectKind::kSummon) {
    if (!play.battle.units[recipient].alive()) return;
    if (shrugs_off(play.battle, cause, recipient)) {
      if (first_to_reach) play.emit(cause.event(EventKind::kUnaffected, recipient));
      return;
    }
  }
  if (cause.sureness < 50 && effect.kind != EffectKind::kDamage) return;
  if (!effect.when.empty() && !roll_condition(play, cause, effect, recipient)) return;
  if (effect.chance == 100 || comes_off(play, cause, recipient, effect.chance))
    Landing(play, cause, effect, recipient).land();
}

[[gnu::noinline]] void resolve_after_lets(Play& play, Cause& cause, std::span<const Effect> effects);

void resolve_in_order(Play& play, Cause& cause, std::span<const Effect> effects) {
  std::optional<Recipients::Who> reached;
  for (const Effect& effect : effects) {
    if (effect.kind == EffectKind::kLet) {
      resolve_after_lets(play, cause, {&effect, effects.data() + effects.size()});
      return;
    }
    const Recipients::Who who = effect.recipients.who;
    const bool first_to_reach = std::exchange(reached, who) != who;
    if (!effect.recipients.area()) {
      land(play, cause, effect, who == Recipients::Who::kSelf ? cause.actor : cause.target, first_to_reach);
      continue;
    }
    for (const UnitIndex recipient : units_in(play.battle, cause, effect.recipients)) {
      land(play, cause, effect, recipient, first_to_reach);
      ++play.extra_work;
    }
  }
}

void resolve_after_lets(Play& play, Cause& cause, std::span<const Effect> effects) {
  const std::span<const Effect> lets = leading_lets(effects);
  const Distribution<LetValues> fallen = roll_lets(play, cause, lets);
  const Distribution<LetValues>* const before = std::exchange(cause.lets, &fallen);
  resolve_in_order(play, cause, effects.subspan(lets.size()));
  cause.lets = before;
}

// A round in which the dice could have changed something is no quiet one, however they fall.
[[gnu::noinline]] void note_luck(Play& play, const Cause& cause, std::span<const Effect> effects) {
  constexpr int64_t kWorkOfFormulas = 8;
  play.extra_work += kWorkOfFormulas;
  if (play.battle.activity.change == play.battle.now()) return;
  const auto rolls = [](const Effect& effect) {
    return effect.amount.depends(kOnDice) || effect.when.depends(kOnDice);
  };
  if (std::ranges::any_of(effects, rolls) && would_matter(play.battle, cause, effects)) play.note_change();
}

}  // namespace

bool changes_anything(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex unit,
                      const Fraction* amount) {
  const auto value = [&] { return amount != nullptr ? *amount : settled_amount(battle, cause, effect, unit); };
  switch (effect.kind) {
    case EffectKind::kDamage:
      return (amount != nullptr ? damage_from(battle, cause, *amount, effect.damage, unit)
                                : damage_of(battle, cause, effect, unit)) != 0;
    case EffectKind::kHeal:
      return room_in(battle, unit, Stat::kHp) != 0;
    case EffectKind::kRecharge:
      return room_in(battle, unit, Stat::kMana) != 0;
    case EffectKind::kGive:
      return !States::held(battle, unit, effect.state);
    case EffectKind::kCure:
      return States::held(battle, unit, effect.state);
    case EffectKind::kTurn:
    case EffectKind::kInfect:
      return battle.units[unit].type != effect.type.value_or(battle.units[cause.actor].type);
    case EffectKind::kSummon:
      return summons_left(battle, cause.actor, effect) != 0;
    case EffectKind::kWatch:
      return !battle.units[unit].watched;
    case EffectKind::kSet:
      return settable_value(battle, unit, effect.stat, value()) != battle.base_stat(unit, effect.stat);
    case EffectKind::kPush: {
      const Shove shove = shove_of(battle, cause, unit, value());
      return shove.to != battle.units[unit].cell ||
             (shove.obstacle != kNobody &&
              (may_have(battle, unit, Hook::kOnBump) || may_have(battle, shove.obstacle, Hook::kOnBump)));
    }
    default:
      return true;
  }
}

bool comes_off(Play& play, const Cause& cause, UnitIndex recipient, uint32_t chance) {
  if (chance != 0) play.note_change();
  play.explain(cause.actor, recipient, {.kind = Factor::Kind::kChance, .value = chance});
  if (play.dice.chance(chance)) return true;
  play.emit(cause.event(EventKind::kFailed, recipient));
  return false;
}

std::vector<UnitIndex> units_in(const Battle& battle, const Cause& cause, Recipients area) {
  std::vector<UnitIndex> units;
  for_each_within(battle, cause.centre, {0, area.radius}, [&](UnitIndex unit) {
    if (covers(battle, area.who, cause.actor, unit)) units.push_back(unit);
  });
  std::ranges::sort(units);
  return units;
}

void resolve(Play& play, Cause& cause, std::span<const Effect> effects) {
  if (play.catalog.uses(Feature::kFormulas)) note_luck(play, cause, effects);
  resolve_in_order(play, cause, effects);
}

}  // namespace sandtable
