#include "core/words/effect_words.hpp"

#include "core/words/names.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

using Who = Recipients::Who;

// Spelled out one by one, because a translation has to inflect them.
Text target_stat_phrase(Stat stat) {
  switch (stat) {
    case Stat::kHp:
      return say("the target's HP");
    case Stat::kMaxHp:
      return say("the target's max HP");
    case Stat::kMana:
      return say("the target's mana");
    case Stat::kStrength:
      return say("the target's strength");
    default:
      return say("the target's {0}", stat_name(stat));
  }
}

std::optional<uint64_t> known_value(const Amount& amount, const EffectContext& context) {
  if (amount.basis == Amount::Basis::kFixed) return uint64_t{amount.fixed} * amount.percent / 100;
  if (amount.basis != Amount::Basis::kOwnStat || !context.own_stat) return std::nullopt;
  return uint64_t{context.own_stat(amount.stat)} * amount.percent / 100;
}

Text amount_phrase(const Amount& amount) {
  const Text whole = amount.basis == Amount::Basis::kDealt     ? say("the HP removed")
                     : amount.basis == Amount::Basis::kOwnStat ? own_stat_phrase(amount.stat)
                                                               : target_stat_phrase(amount.stat);
  return amount.percent == 100 ? whole : say("{0}% of {1}", amount.percent, whole);
}

Text damage_quantity(const Damage& damage, const EffectContext& context) {
  const bool physical = damage.kind == DamageKind::kPhysical;
  const std::optional<uint64_t> value = known_value(damage.amount, context);
  if (!value) {
    return say("{0} as {1}", amount_phrase(damage.amount), physical ? damage_noun({}) : damage_noun(damage.kind));
  }
  if (physical) return say("{0} damage", *value);
  return damage.kind == DamageKind::kMagical ? say("{0} magical damage", *value) : say("{0} pure damage", *value);
}

Text summon_clause(const Summon& summon, const Catalog& catalog) {
  const UnitType& type = catalog.types[summon.type];
  const Text clause = summon.count == 1 ? say("summons {0}", one_of_type(type))
                                        : say("summons {0} × {1}", summon.count, display_name(type));
  return summon.most_alive == 0 ? clause : say("{0}, up to {1} alive at once", clause, summon.most_alive);
}

Text effect_clause(const Effect& effect, const Text& whom, const EffectContext& context) {
  const Catalog& catalog = context.catalog;
  const auto state = [&](TraitIndex index) { return display_name(catalog.traits[index]); };
  return std::visit(
      Overloaded{
          [&](const Damage& damage) { return say("deals {0} to {1}", damage_quantity(damage, context), whom); },
          [&](const Heal& heal) {
            const auto value = known_value(heal.amount, context);
            return value ? say("heals {0} by {1} HP", whom, *value)
                         : say("heals {0} by {1}", whom, amount_phrase(heal.amount));
          },
          [&](const Recharge& recharge) {
            const auto value = known_value(recharge.amount, context);
            return value ? say("restores {0} mana to {1}", *value, whom)
                         : say("restores {0} as mana to {1}", amount_phrase(recharge.amount), whom);
          },
          [&](const Give& give) {
            return catalog.traits[give.state].kind == DefinitionKind::kStatus
                       ? say("makes {0} {1}", whom, state(give.state))
                       : say("gives {0} to {1}", state(give.state), whom);
          },
          [&](const Cure& cure) { return say("takes {0} off {1}", state(cure.state), whom); },
          [&](const Toggle& toggle) { return say("switches {0} to {1} or back", whom, state(toggle.state)); },
          [&](const Become& become) {
            return become.type ? say("turns {0} into {1}", whom, one_of_type(catalog.types[*become.type]))
                               : say("turns {0} into its own kind", whom);
          },
          [&](const Summon& summon) { return summon_clause(summon, catalog); },
          [&](const Watch&) { return say("watches {0}", whom); },
          [&](const Kill&) { return effect.recipients.who == Who::kSelf ? say("dies") : say("kills {0}", whom); },
      },
      effect.what);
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

Text own_stat_phrase(Stat stat) {
  switch (stat) {
    case Stat::kHp:
      return say("its HP");
    case Stat::kMaxHp:
      return say("its max HP");
    case Stat::kMana:
      return say("its mana");
    case Stat::kStrength:
      return say("its strength");
    case Stat::kAgility:
      return say("its agility");
    case Stat::kRange:
      return say("its range");
    case Stat::kReach:
      return say("its reach");
    default:
      return say("its {0}", stat_name(stat));
  }
}

Text damage_noun(std::optional<DamageKind> kind) {
  if (!kind) return say("damage");
  if (kind == DamageKind::kPhysical) return say("physical damage");
  return kind == DamageKind::kMagical ? say("magical damage") : say("pure damage");
}

Text area_phrase(Recipients recipients) {
  return say("{0} within {1} {1|cell|cells}", group_noun(recipients.who), recipients.radius);
}

Text effects_clause(const Effects& effects, const EffectContext& context) {
  std::vector<Text> clauses;
  bool target_named = false;
  for (const Effect& effect : effects) {
    Text whom = say("itself");
    if (effect.recipients.area()) {
      whom = area_phrase(effect.recipients);
      if (context.round_target) whom = say("{0} of the target", whom);
    } else if (effect.recipients.who == Who::kTarget) {
      whom = std::exchange(target_named, true) ? context.target : context.first_target;
    }
    const Text clause = effect_clause(effect, whom, context);
    clauses.push_back(effect.chance == 100 ? clause : say("{0} ({1}% chance)", clause, effect.chance));
  }
  return all_of(std::move(clauses));
}

}  // namespace sandtable
