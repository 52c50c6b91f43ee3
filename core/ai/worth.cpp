#include "core/ai/worth.hpp"

#include <cmath>
#include <numeric>

#include "core/rules/combat.hpp"
#include "core/rules/effects.hpp"
#include "core/rules/forecast.hpp"
#include "core/rules/harm.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/pushing.hpp"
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
constexpr int64_t kFineParts = 64;
constexpr int64_t kMostWorth = 1000 * limits::kComputedStat;
constexpr int64_t kCooldownShare = 16;  // enough to keep an ability back where another would do as much
constexpr double kNegligible = 0.002;

// Where a blow may be a sixth of one HP, whole ones would tell nothing apart.
int64_t parts_of_an_hp(const Catalog& catalog) { return catalog.uses(Feature::kFormulas) ? kFineParts : 1; }

int64_t with_chance(int64_t worth, uint32_t percent) { return percent == 100 ? worth : worth * percent / 100; }

// Away from 0, so that a long shot is still worth something.
int64_t whole(double worth) { return static_cast<int64_t>(worth < 0 ? std::floor(worth) : std::ceil(worth)); }

int64_t gain_from(Change change, int64_t value) { return value * (int64_t{change.percent} - 100) / 100 + change.flat; }

// One with a condition is taken to hold half of the time.
int64_t gain_from(const Scene& scene, const Modifier& modifier, int64_t value) {
  if (modifier.fixed()) return gain_from(modifier.change, value);
  return gain_from(change_in(scene, {modifier.change, modifier.size}), value) / (modifier.when.empty() ? 1 : 2);
}

// In each turn.
int64_t stat_worth(Stat stat, int64_t value, int64_t gain) {
  gain = std::clamp(gain, -value, limits::kComputedStat);
  if (stat == Stat::kMaxHp || stat == Stat::kMaxMana) return gain / 12;
  if (stat == Stat::kStrength || stat == Stat::kAgility) return value == 0 ? 0 : gain;
  return 2 * std::min<int64_t>(gain, 10);
}

// Of the damage or the healing of an effect, with its misses.
double exact_mean_of(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex unit) {
  if (effect.kind == EffectKind::kDamage && effect.settled()) return damage_of(battle, cause, effect, unit);
  double mean = 0;
  for_each_way(battle, cause, effect, unit, [&](const Fraction& amount, double odds) {
    mean += odds * (effect.kind == EffectKind::kDamage ? damage_from(battle, cause, amount, effect.damage, unit)
                                                       : amount_from(battle, cause, amount, unit));
  });
  return mean;
}

int64_t mean_of(const Battle& battle, const Cause& cause, const Effect& effect, UnitIndex unit) {
  return whole(exact_mean_of(battle, cause, effect, unit));
}

int64_t trigger_worth(const Battle& battle, UnitIndex bearer, const Trigger& trigger) {
  Cause cause{.actor = bearer, .origin = Origin::kTrigger};
  int64_t worth = 0;
  any_effect(battle, cause, trigger.effects, [&](const Effect& effect) {
    const bool own = effect.recipients.who == Recipients::Who::kSelf && trigger.moment == Hook::kOnTurn;
    if (own && effect.kind == EffectKind::kDamage) {
      worth -= mean_of(battle, cause, effect, bearer);
    } else {
      worth += own && effect.kind == EffectKind::kHeal ? mean_of(battle, cause, effect, bearer) / 2 : kSmallFavour;
    }
    return false;
  });
  return worth;
}

