#include "core/ai/worth.hpp"

#include "core/rules/combat.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/spawning.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/states.hpp"

namespace sandtable {
namespace {

constexpr int64_t kUsualBlow = 20;
constexpr int64_t kUsualSpell = 30;
constexpr int64_t kSmallFavour = 4;
constexpr int64_t kTurnsForeseen = 3;
constexpr int kDangerZone = 4;

int64_t gain_from(Change change, int64_t value) { return value * (int64_t{change.percent} - 100) / 100 + change.flat; }

int64_t stat_worth(const Battle& battle, UnitIndex bearer, const StatModifier& modifier) {
  const int64_t value = battle.base_stat(bearer, modifier.stat);
  const int64_t gain = std::clamp(gain_from(modifier.change, value), -value, limits::kComputedStat);
  if (modifier.stat == Stat::kMaxHp || modifier.stat == Stat::kMaxMana) return gain / 12;
  if (modifier.stat == Stat::kStrength || modifier.stat == Stat::kAgility) return value == 0 ? 0 : gain;
  return 2 * std::min<int64_t>(gain, 10);
}

int64_t trigger_worth(const Battle& battle, UnitIndex bearer, const Trigger& trigger) {
  const Cause cause{.actor = bearer, .origin = Origin::kTrigger};
  int64_t worth = 0;
  for (const Effect& effect : trigger.effects) {
    const bool own = effect.recipients.who == Recipients::Who::kSelf && trigger.moment == Hook::kOnTurn;
    const auto* damage = own ? std::get_if<Damage>(&effect.what) : nullptr;
    const auto* heal = own ? std::get_if<Heal>(&effect.what) : nullptr;
    if (damage != nullptr) {
      worth -= damage_of(battle, cause, *damage, bearer);
    } else {
      worth += heal != nullptr ? amount_of(battle, cause, heal->amount, bearer) / 2 : kSmallFavour;
    }
  }
  return worth;
}

// What having a status, form or mount is worth to its bearer.
int64_t trait_worth(const Battle& battle, UnitIndex bearer, const Trait& trait) {
  const int64_t threat = threat_of(battle, bearer);
  int64_t each_turn = kUsualBlow * trait.dodge / 100 + 2 * kSmallFavour * std::ssize(trait.auras);
  for (const StatModifier& modifier : trait.stats) each_turn += stat_worth(battle, bearer, modifier);
  for (const DamageModifier& modifier : trait.deals)
    each_turn += gain_from(modifier.change, threat) / (modifier.against == kNoTrait ? 1 : 2);
  for (const DamageModifier& modifier : trait.takes)
    each_turn -= gain_from(modifier.change, kUsualBlow) / (modifier.kind == DamageKind::kMagical ? 4 : 1);
  for (const SchoolModifier& modifier : trait.schools) each_turn += gain_from(modifier.change, kUsualSpell) / 2;
  for (const Trigger& trigger : trait.triggers) each_turn += trigger_worth(battle, bearer, trigger);
  for (const Quirk quirk : trait.quirks) {
    each_turn += quirk == Quirk::kCannotAct ? -threat : (quirk >= Quirk::kIgnoresSpells ? kSmallFavour : -kSmallFavour);
  }
  each_turn = std::clamp(each_turn, -limits::kComputedStat, limits::kComputedStat);
  return each_turn * (trait.turns == 0 ? kTurnsForeseen : std::min<int64_t>(trait.turns, kTurnsForeseen));
}

// The best melee blow and the best other harm that a type can do with these stats, and a little for each working trait.
template <typename StatOf>
int64_t firepower(const Catalog& catalog, const UnitType& type, StatOf stat) {
  std::array<int64_t, 2> best{};
  for (const AbilityIndex index : type.abilities) {
    const Ability& ability = catalog.abilities[index];
    const auto* damage = std::get_if<Damage>(&ability.effects[0].what);
    if (damage == nullptr || ability.mana > stat(Stat::kMana)) continue;
    const Amount& amount = damage->amount;
    const int64_t base = amount.basis == Amount::Basis::kOwnStat ? stat(amount.stat) : amount.fixed;
    int64_t& slot = best[origin_of(ability) == Origin::kMelee ? 0 : 1];
    slot = std::max(slot, std::min(base * amount.percent / 100, limits::kComputedStat));
  }
  const auto working =
      std::ranges::count_if(type.traits, [&](TraitIndex trait) { return catalog.traits[trait].hooks.any(); });
  return std::max(best[0], best[1]) + std::min(best[0], best[1]) / 2 + 2 * working;
}

// What each kind of effect gains for the actor's team when it lands on one unit.
struct Estimate {
  const Battle& battle;
  Cause& cause;
  const Outlook& outlook;
  UnitIndex unit;

