#include <algorithm>

#include "core/words/descriptions.hpp"
#include "core/words/effect_words.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

constexpr size_t kBearersWorthNaming = 3;

// "double magical damage"
Text changed_damage(const Catalog& catalog, const DamageModifier& modifier) {
  const Text damage = damage_noun(catalog, modifier.kind);
  if (!modifier.size.empty()) return Text::joined({damage, change_figure(catalog, modifier)}, " ");
  const auto [flat, percent] = modifier.change;
  if (percent == 100) return flat < 0 ? say("{0} less {1}", -flat, damage) : say("{0} more {1}", flat, damage);
  if (percent == 0) return say("no {0}", damage);
  if (percent == 50) return say("half {0}", damage);
  if (percent == 200) return say("double {0}", damage);
  return say("{0}% {1}", percent, damage);
}

Text moment_phrase(const Trigger& trigger) {
  switch (trigger.moment) {
    case Hook::kOnAttack:
      return say("as it attacks");
    case Hook::kOnHit:
      return say("when its blow lands");
    case Hook::kOnStruck:
      return say("when struck in melee");
    case Hook::kOnHurt:
      return say("whenever it is hurt");
    case Hook::kOnKill:
      return say("when it kills");
    case Hook::kOnDeath:
      return say("when it dies");
    case Hook::kOnWatchedDeath:
      return say("when a unit that it watches dies");
    case Hook::kOnBump:
      return say("when a push makes it collide");
    case Hook::kOnEnter:
      return say("as it enters a cell");
    case Hook::kOnTurn:
      return say("as its turn starts");
    default:
      return say("when an enemy comes within {0} {0|cell|cells}", trigger.radius);
  }
}

// Whom "target" means at this moment.
Text other_party(Hook moment) {
  switch (moment) {
    case Hook::kOnStruck:
    case Hook::kOnHurt:
      return say("the attacker");
    case Hook::kOnDeath:
      return say("its killer");
    case Hook::kOnTurn:
    case Hook::kOnEnter:
      return say("itself");
    case Hook::kOnBump:
      return say("the other unit");
    case Hook::kOnEnemyNear:
      return say("that enemy");
    default:
      return say("the target");
  }
}

// The percentage, if all that the trigger does is to feed on its own blows.
std::optional<int32_t> share_drained(const Catalog& catalog, const Trigger& trigger) {
  if (trigger.moment != Hook::kOnHit || trigger.effects.size() != 1 || !trigger.when.empty()) return std::nullopt;
  const Effect& effect = trigger.effects.front();
  if (effect.kind != EffectKind::kHeal || effect.recipients.who != Recipients::Who::kSelf || effect.chance != 100 ||
      !effect.when.empty()) {
    return std::nullopt;
  }
  const Formula& amount = effect.amount;
  if (amount.op == Op::kDealt) return 100;
  const bool share =
      amount.op == Op::kShare && catalog.part(amount, 0).op == Op::kNumber && catalog.part(amount, 1).op == Op::kDealt;
  return share ? std::optional(catalog.part(amount, 0).value) : std::nullopt;
}

Text trigger_clause(const Catalog& catalog, const Trigger& trigger) {
  if (const auto percent = share_drained(catalog, trigger))
    return say("heals {0}% of the HP its blows remove", *percent);
  const Text other = other_party(trigger.moment);
  return comma_list({with_condition(catalog, moment_phrase(trigger), trigger.when),
                     effects_clause(trigger.effects, {catalog, other, other})});
}

Text quirk_clause(Quirk quirk) {
  switch (quirk) {
    case Quirk::kCannotMove:
      return say("cannot move");
    case Quirk::kCannotAct:
      return say("cannot act");
    case Quirk::kCannotCounterattack:
      return say("cannot counterattack");
    case Quirk::kIgnoresSpells:
      return say("no spell affects it, healing included");
    case Quirk::kIgnoresCounterattacks:
      return say("its attacks draw no counterattack");
  }
  std::unreachable();
}

Text school_clause(const Catalog& catalog, const SchoolModifier& modifier) {
  const Text spells = modifier.school == "battle"    ? say("battle spells")
                      : modifier.school == "healing" ? say("healing spells")
                                                     : say("{0} spells", modifier.school);
  return modifier.change.flat == 0 && modifier.size.empty()
             ? say("casts {0} at {1}% power", spells, modifier.change.percent)
             : say("casts {0} with {1} power", spells, change_figure(catalog, modifier));
}