// What having a status, form or mount is worth to its bearer.
int64_t trait_worth(const Battle& battle, UnitIndex bearer, const Trait& trait) {
  const Scene scene{battle, bearer, bearer};
  const int64_t threat = threat_of(battle, bearer);
  int64_t each_turn = 2 * kSmallFavour * std::ssize(trait.auras);
  for (const Dodge& dodge : trait.dodges)
    each_turn += kUsualBlow * value_in(scene, dodge.percent).within(0, 100) / (dodge.when.empty() ? 100 : 200);
  for (const StatModifier& modifier : trait.stats) {
    const int64_t value = battle.catalog->derives(modifier.stat) ? stat_in(scene, modifier.stat)
                                                                 : battle.base_stat(bearer, modifier.stat);
    each_turn += stat_worth(modifier.stat, value, gain_from(scene, modifier, value));
  }
  for (const DamageModifier& modifier : trait.deals)
    each_turn += gain_from(scene, modifier, threat) / (modifier.against == kNoTrait ? 1 : 2);
  for (const DamageModifier& modifier : trait.takes)
    each_turn -= gain_from(scene, modifier, kUsualBlow) / (modifier.kind == DamageKind::kMagical ? 4 : 1);
  for (const SchoolModifier& modifier : trait.schools) each_turn += gain_from(scene, modifier, kUsualSpell) / 2;
  for (const Trigger& trigger : trait.triggers) each_turn += trigger_worth(battle, bearer, trigger);
  for (const auto& [quirk, when] : trait.quirks) {
    each_turn += quirk == Quirk::kCannotAct ? -threat : (quirk >= Quirk::kIgnoresSpells ? kSmallFavour : -kSmallFavour);
  }
  each_turn = std::clamp(each_turn, -limits::kComputedStat, limits::kComputedStat);
  return each_turn * (trait.turns == 0 ? kTurnsForeseen : std::min<int64_t>(trait.turns, kTurnsForeseen));
}

// With nobody to strike, and only the stats to go by.
template <typename StatOf>
int64_t rough_amount(const Catalog& catalog, const Formula& amount, StatOf stat) {
  const auto part = [&](size_t which) { return rough_amount(catalog, catalog.part(amount, which), stat); };
  if (amount.op == Op::kNumber) return amount.value;
  if (amount.op == Op::kStat) return amount.of_target ? 0 : stat(amount.stat);
  if (amount.op == Op::kDice) return int64_t{dice_in(part(0))} * (sides_in(part(1)) + 1) / 2;
  if (amount.op == Op::kIf) return std::midpoint(part(0), part(1));
  if (amount.part_count == 0) return 0;
  return combine(amount.op, part(0), amount.part_count > 1 ? part(1) : 0).as_amount();
}

// The best melee blow and the best other harm that a type can do with these stats, and a little for each working trait.
template <typename StatOf>
int64_t firepower(const Catalog& catalog, const UnitType& type, StatOf stat) {
  std::array<int64_t, 2> best{};
  for (const AbilityIndex index : type.abilities) {
    const Ability& ability = catalog.abilities[index];
    const Effect& effect = ability.main_effect();
    if (effect.kind != EffectKind::kDamage || rough_amount(catalog, ability.mana, stat) > stat(Stat::kMana)) continue;
    int64_t& slot = best[ability.melee() ? 0 : 1];
    slot = std::max(slot, rough_amount(catalog, effect.amount, stat));
  }
  const auto working =
      std::ranges::count_if(type.traits, [&](TraitIndex trait) { return catalog.traits[trait].hooks.any(); });
  return std::max(best[0], best[1]) + std::min(best[0], best[1]) / 2 + 2 * working;
}

// What a list of effects gains for its actor's team. It keeps the cause's `dealt` up to date.
class Appraisal {
 public:
  Appraisal(const Battle& battle, Cause& cause, const Outlook& outlook, uint32_t hits = 1)
      : battle_(battle), cause_(cause), outlook_(outlook), parts_(parts_of_an_hp(*battle.catalog)), hits_(hits) {}

  [[gnu::always_inline]] int64_t of(std::span<const Effect> effects) {
    int64_t gain = 0;
    any_effect(battle_, cause_, effects, [&] [[gnu::always_inline]] (const Effect& effect) {
      gain += with_chance(of(effect), effect.chance);
      return false;
    });
    // A list that only sets a scenario's own stats was presumably written for its user's good.
    return gain == 0 && tends_stats_ && !cause_.blow() ? 1 : gain;
  }

