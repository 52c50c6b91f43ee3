#include <algorithm>

#include "core/rules/traits.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/effect_words.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

using OwnStat = std::function<uint32_t(Stat)>;

std::optional<int64_t> in_cells(Distance distance, const OwnStat& own_stat) {
  if (!distance.stat) return distance.plus;
  return own_stat ? std::optional(int64_t{own_stat(*distance.stat)} + distance.plus) : std::nullopt;
}

Text distance_phrase(Distance distance) {
  if (!distance.stat) return say("{0} {0|cell|cells}", distance.plus);
  const Text stat = own_stat_phrase(*distance.stat);
  return distance.plus == 0 ? stat : Text::joined({stat, with_sign(distance.plus)}, " ");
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

Text aim_phrase(const Ability& ability, const OwnStat& own_stat) {
  const std::optional<int64_t> least = in_cells(ability.min_range, own_stat);
  const std::optional<int64_t> most = in_cells(ability.range, own_stat);
  const bool from_nearest = least && *least <= 1;
  const bool excludes_self = ability.aim == Aim::kAlly && (!least || *least > 0);
  if (ability.aim == Aim::kSelf || (from_nearest && most == 1 && !excludes_self)) return adjacent_noun(ability.aim);
  const Text noun = excludes_self ? say("an ally") : aim_noun(ability.aim);
  if (from_nearest && most) return say("{0} within {1} {1|cell|cells}", noun, *most);
  if (from_nearest) return say("{0} within {1}", noun, distance_phrase(ability.range));
  if (least && most) return say("{0} {1} to {2} cells away", noun, *least, *most);
  const Distance too_close{ability.min_range.stat, ability.min_range.plus - 1};
  return say("{0} beyond {1} and within {2}", noun, distance_phrase(too_close), distance_phrase(ability.range));
}

// Whether the effects themselves say what the ability is aimed at, before they need it.
bool names_its_target(const Ability& ability) {
  if (ability.aim == Aim::kSelf) return true;
  if (!ability.aims_at_unit() || ability.effects.empty()) return false;
  const Effect& first = ability.effects.front();
  return first.recipients.who == Recipients::Who::kTarget && !std::holds_alternative<Summon>(first.what);
}

Text describe_ability(const Catalog& catalog, const Ability& ability, const OwnStat& own_stat) {
  const Text aim = aim_phrase(ability, own_stat);
  const bool on_self = ability.aim == Aim::kSelf;
  const Text target = on_self ? aim : say("the target");
  const bool named = names_its_target(ability);
  std::vector<Text> clauses;
  if (!named) clauses.push_back(say("aims at {0}", aim));
  clauses.push_back(effects_clause(ability.effects, {catalog, named ? aim : target, target, !on_self, own_stat}));
  if (ability.chance != 100) clauses.push_back(say("works {0}% of the time", ability.chance));
  if (ability.unless != kNoTrait) {
    clauses.push_back(say("not on a unit with {0}", display_name(catalog.traits[ability.unless])));
  }
  if (!ability.engaged) clauses.push_back(say("not while an enemy is adjacent"));
  if (ability.mana != 0) clauses.push_back(say("costs {0} mana", ability.mana));
  std::vector<Text> sentences{as_sentences(std::move(clauses))};
  for (const Effect& effect : ability.effects) {
    if (const auto* give = std::get_if<Give>(&effect.what)) sentences.push_back(footnote(catalog, give->state));
    if (const auto* toggle = std::get_if<Toggle>(&effect.what)) sentences.push_back(footnote(catalog, toggle->state));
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
      clauses.push_back(say("power {0} ({1})", change_figure(modifier.change), display_name(trait)));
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
  if (!battle.turn_based()) return say("One cell a tick.");
  return battle.squads() || battle.rules.diagonal_steps() ? say("Up to {0} {0|cell|cells}.", pace)
                                                          : say("Up to {0} {0|cell|cells}, no diagonals.", pace);
}

Text describe_counterattack(const Battle& battle, UnitIndex unit) {
  if (battle.squads()) return say("Answers every attack that a weapon of its own can reach.");
  const int32_t percent = battle.rules[Rule::kCounterattack];
  const Catalog& catalog = *battle.catalog;
  const bool armed = std::ranges::any_of(catalog.types[battle.units[unit].type].abilities, [&](AbilityIndex index) {
    return catalog.abilities[index].attack && catalog.abilities[index].attack->melee;
  });
  if (percent == 0 || !armed || has_quirk(battle, unit, Quirk::kCannotCounterattack)) return {};
  return say("Answers melee at {0}% of its strength.", percent);
}

}  // namespace sandtable
