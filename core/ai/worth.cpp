#include "core/ai/worth.hpp"

#include "core/ai/estimates.hpp"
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

constexpr int kDangerZone = 4;
constexpr int64_t kFineParts = 64;
constexpr int64_t kMostWorth = 1000 * limits::kComputedStat;
constexpr int64_t kCooldownShare = 16;  // enough to keep an ability back where another would do as much
constexpr double kNegligible = 0.002;

// Where a blow may be a sixth of one HP, whole ones would tell nothing apart.
int64_t parts_of_an_hp(const Catalog& catalog) { return catalog.uses(Feature::kFormulas) ? kFineParts : 1; }

int64_t with_chance(int64_t worth, uint32_t percent) { return percent == 100 ? worth : worth * percent / 100; }

[[gnu::always_inline]] inline int64_t worth_of_losing(const Battle& battle, UnitIndex unit, uint32_t hp) {
  return hp < battle.units[unit].hp() ? hp : hp + 2 * threat_of(battle, unit) + kUsualBlow / 2;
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
    if (effect.kind == EffectKind::kHeal && unhurt(battle_, unit)) return 0;
    if (effect.kind != EffectKind::kDamage) return for_certain(unit, effect);
    return loss_of(unit, damage_of(battle_, cause_, effect, unit));  // by far the commonest
  }

  [[gnu::noinline]] int64_t for_certain(UnitIndex unit, const Effect& effect) {
    if (!effect.settled()) return over_every_roll(unit, effect);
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
    if (damage >= hp && unit == cause_.target) lethal_ = std::min(lethal_ + odds_, 1.0);
    return good_for(unit, -worth_of_losing(battle_, unit, cause_.dealt));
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
    const int64_t before = firepower_of(battle_, unit);
    const int64_t after = firepower_as(battle_, unit, type);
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

[[gnu::noinline]] int64_t after_dodges(const Battle& battle, const Cause& attack, int64_t gain) {
  for_each_dodge(battle, attack,
                 [&](TraitIndex /*trait*/, uint32_t percent) { gain = with_chance(gain, 100 - percent); });
  return gain;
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

[[gnu::noinline]] int64_t expected_worth(const Battle& battle, const Cause& cause, const Ability& ability,
                                         const Outlook& outlook) {
  const auto [gain, survival, dealt_any] = prospects_of(battle, cause, ability, outlook);
  const bool hostile = ability.hostile || ability.aim == Aim::kEnemy || dealt_any;
  // An attack that may hurt its user more than its target, as in a duel of dice, is still the only way to win.
  if (gain <= 0 && ability.attack && could_wound(battle, cause.actor, cause.source, cause.target)) return 0;
  if (gain < 0 || (gain == 0 && !ability.attack)) return -1;
  int64_t cost = SpellBook(battle, cause.actor).price_of(ability) * kFineParts / 3;
  if (ability.attack) cost += risk_of(battle, cause, ability, outlook, survival);
  return balance_of(ability, gain, cost, gain > 0 && hostile);
}

}  // namespace

[[gnu::noinline]] int64_t Appraiser::gain_from_effects() {
  cause_.dealt = 0;
  return Appraisal(battle_, cause_, outlook_).of(ability_.effects);
}

[[gnu::always_inline]] inline int64_t Appraiser::damage_to(UnitIndex target) {
  const bool has_a_say = may_have(battle_, target, Hook::kTake);
  if (!has_a_say && even_damage_ != kUnknown) return even_damage_;
  const Effect& effect = ability_.effects[0];
  const int64_t damage = damage_of(battle_, cause_, effect, target);
  if (!has_a_say && !effect.amount.depends(kOnTarget) && !may_have(battle_, cause_.actor, Hook::kDeal))
    even_damage_ = damage;
  return damage;
}

int64_t Appraiser::worth_of(UnitIndex target, Cell centre, Cell from, int64_t to_beat) {
  cause_.target = target;
  cause_.centre = centre;
  cause_.planned.cell = outlook_.from = from;
  int64_t gain = 0;
  if (harms_) {
    if (shrugs_off(battle_, cause_, target)) return -1;
    cause_.dealt = 0;
    cause_.dealt = static_cast<uint32_t>(std::min<int64_t>(damage_to(target), battle_.units[target].hp()));
    gain = worth_of_losing(battle_, target, cause_.dealt);
  } else if (battle_.catalog->uses(Feature::kFormulas)) {
    return expected_worth(battle_, cause_, ability_, outlook_);
  } else {
    gain = gain_from_effects();
  }
  if (gain < 0 || (gain == 0 && !ability_.attack)) return -1;
  const bool harms = gain > 0 && (ability_.hostile || ability_.aim == Aim::kEnemy || cause_.dealt != 0);
  gain = with_chance(gain, chance_of(battle_, cause_, ability_));
  int64_t cost = mana_cost_;
  if (std::max<int64_t>(gain - cost, 1) < to_beat) return -1;
  if (ability_.attack) {
    if (may_have(battle_, target, Hook::kTake)) gain = after_dodges(battle_, cause_, gain);
    cost += risk_of(battle_, cause_, ability_, outlook_, cause_.dealt < battle_.units[target].hp() ? 1 : 0);
  }
  return balance_of(ability_, gain, cost, harms);
}

}  // namespace sandtable
