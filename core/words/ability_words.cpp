#include <algorithm>

#include "core/rules/traits.hpp"
#include "core/space/sight.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/effect_words.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

std::optional<int64_t> known_key(const Catalog& catalog, const Formula& key, const StatReading& own_stat) {
  const std::optional<Fraction> value = known_value(catalog, key, own_stat);
  return value ? std::optional<int64_t>(value->as_amount()) : std::nullopt;
}

Text key_figure(const Catalog& catalog, const Formula& key, const StatReading& own_stat) {
  const std::optional<int64_t> value = known_key(catalog, key, own_stat);
  return value ? as_text(*value) : operand_phrase(catalog, key);
}

Text distance_phrase(const Catalog& catalog, const Formula& distance) {
  if (distance.op == Op::kStat) return formula_phrase(catalog, distance);
  return distance.op == Op::kNumber ? say("{0} {0|cell|cells}", distance.value) : operand_phrase(catalog, distance);
}

Text aim_noun(Aim aim) {
  switch (aim) {
    case Aim::kEnemy:
      return say("an enemy");
    case Aim::kAlly:
      return say("itself or an ally");
    case Aim::kOther:
      return say("another unit");
    case Aim::kSelf:
      return say("itself");
    case Aim::kCell:
      return say("any spot");
    case Aim::kEmpty:
      return say("an empty spot");
  }
  std::unreachable();
}

Text adjacent_noun(Aim aim) {
  switch (aim) {
    case Aim::kEnemy:
      return say("an adjacent enemy");
    case Aim::kAlly:
      return say("itself or an adjacent ally");
    case Aim::kOther:
      return say("an adjacent unit");
    case Aim::kSelf:
      return say("itself");
    case Aim::kCell:
      return say("an adjacent cell");
    case Aim::kEmpty:
      return say("an empty adjacent cell");
  }
  std::unreachable();
}

Text aim_phrase(const Catalog& catalog, const Ability& ability, const StatReading& own_stat) {
  const std::optional<int64_t> least = known_key(catalog, ability.min_range, own_stat);
  const std::optional<int64_t> most = known_key(catalog, ability.range, own_stat);
  const bool from_nearest = least && *least <= 1;
  const bool excludes_self = ability.aim == Aim::kAlly && (!least || *least > 0);
  if (ability.aim == Aim::kSelf || (from_nearest && most == 1 && !excludes_self)) return adjacent_noun(ability.aim);
  const Text noun = excludes_self ? say("an ally") : aim_noun(ability.aim);
  if (from_nearest && most) return say("{0} within {1} {1|cell|cells}", noun, *most);
  if (from_nearest) return say("{0} within {1}", noun, distance_phrase(catalog, ability.range));
  if (least && most) return say("{0} {1} to {2} cells away", noun, *least, *most);
  if (ability.min_range.op > Op::kStat) {
    return say("{0} {1} to {2} cells away", noun, key_figure(catalog, ability.min_range, own_stat),
               key_figure(catalog, ability.range, own_stat));
  }
  Formula too_close = ability.min_range;
  --too_close.value;
  return say("{0} beyond {1} and within {2}", noun, distance_phrase(catalog, too_close),
             distance_phrase(catalog, ability.range));
}

// Whether the effects themselves say what the ability is aimed at, before they need it.
bool names_its_target(const Ability& ability) {
  if (ability.aim == Aim::kSelf) return true;
  if (!ability.aims_at_unit() || ability.effects.empty()) return false;
  const Effect& first = ability.main_effect();
  return first.recipients.who == Recipients::Who::kTarget && first.kind != EffectKind::kSummon;
}