  [[nodiscard]] bool dealt_any() const { return cause_.dealt != 0; }
  // The chance that the target lives through it.
  [[nodiscard]] double survival() const {
    if (parts_ != 1) return 1 - lethal_;
    return cause_.dealt < battle_.units[cause_.target].hp() ? 1 : 0;
  }

 private:
  [[gnu::always_inline]] int64_t of(const Effect& effect) {
    if (effect.recipients.area()) return of_area(effect);
    return to(effect.recipients.who == Recipients::Who::kSelf ? cause_.actor : cause_.target, effect);
  }

  [[gnu::noinline]] int64_t of_area(const Effect& effect) {
    const Recipients area = effect.recipients;
    const UnitIndex mover = cause_.planned.unit;
    int64_t total = 0;
    const auto count = [&](UnitIndex unit) {
      if (covers(battle_, area.who, cause_.actor, unit)) total += to(unit, effect);
    };
    // The unit that plans is counted where it will stand, not where it does.
    if (in_range(battle_.rules.metric(), outlook_.from - cause_.centre, area.radius)) count(mover);
    for_each_within(battle_, cause_.centre, {0, area.radius}, [&](UnitIndex unit) {
      if (unit != mover) count(unit);
    });
    return std::clamp(total, -kMostWorth, kMostWorth);
  }

  [[gnu::always_inline]] int64_t to(UnitIndex unit, const Effect& effect) {
    if (unit == kNobody || shrugs_off(battle_, cause_, unit)) return 0;
    if (parts_ != 1) return over_every_roll(unit, effect);
    if (effect.kind != EffectKind::kDamage) return for_certain(unit, effect);
    return loss_of(unit, damage_of(battle_, cause_, effect, unit));  // by far the commonest
  }

  [[gnu::noinline]] int64_t for_certain(UnitIndex unit, const Effect& effect) {
    if (!effect.settled()) return over_every_roll(unit, effect);
    odds_ = effect.chance / 100.0;
    if (effect.kind == EffectKind::kGive) return of_state(unit, effect);
    if (effect.kind == EffectKind::kTurn || effect.kind == EffectKind::kInfect) return of_new_type(unit, effect);
    return given(effect.amount.empty() ? 0 : settled_amount(battle_, cause_, effect, unit), unit, effect);
  }

  [[gnu::noinline]] int64_t over_every_roll(UnitIndex unit, const Effect& effect) {
    const uint32_t dealt_before = cause_.dealt;
    double mean = 0;
    double dealt = 0;
    for_each_way(battle_, cause_, effect, unit, [&](const Fraction& amount, double odds) {
      cause_.dealt = dealt_before;
      odds_ = odds * effect.chance / 100;
      mean += odds * static_cast<double>(given(amount, unit, effect));
      dealt += odds * cause_.dealt;
    });
    cause_.dealt = dealt == 0 ? 0 : static_cast<uint32_t>(std::min(whole(dealt), limits::kComputedStat));
    return whole(mean);
  }

  int64_t given(const Fraction& amount, UnitIndex unit, const Effect& effect) {
    switch (effect.kind) {
      case EffectKind::kDamage:
        return loss_of(unit, uint64_t{damage_from(battle_, cause_, amount, effect.damage, unit)} * hits_);
      case EffectKind::kKill:
        return loss_of(unit, battle_.units[unit].hp());
      case EffectKind::kHeal:
        return healing_of(unit, int64_t{amount_from(battle_, cause_, amount, unit)} * hits_);
      case EffectKind::kRecharge:
        return good_for(
            unit, std::min(SpellBook(battle_, unit).room_for_mana(), amount_from(battle_, cause_, amount, unit)) / 2);
      case EffectKind::kGive:
      case EffectKind::kCure:
      case EffectKind::kToggle:
        return of_state(unit, effect);
      case EffectKind::kTurn:
      case EffectKind::kInfect:
        return of_new_type(unit, effect);
      case EffectKind::kSummon:
        return of_summons(effect);
      case EffectKind::kWatch:
        return battle_.units[unit].watched || allied(unit) ? 0 : parts_;
      case EffectKind::kSet:
        return of_new_stat(unit, effect.stat, amount.as_amount());
      case EffectKind::kPush:
        return of_push(unit, amount);
      default:
        return changes_anything(battle_, cause_, effect, unit, &amount) ? 1 : 0;
    }
  }

