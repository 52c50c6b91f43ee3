#include "core/rules/combat.hpp"

#include <algorithm>

#include "core/rules/effects.hpp"
#include "core/rules/forecast.hpp"
#include "core/rules/nearby.hpp"
#include "core/rules/rolls.hpp"
#include "core/rules/spell_book.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/triggers.hpp"
#include "core/rules/wounds.hpp"

namespace sandtable {
namespace {

// Each dodge is a roll of its own.
bool dodges(Play& play, Cause& cause, std::span<const Effect> effects) {
  bool dodged = false;
  for_each_dodge(play.battle, cause, [&](TraitIndex trait, uint32_t percent) {
    if (dodged || percent == 0 || lands_in_part(play, cause, 100 - percent)) return;
    if (percent < 100 && would_matter(play.battle, cause, effects)) play.note_change();
    play.explain(cause.actor, cause.target, {.kind = Factor::Kind::kDodgeChance, .trait = trait, .value = percent});
    dodged = play.dice.chance(percent);
  });
  return dodged;
}

[[gnu::always_inline]] inline void land_bare_blow(Play& play, const Cause& cause, const Effect& damage) {
  Event event = cause.event(EventKind::kDamaged, cause.target);
  event.amount = damage_of(play.battle, cause, damage, cause.target);
  take_losses(play, event, event.amount);
}

[[gnu::always_inline]] inline void land_any_blow(Play& play, Cause& cause, std::span<const Effect> effects) {
  const Effect& first = effects[0];
  const bool only_damage = effects.size() == 1 && first.kind == EffectKind::kDamage &&
                           first.recipients.who == Recipients::Who::kTarget && first.chance == 100;
  if (!only_damage || !nobody_reacts(play.battle, cause.actor, cause.target) || play.explains()) {
    land_blow(play, cause, effects);
    return;
  }
  land_bare_blow(play, cause, first);
}

// A battle spell is an attack on its target, and on everybody in its first area.
void declare_spell(Play& play, const Cause& cause, const Effects& effects) {
  if (!may_have(play.battle, cause.actor, Hook::kOnAttack)) return;
  std::vector<UnitIndex> victims;
  const auto area = std::ranges::find_if(effects, [](const Effect& effect) { return effect.recipients.area(); });
  if (area != effects.end()) victims = units_in(play.battle, cause, area->recipients);
  if (cause.target != kNobody && std::ranges::count(victims, cause.target) == 0) victims.push_back(cause.target);
  for (const UnitIndex victim : victims) {
    if (victim != cause.actor) fire(play, Hook::kOnAttack, cause.actor, victim);
  }
}

// A free attack is announced by its blow alone.
[[gnu::noinline]] void pay_for(Play& play, const Cause& cause, const Ability& ability) {
  Battle& battle = play.battle;
  const uint32_t price = SpellBook(battle, cause.actor).price_of(ability);
  const uint32_t turns = quantity_of(battle, cause.actor, ability.cooldown, cause.target);
  if (turns != 0) States(play, cause.actor).cool_down(ability.cooling, turns);
  if (ability.attack && price == 0) return;
  battle.units[cause.actor].stats[Stat::kMana] -= price;
  if (price != 0) play.note_change();
  Event event = cause.event(EventKind::kAbilityUsed, cause.target);
  event.to = as_point(cause.centre);
  event.amount = price;
  play.emit(event);
}

[[gnu::always_inline]] inline void strike_once(Play& play, Cause cause, const Ability& ability) {
  const uint32_t chance = chance_of(play.battle, cause, ability);
  if (chance != 100 && !lands_in_part(play, cause, chance) && !comes_off(play, cause, cause.target, chance)) return;
  if (ability.attack) {
    land_any_blow(play, cause, ability.effects);
    return;
  }
  if (ability.hostile) declare_spell(play, cause, ability.effects);
  resolve(play, cause, ability.effects);
}

bool reaches(const Battle& battle, UnitIndex unit, const Ability& ability, UnitIndex other, Cell cell) {
  const Cell from = battle.units[unit].cell;
  if (!ring_of(battle, unit, ability).holds(battle.rules.metric(), cell - from)) return false;
  return !battle.ground.hides() || ability.melee() || !battle.board.contains(cell) ||
         !screen_between(battle, unit, from, other, cell);
}

// The strikes of an ability and of the answer to it, turn and turn about.
class Exchange {
 public:
  Exchange(Play& play, const Cause& cause, const Ability& ability, uint32_t strikes)
      : play_(play),
        battle_(play.battle),
        cause_(cause),
        ability_(ability),
        acts_dead_(!battle_.units[cause.actor].alive()),
        strikes_left_(strikes) {}

  void fight() {
    if (!ability_.first && answer_comes_first()) answer();
    if (strikes_left_ == 0) answer();
    while (!ended() && (strikes_left_ != 0 || answers_left_ != 0)) {
      if (strikes_left_ != 0) attack();
      answer();
    }
  }

 private:
  // Under RULE dead_act the dead have their whole action, so only a death within it counts.
  [[nodiscard]] bool ended() const {
    return (!acts_dead_ && !battle_.units[cause_.actor].alive()) ||
           (begun_ && ability_.aims_at_unit() && cause_.target != cause_.actor &&
            !battle_.units[cause_.target].alive());
  }

  [[nodiscard]] bool answer_comes_first() const {
    const std::optional<AbilityIndex> answer = acts_dead_ ? std::nullopt : answering_ability(battle_, cause_);
    return answer && play_.catalog.abilities[*answer].first;
  }

