#include "core/words/effect_words.hpp"

#include "core/text/name.hpp"
#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

using Who = Recipients::Who;

std::optional<uint32_t> known_amount(const Effect& effect, const EffectContext& context) {
  const std::optional<Fraction> value = known_value(context.catalog, effect.amount, context.own_stat);
  return value ? std::optional(value->as_amount()) : std::nullopt;
}

Text damage_quantity(const Effect& damage, const EffectContext& context) {
  const Catalog& catalog = context.catalog;
  const bool physical = damage.damage == DamageKind::kPhysical;
  const std::optional<uint32_t> value = known_amount(damage, context);
  if (!value) {
    return say("{0} as {1}", formula_phrase(catalog, damage.amount),
               physical ? damage_noun(catalog, {}) : damage_noun(catalog, damage.damage));
  }
  if (physical) return say("{0} damage", *value);
  if (damage.damage > DamageKind::kPure) return say("{0} {1} damage", *value, named(catalog.key_of(damage.damage)));
  return damage.damage == DamageKind::kMagical ? say("{0} magical damage", *value) : say("{0} pure damage", *value);
}

Text summon_clause(const Effect& summon, const UnitType& type) {
  const Text clause = summon.count == 1 ? say("summons {0}", one_of_type(type))
                                        : say("summons {0} × {1}", summon.count, display_name(type));
  return summon.most_alive == 0 ? clause : say("{0}, up to {1} alive at once", clause, summon.most_alive);
}

Text push_clause(const Effect& push, const Text& whom, const EffectContext& context) {
  const std::optional<Fraction> value = known_value(context.catalog, push.amount, context.own_stat);
  if (!value) return say("gives {0} a push of {1} cells", whom, operand_phrase(context.catalog, push.amount));
  const uint32_t cells = (*value < 0 ? -*value : *value).as_amount();
  return *value < 0 ? say("pulls {0} {1} {1|cell|cells} nearer", whom, cells)
                    : say("pushes {0} {1} {1|cell|cells} away", whom, cells);
}

Text effect_clause(const Effect& effect, const Text& whom, const EffectContext& context) {
  const Catalog& catalog = context.catalog;
  const auto state = [&] { return display_name(catalog.traits[effect.state]); };
  const auto amount = [&] { return formula_phrase(catalog, effect.amount); };
  const std::optional<uint32_t> value = known_amount(effect, context);
  const UnitType& type = catalog.types[effect.type.value_or(0)];
  switch (effect.kind) {
    case EffectKind::kDamage:
      return say("deals {0} to {1}", damage_quantity(effect, context), whom);
    case EffectKind::kHeal:
      return value ? say("heals {0} by {1} HP", whom, *value) : say("heals {0} by {1}", whom, amount());
    case EffectKind::kRecharge:
      return value ? say("restores {0} mana to {1}", *value, whom) : say("restores {0} as mana to {1}", amount(), whom);
    case EffectKind::kGive:
      return catalog.traits[effect.state].kind == DefinitionKind::kStatus ? say("makes {0} {1}", whom, state())
                                                                          : say("gives {0} to {1}", state(), whom);
    case EffectKind::kCure:
      return say("takes {0} off {1}", state(), whom);
    case EffectKind::kToggle:
      return say("switches {0} to {1} or back", whom, state());
    case EffectKind::kTurn:
      return say("turns {0} into {1}", whom, one_of_type(type));
    case EffectKind::kInfect:
      return say("turns {0} into its own kind", whom);
    case EffectKind::kSummon:
      return summon_clause(effect, type);
    case EffectKind::kWatch:
      return say("watches {0}", whom);
    case EffectKind::kKill:
      return effect.recipients.who == Who::kSelf ? say("dies") : say("kills {0}", whom);
    case EffectKind::kSet:
      return effect.recipients.who == Who::kSelf
                 ? say("sets its {0} to {1}", stat_name(catalog, effect.stat), amount())
                 : say("sets {0} to {1} for {2}", stat_name(catalog, effect.stat), amount(), whom);
    case EffectKind::kPush:
      return push_clause(effect, whom, context);
    case EffectKind::kLet:
      return effect.amount.depends(kOnDice) ? say("rolls {0}", amount()) : say("works out {0}", amount());
    case EffectKind::kStrike:
      return say("strikes {0}", whom);
  }
  std::unreachable();
}

Text group_noun(Who who) {
  switch (who) {
    case Who::kEnemies:
      return say("enemies");
    case Who::kAllies:
      return say("allies");
    case Who::kOthers:
      return say("all others");
    default:
      return say("everyone");
  }
}

}  // namespace

Text with_condition(const Catalog& catalog, const Text& clause, const Formula& when) {
  return when.empty() ? clause : say("{0} if {1}", clause, formula_phrase(catalog, when));
}

Text damage_noun(const Catalog& catalog, std::optional<DamageKind> kind) {
  if (!kind) return say("damage");
  if (*kind > DamageKind::kPure) return say("{0}-type damage", named(catalog.key_of(*kind)));
  if (kind == DamageKind::kPhysical) return say("physical damage");
  return kind == DamageKind::kMagical ? say("magical damage") : say("pure damage");
}

Text area_phrase(Recipients recipients) {
  return say("{0} within {1} {1|cell|cells}", group_noun(recipients.who), recipients.radius);
}

Text effects_clause(const Effects& effects, const EffectContext& context) {
  std::vector<Text> clauses;
  std::vector<Text> lets;  // that come first, and stand apart
  bool target_named = false;
  for (const Effect& effect : effects) {
    Text whom = say("itself");
    if (effect.recipients.area()) {
      whom = area_phrase(effect.recipients);
      if (context.round_target) whom = say("{0} of the target", whom);
    } else if (effect.recipients.who == Who::kTarget) {
      whom = std::exchange(target_named, true) ? context.target : context.first_target;
    }
    const Text clause = with_condition(context.catalog, effect_clause(effect, whom, context), effect.when);
    (effect.kind == EffectKind::kLet && clauses.empty() ? lets : clauses)
        .push_back(effect.chance == 100 ? clause : say("{0} ({1}% chance)", clause, effect.chance));
  }
  lets.push_back(all_of(std::move(clauses)));
  return Text::joined(std::move(lets), "; ");
}

}  // namespace sandtable