  [[nodiscard]] bool allied(UnitIndex unit) const {
    return battle_.units[unit].team == battle_.units[cause_.actor].team;
  }

  // Harm to a friend counts for more than the same harm to an enemy.
  [[nodiscard]] int64_t good_for(UnitIndex unit, int64_t worth) const {
    if (!allied(unit)) return -worth * parts_;
    return worth < 0 ? worth * parts_ * 3 / 2 : worth * parts_;
  }

  [[gnu::always_inline]] int64_t loss_of(UnitIndex unit, uint64_t damage) {
    const uint32_t hp = battle_.units[unit].hp();
    cause_.dealt = static_cast<uint32_t>(std::min<uint64_t>(damage, hp));
    if (damage < hp) return good_for(unit, -int64_t{cause_.dealt});
    if (unit == cause_.target) lethal_ = std::min(lethal_ + odds_, 1.0);
    return good_for(unit, -(hp + 2 * threat_of(battle_, unit) + kUsualBlow / 2));
  }

  [[nodiscard]] int64_t healing_of(UnitIndex unit, int64_t amount) const {
    const int64_t wounds = stat_of(battle_, unit, Stat::kMaxHp) - battle_.units[unit].hp();
    return good_for(unit, (std::min(wounds, amount) * 3 + 3) / 4);
  }

  [[nodiscard]] int64_t of_state(UnitIndex unit, const Effect& effect) const {
    const Trait& trait = battle_.catalog->traits[effect.state];
    if (States::held(battle_, unit, effect.state)) {
      return effect.kind == EffectKind::kGive ? 0 : good_for(unit, -trait_worth(battle_, unit, trait));
    }
    const Cell place = cause_.scene(battle_, unit).cell_of(unit);
    const bool too_early = allied(unit) && trait.turns != 0 && king_steps(outlook_.nearest_enemy - place) > kDangerZone;
    return too_early || effect.kind == EffectKind::kCure ? 0 : good_for(unit, trait_worth(battle_, unit, trait));
  }

  [[nodiscard]] int64_t of_new_type(UnitIndex unit, const Effect& effect) const {
    if (allied(unit) && !outlook_.stuck) return 0;
    const Catalog& catalog = *battle_.catalog;
    const UnitType& type = catalog.types[effect.type.value_or(battle_.units[cause_.actor].type)];
    const auto now = [&](Stat stat) { return battle_.base_stat(unit, stat); };
    const int64_t before = firepower(catalog, catalog.types[battle_.units[unit].type], now);
    const int64_t after =
        firepower(catalog, type, [&](Stat stat) { return stat == Stat::kStrength ? now(stat) : type.stats[stat]; });
    const bool converts = !effect.type && !allied(unit) && battle_.rules.on(Rule::kInfectionConverts);
    return converts ? (2 * int64_t{battle_.units[unit].hp()} + before + after) * parts_
                    : good_for(unit, after - before);
  }

  [[nodiscard]] int64_t of_summons(const Effect& call) const {
    const AllStats& stats = battle_.catalog->types[call.type.value_or(0)].stats;
    const int64_t each = stats[Stat::kHp] / 3 + std::max(stats[Stat::kStrength], stats[Stat::kAgility]) + 1;
    return each * summons_left(battle_, cause_.actor, call) * parts_;
  }