Text describe_ability(const Catalog& catalog, const Ability& ability, const StatReading& own_stat) {
  const Text aim = aim_phrase(catalog, ability, own_stat);
  const bool on_self = ability.aim == Aim::kSelf;
  const Text target = on_self ? aim : say("the target");
  const bool named = names_its_target(ability);
  std::vector<Text> clauses;
  if (!named) clauses.push_back(say("aims at {0}", aim));
  clauses.push_back(effects_clause(ability.effects, {catalog, named ? aim : target, target, !on_self, own_stat}));
  const auto figure = [&](const Formula& key) { return key_figure(catalog, key, own_stat); };
  const auto known = [&](const Formula& key) { return known_key(catalog, key, own_stat); };
  if (const auto strikes = known(ability.strikes); strikes != 1) {
    clauses.push_back(strikes ? say("strikes {0} {0|time|times}", std::min<int64_t>(*strikes, limits::kStrikes))
                              : say("number of strikes: {0}", figure(ability.strikes)));
  }
  if (const auto chance = known(ability.chance); !chance || *chance < 100) {
    clauses.push_back(chance ? say("works {0}% of the time", *chance)
                             : say("chance in percent: {0}", figure(ability.chance)));
  }
  if (ability.first) clauses.push_back(say("strikes first even when it answers"));
  if (!ability.cooldown.is(0)) clauses.push_back(say("cools down for {0} {0|turn|turns}", figure(ability.cooldown)));
  if (ability.unless != kNoTrait) {
    clauses.push_back(say("not on a unit with {0}", display_name(catalog.traits[ability.unless])));
  }
  if (!ability.engaged) clauses.push_back(say("not while an enemy is adjacent"));
  if (!ability.mana.is(0)) clauses.push_back(say("costs {0} mana", figure(ability.mana)));
  std::vector<Text> sentences{as_sentences(std::move(clauses))};
  for (const Effect& effect : ability.effects) {
    if (effect.kind == EffectKind::kGive || effect.kind == EffectKind::kToggle)
      sentences.push_back(footnote(catalog, effect.state));
  }
  return Text::joined(std::move(sentences), " ");
}

// "At 50% power, for Battle mage."
Text school_note(const Battle& battle, UnitIndex unit, const Spell& spell) {
  std::vector<Text> clauses;
  for_each_own_trait(battle, unit, [&](TraitIndex index) {
    const Trait& trait = battle.catalog->traits[index];
    for (const SchoolModifier& modifier : trait.schools) {
      if (modifier.school != spell.school) continue;
      clauses.push_back(with_condition(
          *battle.catalog, say("power {0} ({1})", change_figure(*battle.catalog, modifier), display_name(trait)),
          modifier.when));
    }
  });
  return as_sentences(std::move(clauses));
}

}  // namespace

Text describe(const Catalog& catalog, const Ability& ability) { return describe_ability(catalog, ability, {}); }

Text describe(const Battle& battle, UnitIndex unit, const Ability& ability) {
  const Text general =
      describe_ability(*battle.catalog, ability, [&](Stat stat) { return stat_of(battle, unit, stat); });
  const Text note = ability.spell ? school_note(battle, unit, *ability.spell) : Text();
  return note.empty() ? general : Text::joined({general, note}, " ");
}

Text describe_movement(const Battle& battle, UnitIndex unit) {
  const int pace = pace_of(battle, unit);
  if (pace == 0) return say("Cannot move.");
  if (flies(battle, unit))
    return battle.turn_based() ? say("Flies up to {0} {0|cell|cells}.", pace) : say("Flies one cell a tick.");
  if (battle.units[unit].travel == Travel::kSail)
    return battle.turn_based() ? say("Sails up to {0} {0|cell|cells}.", pace) : say("Sails one cell a tick.");
  if (!battle.turn_based()) return say("One cell a tick.");
  return battle.shares_cells() || battle.rules.diagonal_steps() ? say("Up to {0} {0|cell|cells}.", pace)
                                                                : say("Up to {0} {0|cell|cells}, no diagonals.", pace);
}

Text describe_counterattack(const Battle& battle, UnitIndex unit) {
  if (has_quirk(battle, unit, Quirk::kCannotCounterattack)) return {};
  if (battle.fields_designs()) return say("Answers every attack that a weapon of its own can reach.");
  const int32_t percent = battle.rules[Rule::kCounterattack];
  const Catalog& catalog = *battle.catalog;
  const bool armed = std::ranges::any_of(catalog.types[battle.units[unit].type].abilities, [&](AbilityIndex index) {
    return percent == kFullAnswer ? catalog.abilities[index].attack.has_value() : catalog.abilities[index].melee();
  });
  if (percent == 0 || !armed) return {};
  if (percent == kFullAnswer) return say("Answers with its first attack that reaches.");
  return say("Answers melee at {0}% of its strength.", percent);
}

}  // namespace sandtable