std::vector<Text> own_clauses(const Catalog& catalog, const Trait& trait) {
  const auto name = [&](TraitIndex index) { return display_name(catalog.traits[index]); };
  std::vector<Text> clauses;
  const auto add = [&](const Text& clause, const Formula& when) {
    clauses.push_back(with_condition(catalog, clause, when));
  };
  const auto stat_figure = [&](const StatModifier& modifier) {
    return Text::joined({stat_name(catalog, modifier.stat), change_figure(catalog, modifier)}, " ");
  };
  std::vector<Text> stats;
  for (const StatModifier& modifier : trait.stats) {
    if (modifier.when.empty()) stats.push_back(stat_figure(modifier));
  }
  if (!stats.empty()) clauses.push_back(comma_list(std::move(stats)));
  for (const StatModifier& modifier : trait.stats) {
    if (!modifier.when.empty()) add(stat_figure(modifier), modifier.when);
  }
  for (const DamageModifier& deal : trait.deals) {
    const Text damage = changed_damage(catalog, deal);
    add(deal.against == kNoTrait ? say("deals {0}", damage) : say("deals {0} against {1}", damage, name(deal.against)),
        deal.when);
  }
  for (const DamageModifier& take : trait.takes) {
    const Text damage = changed_damage(catalog, take);
    add(take.against == kNoTrait ? say("takes {0}", damage) : say("takes {0} from {1}", damage, name(take.against)),
        take.when);
  }
  for (const auto& [percent, when] : trait.dodges) {
    if (!percent.is(0)) add(say("dodges {0}% of attacks", operand_phrase(catalog, percent)), when);
  }
  for (const SchoolModifier& modifier : trait.schools) add(school_clause(catalog, modifier), modifier.when);
  for (const auto& [quirk, when] : trait.quirks) add(quirk_clause(quirk), when);
  for (const Aura& aura : trait.auras)
    add(say("keeps {0} {1}", area_phrase(aura.recipients), name(aura.status)), aura.when);
  for (const Trigger& trigger : trait.triggers) clauses.push_back(trigger_clause(catalog, trigger));
  return clauses;
}

// "a Paladin", or "a unit with Smite" when there are none to name or too many.
Text bearers_of(const Catalog& catalog, TraitIndex trait) {
  std::vector<Text> bearers;
  for (const UnitType& type : catalog.types.items) {
    if (std::ranges::find(type.traits, trait) != type.traits.end()) bearers.push_back(one_of_type(type));
  }
  if (!bearers.empty() && bearers.size() <= kBearersWorthNaming) return any_of(std::move(bearers));
  return say("a unit with {0}", display_name(catalog.traits[trait]));
}

// What the rest of the catalog makes of a tag.
std::vector<Text> references_to(const Catalog& catalog, TraitIndex tag) {
  std::vector<Text> clauses;
  for (size_t i = 0; i < catalog.traits.items.size(); ++i) {
    const auto other = static_cast<TraitIndex>(i);
    for (const DamageModifier& deal : catalog.traits[other].deals) {
      if (deal.against != tag) continue;
      clauses.push_back(say("suffers {0} from {1}", changed_damage(catalog, deal), bearers_of(catalog, other)));
    }
    for (const DamageModifier& take : catalog.traits[other].takes) {
      if (take.against != tag) continue;
      clauses.push_back(say("does {0} to {1}", changed_damage(catalog, take), bearers_of(catalog, other)));
    }
  }
  for (const Ability& ability : catalog.abilities.items) {
    if (ability.unless == tag) clauses.push_back(say("{0} does not work on it", display_name(ability)));
  }
  const auto asks = [&](const Formula& term) { return term.op == Op::kHas && term.value == tag; };
  if (std::ranges::any_of(catalog.terms, asks) || std::ranges::count(catalog.crowds, tag, &Crowd::trait) != 0) {
    clauses.push_back(say("a tag that conditions ask for"));
  }
  return clauses;
}

}  // namespace

Text describe(const Catalog& catalog, const Trait& trait) {
  std::vector<Text> clauses = own_clauses(catalog, trait);
  if (trait.travel) clauses.insert(clauses.begin(), travel_clause(*trait.travel));
  if (const auto index = catalog.traits.find(trait.name); index && clauses.empty())
    clauses = references_to(catalog, *index);
  if (clauses.empty()) clauses.push_back(say("a tag that nothing refers to yet"));
  if (trait.credits_giver) clauses.push_back(say("whoever gave it gets the credit"));
  if (trait.turns != 0) clauses.push_back(say("lasts {0} {0|turn|turns}", trait.turns));
  std::vector<Text> sentences{as_sentences(std::move(clauses))};
  for (const Aura& aura : trait.auras) {
    if (catalog.traits[aura.status].auras.empty()) sentences.push_back(footnote(catalog, aura.status));
  }
  return Text::joined(std::move(sentences), " ");
}

Text footnote(const Catalog& catalog, TraitIndex state) {
  return Text::joined({display_name(catalog.traits[state]), describe(catalog, catalog.traits[state])}, ": ");
}

}  // namespace sandtable