  int64_t of_new_stat(UnitIndex unit, Stat stat, int64_t value) {
    const int64_t before = battle_.base_stat(unit, stat);
    if (stat == Stat::kHp)
      return value < before ? loss_of(unit, static_cast<uint64_t>(before - value)) : healing_of(unit, value - before);
    if (stat == Stat::kMana)
      return good_for(unit, std::min<int64_t>(value - before, SpellBook(battle_, unit).room_for_mana()) / 2);
    if (!is_own(stat)) return good_for(unit, stat_worth(stat, before, value - before) * kTurnsForeseen);
    tends_stats_ |= value != before;
    return 0;
  }

  // What the triggers of a bump would do is counted, but not what they would set off in turn.
  [[nodiscard]] int64_t of_push(UnitIndex unit, const Fraction& cells) const {
    const Shove shove = shove_of(battle_, cause_, unit, cells);
    if (shove.obstacle == kNobody || cause_.origin == Origin::kTrigger) return 0;
    const double lives = unit == cause_.target ? 1 - lethal_ : 1;
    return whole(lives * static_cast<double>(
                             of_bump(unit, shove.obstacle, shove.to) +
                             of_bump(shove.obstacle, unit, cause_.scene(battle_, unit).cell_of(shove.obstacle))));
  }

  [[nodiscard]] int64_t of_bump(UnitIndex owner, UnitIndex other, Cell at) const {
    int64_t gain = 0;
    for_each_trait(battle_, owner, Hook::kOnBump, [&](TraitIndex index, const Trait& trait) {
      const Cause bump{.actor = owner,
                       .target = other,
                       .centre = at,
                       .origin = Origin::kTrigger,
                       .source = index,
                       .planned = cause_.planned};
      for (const Trigger& trigger : trait.triggers) {
        if (trigger.moment != Hook::kOnBump || !in_force(bump.scene(battle_, owner), trigger.when)) continue;
        Cause fired = bump;
        gain += Appraisal(battle_, fired, outlook_).of(trigger.effects);
      }
    });
    return allied(owner) ? gain : -gain * 2 / 3;
  }

  const Battle& battle_;
  Cause& cause_;
  const Outlook& outlook_;
  int64_t parts_;
  uint32_t hits_;
  double odds_ = 1;  // of the way that is being weighed
  double lethal_ = 0;
  bool tends_stats_ = false;
};

// What all the strikes of one use of an ability come to.
struct Prospects {
  int64_t gain = 0;
  double survival = 1;  // of the target
  bool dealt_any = false;
};

// The chance that one strike comes off and is not dodged.
double accuracy_of(const Battle& battle, const Cause& cause, const Ability& ability) {
  double odds = chance_of(battle, cause, ability) / 100.0;
  if (ability.attack)
    for_each_dodge(battle, cause, [&](TraitIndex /*trait*/, uint32_t percent) { odds *= (100 - percent) / 100.0; });
  return odds;
}

// Over each number of hits that is likely enough to matter.
[[gnu::noinline]] Prospects prospects_of(const Battle& battle, const Cause& cause, const Ability& ability,
                                         const Outlook& outlook) {
  const uint32_t strikes = strikes_of(battle, cause, ability);
  const double accuracy = accuracy_of(battle, cause, ability);
  std::array<double, limits::kStrikes + 1> odds{1};  // of each number of hits
  for (uint32_t strike = 1; strike <= strikes; ++strike) {
    for (uint32_t hits = strike; hits > 0; --hits) odds[hits] = odds[hits] * (1 - accuracy) + odds[hits - 1] * accuracy;
    odds[0] *= 1 - accuracy;
  }
  Prospects result{.survival = odds[0]};
  double gain = 0;
  for (uint32_t hits = 1; hits <= strikes; ++hits) {
    if (odds[hits] < kNegligible && hits != 1) continue;
    Cause blows = cause;
    Appraisal appraisal(battle, blows, outlook, hits);
    gain += odds[hits] * static_cast<double>(appraisal.of(ability.effects));
    result.survival += odds[hits] * appraisal.survival();
    result.dealt_any |= appraisal.dealt_any();
  }
  result.gain = whole(gain);
  return result;
}