  [[nodiscard]] bool allied() const { return battle.units[unit].team == battle.units[cause.actor].team; }

  // Harm to a friend counts for more than the same harm to an enemy.
  [[nodiscard]] int64_t good_for_it(int64_t worth) const {
    if (!allied()) return -worth;
    return worth < 0 ? worth * 3 / 2 : worth;
  }

  [[gnu::always_inline, nodiscard]] int64_t loss_of(uint32_t damage) const {
    const uint32_t hp = battle.units[unit].hp();
    cause.dealt = std::min(damage, hp);
    return good_for_it(damage < hp ? -int64_t{damage} : -(hp + 2 * threat_of(battle, unit) + kUsualBlow / 2));
  }

  int64_t operator()(const Damage& damage) const { return loss_of(damage_of(battle, cause, damage, unit)); }
  int64_t operator()(const Kill&) const { return loss_of(battle.units[unit].hp()); }

  int64_t operator()(const Heal& heal) const {
    const uint32_t wounds = stat_of(battle, unit, Stat::kMaxHp) - battle.units[unit].hp();
    return wounds == 0
               ? 0
               : good_for_it((int64_t{std::min(wounds, amount_of(battle, cause, heal.amount, unit))} * 3 + 3) / 4);
  }

  int64_t operator()(const Recharge& recharge) const {
    return good_for_it(
        std::min(SpellBook(battle, unit).room_for_mana(), amount_of(battle, cause, recharge.amount, unit)) / 2);
  }

  int64_t operator()(const Give& give) const {
    const Trait& trait = battle.catalog->traits[give.state];
    const bool too_early = allied() && trait.turns != 0 && king_steps(outlook.nearest_enemy - place()) > kDangerZone;
    return too_early || States::held(battle, unit, give.state) ? 0 : good_for_it(trait_worth(battle, unit, trait));
  }

  int64_t operator()(const Cure& cure) const {
    if (!States::held(battle, unit, cure.state)) return 0;
    return good_for_it(-trait_worth(battle, unit, battle.catalog->traits[cure.state]));
  }

  int64_t operator()(const Toggle& toggle) const {
    return States::held(battle, unit, toggle.state) ? (*this)(Cure{toggle.state}) : (*this)(Give{toggle.state});
  }

  int64_t operator()(const Become& become) const {
    if (allied() && !outlook.stuck) return 0;
    const Catalog& catalog = *battle.catalog;
    const UnitType& type = catalog.types[become.type.value_or(battle.units[cause.actor].type)];
    const auto now = [&](Stat stat) { return battle.base_stat(unit, stat); };
    const int64_t before = firepower(catalog, catalog.types[battle.units[unit].type], now);
    const int64_t after =
        firepower(catalog, type, [&](Stat stat) { return stat == Stat::kStrength ? now(stat) : type.stats[stat]; });
    const bool converts = !become.type && !allied() && battle.rules.on(Rule::kInfectionConverts);
    return converts ? 2 * int64_t{battle.units[unit].hp()} + before + after : good_for_it(after - before);
  }

  int64_t operator()(const Summon& call) const {
    const AllStats& stats = battle.catalog->types[call.type].stats;
    const int64_t each = stats[Stat::kHp] / 3 + std::max(stats[Stat::kStrength], stats[Stat::kAgility]) + 1;
    return each * summons_left(battle, cause.actor, call);
  }

  int64_t operator()(const Watch&) const { return battle.units[unit].watched || allied() ? 0 : 1; }