  // An earlier strike may have moved either of the two, or stunned it.
  void attack() {
    --strikes_left_;
    if (begun_ && ability_.aim != Aim::kCell && ability_.aim != Aim::kEmpty)
      cause_.centre = battle_.units[cause_.target].cell;
    const bool able =
        !begun_ ||
        (!has_quirk(battle_, cause_.actor, Quirk::kCannotAct) &&
         (ability_.aim == Aim::kSelf || reaches(battle_, cause_.actor, ability_, cause_.target, cause_.centre)));
    if (able) strike_once(play_, cause_, ability_);
    note_strike();
  }

  void answer() {
    if (acts_dead_ || ended() || (answer_ && answers_left_ == 0)) return;
    if (!answer_ && !open_answer()) return;
    --answers_left_;
    Cause cause = cause_of_answer(battle_, cause_, *answer_);
    const Ability& ability = play_.catalog.abilities[*answer_];
    if (!answers_are_full(battle_)) {
      land_any_blow(play_, cause, play_.catalog.counter_blow);
    } else if (may_answer(battle_, cause_.target, cause_.actor) &&
               reaches(battle_, cause.actor, ability, cause.target, cause.centre)) {
      strike_once(play_, cause, ability);
    }
    note_strike();
  }

  // Tells whether it has any strikes.
  bool open_answer() {
    answer_ = answering_ability(battle_, cause_);
    if (!answer_) return false;
    const Cause cause = cause_of_answer(battle_, cause_, *answer_);
    const Ability& ability = play_.catalog.abilities[*answer_];
    answers_left_ = answers_are_full(battle_) ? strikes_of(battle_, cause, ability) : 1;
    if (answers_are_full(battle_)) pay_for(play_, cause, ability);
    return answers_left_ != 0;
  }

  void note_strike() {
    begun_ = true;
    ++play_.extra_work;
    ++played_;
    play_.dice.milestone({cause_.actor, cause_.target, cause_.source,
                          static_cast<uint32_t>(reading_order(cause_.centre)), played_, strikes_left_, answers_left_,
                          answer_ ? *answer_ + 1U : 0U, acts_dead_ ? 1U : 0U});
  }

  Play& play_;
  Battle& battle_;
  Cause cause_;
  const Ability& ability_;
  bool acts_dead_;
  bool begun_ = false;
  uint32_t strikes_left_;
  uint32_t played_ = 0;
  std::optional<AbilityIndex> answer_;
  uint32_t answers_left_ = 0;
};

[[gnu::noinline]] void fight_exchange(Play& play, const Cause& cause, const Ability& ability, uint32_t strikes) {
  Exchange(play, cause, ability, strikes).fight();
}

}  // namespace

void land_blow(Play& play, Cause& cause, std::span<const Effect> effects) {
  fire(play, Hook::kOnAttack, cause.actor, cause.target);
  if (may_have(play.battle, cause.target, Hook::kTake) && dodges(play, cause, effects)) {
    play.emit(cause.event(EventKind::kDodged, cause.target));
  } else {
    resolve(play, cause, effects);
  }
}

std::optional<AbilityIndex> full_answer(const Battle& battle, const Cause& attack, Cell from) {
  if (!may_answer(battle, attack.target, attack.actor)) return std::nullopt;
  const Unit& unit = battle.units[attack.target];
  for (const AbilityIndex index : battle.catalog->types[unit.type].abilities) {
    const Ability& ability = battle.catalog->abilities[index];
    if (ability.attack && reaches(battle, attack.target, ability, attack.actor, from) &&
        suits(battle, attack.target, ability, attack.actor) && SpellBook(battle, attack.target).affords(ability) &&
        (ability.engaged || (king_steps(from - unit.cell) > 1 && !enemy_adjacent(battle, unit.cell, unit.team)))) {
      return index;
    }
  }
  return std::nullopt;
}

bool strike_again(Play& play, UnitIndex actor) {
  Battle& battle = play.battle;
  const Unit& unit = battle.units[actor];
  const UnitIndex target = unit.last_target;
  const std::vector<AbilityIndex>& abilities = play.catalog.types[unit.type].abilities;
  if (target == kNobody || abilities.empty() || !nobody_reacts(battle, actor, target)) return false;
  const Ability& ability = play.catalog.abilities[abilities[0]];
  if (!ability.bare || !ability.automatic || !ability.lock || !battle.rules.on(Rule::kTargetLock) ||
      battle.rules[Rule::kCounterattack] != 0 || battle.ground.hides() || play.explains()) {
    return false;
  }
  const Unit& victim = battle.units[target];
  if (victim.team == unit.team ||
      !ring_of(battle, actor, ability).holds(battle.rules.metric(), victim.cell - unit.cell))
    return false;
  if (play.ability_uses != nullptr) ++play.ability_uses[abilities[0]];
  battle.activity.attack = battle.now();
  land_bare_blow(play, cause_of(play.catalog, actor, aimed_at(battle, abilities[0], target)), ability.effects[0]);
  return true;
}

void use_ability(Play& play, UnitIndex actor, const Action& action) {
  Battle& battle = play.battle;
  const Ability& ability = play.catalog.abilities[action.ability];
  const Cause cause = cause_of(play.catalog, actor, action);
  const uint32_t strikes = strikes_of(battle, cause, ability);
  if (play.ability_uses != nullptr) ++play.ability_uses[action.ability];
  if (!ability.attack || !ability.mana.is(0) || ability.cooling != kNoTrait) pay_for(play, cause, ability);
  if (ability.hostile) {
    battle.activity.attack = battle.now();
    if (ability.aim == Aim::kEnemy) battle.units[actor].last_target = action.target;
  }
  if (strikes == 1 && !draws_answers(battle, cause.origin)) {
    strike_once(play, cause, ability);
  } else {
    fight_exchange(play, cause, ability, strikes);
  }
}

}  // namespace sandtable