// Half of what the answer to an attack would do, since a battle that is never fought is not won either.
[[gnu::always_inline]] inline int64_t risk_of(const Battle& battle, const Cause& attack, const Ability& ability,
                                              const Outlook& outlook, double survival) {
  if (!draws_answers(battle, attack.origin)) return 0;
  const bool full = answers_are_full(battle);
  const std::optional<AbilityIndex> index = survival > 0 || full ? answering_ability(battle, attack) : std::nullopt;
  if (!index) return 0;
  const Catalog& catalog = *battle.catalog;
  const Cause answer = cause_of_answer(battle, attack, *index);
  const Ability& reply = catalog.abilities[*index];
  if (reply.first && !ability.first) survival = 1;
  const int64_t harm = full
                           ? prospects_of(battle, answer, reply, outlook).gain
                           : damage_of(battle, answer, catalog.counter_blow[0], attack.actor) * parts_of_an_hp(catalog);
  return (survival == 1 ? harm : whole(survival * static_cast<double>(harm))) / 2;
}

// Whatever hurts the enemy beats standing still, or no battle would be fought at a loss.
int64_t balance_of(const Ability& ability, int64_t gain, int64_t cost, bool harms) {
  if (ability.cooling != kNoTrait) cost += 1 + gain / kCooldownShare;
  if (harms) return std::max<int64_t>(gain - cost, 1);
  return ability.attack || gain > cost ? gain - cost : -1;
}

Cause planned_cause(const Battle& battle, UnitIndex actor, const Action& action, const Outlook& outlook) {
  Cause cause = cause_of(*battle.catalog, actor, action);
  cause.planned = {actor, outlook.from};
  return cause;
}

[[gnu::noinline]] int64_t expected_worth(const Battle& battle, UnitIndex actor, const Action& action,
                                         const Outlook& outlook) {
  const Ability& ability = battle.catalog->abilities[action.ability];
  const Cause cause = planned_cause(battle, actor, action, outlook);
  const auto [gain, survival, dealt_any] = prospects_of(battle, cause, ability, outlook);
  const bool hostile = ability.hostile || ability.aim == Aim::kEnemy || dealt_any;
  // An attack that may hurt its user more than its target, as in a duel of dice, is still the only way to win.
  if (gain <= 0 && ability.attack && could_wound(battle, cause.actor, cause.source, cause.target)) return 0;
  if (gain < 0 || (gain == 0 && !ability.attack)) return -1;
  int64_t cost = SpellBook(battle, cause.actor).price_of(ability) * kFineParts / 3;
  if (ability.attack) cost += risk_of(battle, cause, ability, outlook, survival);
  return balance_of(ability, gain, cost, gain > 0 && hostile);
}

void add_yield(const Battle& battle, Cause cause, std::span<const Effect> effects, Yield& yield) {
  constexpr double kCaughtInAnArea = 1.3;
  any_effect(battle, cause, effects, [&](const Effect& effect) {
    const bool own = effect.recipients.who == Recipients::Who::kSelf;
    const UnitIndex unit = own ? cause.actor : cause.target;
    const bool area = effect.recipients.area();
    if (unit == kNobody || shrugs_off(battle, cause, unit) ||
        (area && !covers(battle, effect.recipients.who, cause.actor, unit)))
      return false;
    double harm = 0;
    if (effect.kind == EffectKind::kDamage) harm = exact_mean_of(battle, cause, effect, unit);
    if (effect.kind == EffectKind::kHeal) harm = -exact_mean_of(battle, cause, effect, unit);
    if (effect.kind == EffectKind::kKill && effect.when.empty()) harm = battle.units[unit].hp();
    if (effect.kind == EffectKind::kGive)
      harm = static_cast<double>(-trait_worth(battle, unit, battle.catalog->traits[effect.state])) / 2;
    harm *= effect.chance / 100.0 * (area ? kCaughtInAnArea : 1);
    if (unit == cause.target) {
      yield.harm += harm;
      cause.dealt = static_cast<uint32_t>(std::clamp<double>(yield.harm, 0, limits::kComputedStat));
    } else {
      yield.regained -= harm;
    }
    return false;
  });
}