  [[nodiscard]] Cell place() const { return unit == cause.actor ? outlook.from : battle.units[unit].cell; }
};

[[gnu::noinline]] int64_t any_worth(const Estimate& estimate, const Effect& effect) {
  return std::visit(estimate, effect.what);
}

[[gnu::always_inline]] inline int64_t worth_to(UnitIndex unit, const Battle& battle, Cause& cause, const Effect& effect,
                                               const Outlook& outlook) {
  if (unit == kNobody || (cause.origin == Origin::kSpell && has_quirk(battle, unit, Quirk::kIgnoresSpells))) return 0;
  const Estimate estimate{battle, cause, outlook, unit};
  const auto* damage = std::get_if<Damage>(&effect.what);  // by far the commonest
  return damage != nullptr ? estimate.loss_of(damage_of(battle, cause, *damage, unit)) : any_worth(estimate, effect);
}

[[gnu::noinline]] int64_t area_worth(const Battle& battle, Cause& cause, const Effect& effect, const Outlook& outlook) {
  const Recipients area = effect.recipients;
  int64_t total = 0;
  const auto count = [&](UnitIndex unit) {
    if (covers(battle, area.who, cause.actor, unit)) total += worth_to(unit, battle, cause, effect, outlook);
  };
  // The actor is counted where it will stand, not where it does.
  if (in_range(battle.rules.metric(), outlook.from - cause.centre, area.radius)) count(cause.actor);
  for_each_within(battle, cause.centre, {0, area.radius}, [&](UnitIndex unit) {
    if (unit != cause.actor) count(unit);
  });
  return std::clamp(total, -1000 * limits::kComputedStat, 1000 * limits::kComputedStat);
}

int64_t effect_worth(const Battle& battle, Cause& cause, const Effect& effect, const Outlook& outlook) {
  if (effect.recipients.area()) return area_worth(battle, cause, effect, outlook);
  const bool own = effect.recipients.who == Recipients::Who::kSelf;
  return worth_to(own ? cause.actor : cause.target, battle, cause, effect, outlook);
}

int64_t with_chance(int64_t worth, uint32_t percent) { return percent == 100 ? worth : worth * percent / 100; }

}  // namespace

int64_t threat_of(const Battle& battle, UnitIndex unit) {
  const int64_t magic = std::min<int64_t>(battle.base_stat(unit, Stat::kMana), kUsualSpell);
  return std::max(
      {int64_t{stat_of(battle, unit, Stat::kStrength)}, int64_t{stat_of(battle, unit, Stat::kAgility)}, magic});
}

int64_t worth_of(const Battle& battle, UnitIndex actor, const Action& action, const Outlook& outlook, int64_t to_beat) {
  const Ability& ability = battle.catalog->abilities[action.ability];
  Cause cause = cause_of(*battle.catalog, actor, action);
  int64_t gain = 0;
  for (const Effect& effect : ability.effects)
    gain += with_chance(effect_worth(battle, cause, effect, outlook), effect.chance);
  if (gain < 0 || (gain == 0 && !ability.attack)) return -1;
  const bool harms = gain > 0 && (ability.hostile || ability.aim == Aim::kEnemy || cause.dealt != 0);
  gain = with_chance(gain, ability.chance);
  int64_t cost = ability.mana / 3;
  if (std::max<int64_t>(gain - cost, 1) < to_beat) return -1;
  if (ability.attack && may_have(battle, action.target, Hook::kTake)) {
    for_each_trait(battle, action.target, Hook::kTake,
                   [&](TraitIndex, const Trait& trait) { gain = with_chance(gain, 100 - trait.dodge); });
  }
  if (cause.origin == Origin::kMelee && cause.dealt < battle.units[action.target].hp()) {
    if (const auto counter = Counterattack::against(battle, actor, outlook.from, action.target))
      cost += counter->damage(battle) / 2;
  }
  // Whatever hurts the enemy beats standing still, or no battle would be fought at a loss.
  if (harms) return std::max<int64_t>(gain - cost, 1);
  return ability.attack || gain > cost ? gain - cost : -1;
}

}  // namespace sandtable
