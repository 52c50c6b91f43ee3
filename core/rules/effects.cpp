#include "core/rules/effects.hpp"

#include <algorithm>

#include "core/rules/death_observer.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/spawning.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/states.hpp"
#include "core/rules/triggers.hpp"
#include "core/rules/wounds.hpp"

namespace sandtable {
namespace {

// What each kind of effect does to one living recipient.
class Landing {
 public:
  Landing(Play& play, Cause& cause, UnitIndex recipient)
      : play_(play), battle_(play.battle), cause_(cause), recipient_(recipient) {}

  void operator()(const Damage& damage) const {
    const auto spread = static_cast<uint32_t>(battle_.rules[Rule::kDamageSpread]);
    uint32_t percent = 100;
    if (spread != 0) {
      const bool noted = battle_.activity.change == battle_.now();
      if (!noted && damage_of(battle_, cause_, damage, recipient_, 100 + spread) != 0) play_.note_change();
      percent = play_.dice.around_100(spread);
    }
    wound(damage_of(battle_, cause_, damage, recipient_, percent, &play_));
  }

  void operator()(const Kill& /*kill*/) const { wound(battle_.units[recipient_].hp()); }

  void operator()(const Heal& heal) const {
    const uint32_t restored = restore(Stat::kHp, EventKind::kHealed, heal.amount);
    if (restored != 0) battle_.teams.gain_strength(battle_.units[recipient_].team, restored);
  }

  void operator()(const Recharge& recharge) const { restore(Stat::kMana, EventKind::kRecharged, recharge.amount); }
  void operator()(const Give& give) const { States(play_, recipient_).give(give.state, cause_.actor); }
  void operator()(const Cure& cure) const { States(play_, recipient_).remove(cure.state); }

  void operator()(const Toggle& toggle) const {
    if (States::held(battle_, recipient_, toggle.state)) {
      (*this)(Cure{toggle.state});
    } else {
      (*this)(Give{toggle.state});
    }
  }

  void operator()(const Become& become) const {
    change_type(play_, cause_, recipient_, become.type.value_or(battle_.units[cause_.actor].type));
    if (!become.type && battle_.rules.on(Rule::kInfectionConverts)) convert(play_, cause_, recipient_);
  }

  void operator()(const Summon& call) const { summon(play_, cause_, call); }
  void operator()(const Watch& /*watch*/) const { DeathObserver(play_).watch(cause_.actor, recipient_); }

 private:
  void wound(uint32_t damage) const {
    Event event = cause_.event(EventKind::kDamaged, recipient_);
    event.amount = damage;
    const uint32_t removed = take_losses(play_, event, damage);
    cause_.dealt = static_cast<uint32_t>(std::min(int64_t{cause_.dealt} + removed, limits::kComputedStat));
    const UnitIndex actor = cause_.actor;
    const bool died = !battle_.units[recipient_].alive();
    if (cause_.blow() && recipient_ != actor) fire(play_, Hook::kOnHit, actor, recipient_, removed);
    if (died) {
      DeathObserver(play_).announce(recipient_, actor, removed);
    } else if (recipient_ != actor) {
      if (cause_.blow() && cause_.origin != Origin::kShot) fire(play_, Hook::kOnStruck, recipient_, actor, removed);
      if (removed != 0) fire(play_, Hook::kOnHurt, recipient_, actor, removed);
    }
  }

  uint32_t restore(Stat pool, EventKind kind, const Amount& amount) const {  // NOLINT(modernize-use-nodiscard)
    Event event = cause_.event(kind, recipient_);
    event.before = battle_.base_stat(recipient_, pool);
    const uint32_t room = stat_of(battle_, recipient_, pool + 1) - event.before;
    // A trigger that finds nothing to restore would only fill the log; a deliberate act is shown even when wasted.
    if (room == 0 && (cause_.origin == Origin::kTrigger || recipient_ != cause_.target)) return 0;
    event.amount = std::min(amount_of(battle_, cause_, amount, recipient_, &play_), room);
    event.after = battle_.units[recipient_].stats[pool] += event.amount;
    if (event.amount != 0) play_.note_change();
    play_.emit(event);
    return event.amount;
  }

  Play& play_;
  Battle& battle_;
  Cause& cause_;
  UnitIndex recipient_;
};

void land(Play& play, Cause& cause, const Effect& effect, UnitIndex recipient, bool first_to_reach) {
  if (recipient == kNobody) return;
  // Summoning happens round the actor rather than to it, so the dying can do it.
  if (!std::holds_alternative<Summon>(effect.what)) {
    if (!play.battle.units[recipient].alive()) return;
    if (cause.origin == Origin::kSpell && has_quirk(play.battle, recipient, Quirk::kIgnoresSpells)) {
      if (first_to_reach) play.emit(cause.event(EventKind::kUnaffected, recipient));
      return;
    }
  }
  if (effect.chance == 100 || comes_off(play, cause, recipient, effect.chance)) {
    std::visit(Landing(play, cause, recipient), effect.what);
  }
}

}  // namespace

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
  std::optional<Recipients::Who> reached;
  for (const Effect& effect : effects) {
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

}  // namespace sandtable