// What a unit's triggers add at one moment.
void add_triggers(const Battle& battle, UnitIndex owner, Hook moment, UnitIndex other, Yield& yield) {
  for_each_trait(battle, owner, moment, [&](TraitIndex index, const Trait& trait) {
    const auto dealt = static_cast<uint32_t>(std::clamp<double>(yield.harm, 0, limits::kComputedStat));
    const Cause cause{.actor = owner, .target = other, .origin = Origin::kTrigger, .source = index, .dealt = dealt};
    for (const Trigger& trigger : trait.triggers) {
      if (trigger.moment == moment && in_force(cause.scene(battle, owner), trigger.when))
        add_yield(battle, cause, trigger.effects, yield);
    }
  });
}

}  // namespace

Yield yield_of(const Battle& battle, const Cause& cause, const Ability& ability) {
  Yield yield;
  add_yield(battle, cause, ability.effects, yield);
  if (ability.attack) add_triggers(battle, cause.actor, Hook::kOnHit, cause.target, yield);
  const double times = accuracy_of(battle, cause, ability) * strikes_of(battle, cause, ability);
  return {yield.harm * times, yield.regained * times};
}

double counter_of(const Battle& battle, Cause attack) {
  attack.origin = Origin::kMelee;
  Yield thorns;
  add_triggers(battle, attack.target, Hook::kOnStruck, attack.actor, thorns);
  const std::optional<AbilityIndex> index = answers_are_full(battle) ? std::nullopt : answering_ability(battle, attack);
  if (!index) return thorns.harm;
  const Cause answer = cause_of_answer(battle, attack, *index);
  return thorns.harm + damage_of(battle, answer, battle.catalog->counter_blow[0], attack.actor);
}

double drift_of(const Battle& battle, UnitIndex unit) {
  constexpr double kTurnsOfDrift = 2.5;
  Yield yield;
  add_triggers(battle, unit, Hook::kOnTurn, kNobody, yield);
  return kTurnsOfDrift * yield.regained;
}

int64_t threat_of(const Battle& battle, UnitIndex unit) {
  const int64_t magic = std::min<int64_t>(battle.base_stat(unit, Stat::kMana), kUsualSpell);
  return std::max(
      {int64_t{stat_of(battle, unit, Stat::kStrength)}, int64_t{stat_of(battle, unit, Stat::kAgility)}, magic});
}

int64_t worth_of(const Battle& battle, UnitIndex actor, const Action& action, const Outlook& outlook, int64_t to_beat) {
  const Ability& ability = battle.catalog->abilities[action.ability];
  if (battle.catalog->uses(Feature::kFormulas)) return expected_worth(battle, actor, action, outlook);
  Cause cause = planned_cause(battle, actor, action, outlook);
  Appraisal appraisal(battle, cause, outlook);
  int64_t gain = appraisal.of(ability.effects);
  if (gain < 0 || (gain == 0 && !ability.attack)) return -1;
  const bool harms = gain > 0 && (ability.hostile || ability.aim == Aim::kEnemy || appraisal.dealt_any());
  gain = with_chance(gain, chance_of(battle, cause, ability));
  int64_t cost = SpellBook(battle, actor).price_of(ability) / 3;
  if (std::max<int64_t>(gain - cost, 1) < to_beat) return -1;
  if (ability.attack && may_have(battle, action.target, Hook::kTake)) {
    for_each_dodge(battle, cause,
                   [&](TraitIndex /*trait*/, uint32_t percent) { gain = with_chance(gain, 100 - percent); });
  }
  if (ability.attack) cost += risk_of(battle, cause, ability, outlook, appraisal.survival());
  return balance_of(ability, gain, cost, harms);
}

}  // namespace sandtable
