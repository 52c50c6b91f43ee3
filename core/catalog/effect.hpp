#pragma once

#include <optional>
#include <vector>

#include "core/catalog/formula.hpp"
#include "core/model/event.hpp"
#include "core/text/text.hpp"

namespace sandtable {

// A scenario's own kinds are numbered on from these.
enum class DamageKind : uint8_t { kPhysical, kMagical, kPure };
inline constexpr std::array<std::string_view, 3> kDamageKindNames{"physical", "magical", "pure"};

// Whom an effect lands on. The last four are areas, round the cell aimed at or round the owner of a trigger.
struct Recipients {
  enum class Who : uint8_t { kTarget, kSelf, kEnemies, kAllies, kOthers, kEveryone };

  Who who = Who::kTarget;
  int radius = 0;

  [[nodiscard]] bool area() const { return who >= Who::kEnemies; }
};
inline constexpr std::array<std::string_view, 6> kRecipientNames{"target", "self",   "enemies",
                                                                 "allies", "others", "everyone"};

// A new effect is a name here and a row in kEffects, what it does in rules/effects.cpp, and how it reads in
// words/effect_words.cpp.
enum class EffectKind : uint8_t {
  kDamage,
  kHeal,
  kRecharge,
  kGive,
  kCure,
  kToggle,
  kTurn,
  kInfect,
  kSummon,
  kWatch,
  kKill,
  kSet,
  kPush,
  kLet,
  kStrike,  // a squad's, which has no row: its weapons are made by the compiler
};

// Reading, help and completion all go by `usage`. Each of its words is a field of Effect, or stands for itself.
struct EffectGrammar {
  std::string_view word;
  std::string_view usage;
  std::string_view example;  // "@" stands for a unit type
  Text (*summary)();
};

inline constexpr std::array<EffectGrammar, std::to_underlying(EffectKind::kStrike)> kEffects{{
    {"damage", "who by amount [damage_kind]", "damage target by 2d6 + strength", [] { return say("Removes HP."); }},
    {"heal", "who by amount", "heal allies within 2 by 20", [] { return say("Restores HP."); }},
    {"recharge", "who by amount", "recharge self by 10", [] { return say("Restores mana."); }},
    {"give", "who status", "give target chilled with chance 25%", [] { return say("Starts a status, or renews it."); }},
    {"cure", "who of status", "cure target of chilled", [] { return say("Ends a status."); }},
    {"toggle", "who form", "toggle self wolf", [] { return say("Switches to a form, or back."); }},
    {"turn", "who into type", "turn self into @", [] { return say("Changes a unit's type."); }},
    {"infect", "who", "infect target", [] { return say("Changes a unit's type to the actor's own."); }},
    {"summon", "[count] type [up to count]", "summon @ up to 2",
     [] { return say("Brings new units to the actor's team."); }},
    {"watch", "who", "watch target", [] { return say("Starts to watch a unit, for watched_death."); }},
    {"kill", "who", "kill self", [] { return say("Kills outright."); }},
    {"set", "who stat to amount", "set self strength to strength + 1", [] { return say("Gives a stat a new value."); }},
    {"push", "who cells", "push target 1",
     [] { return say("Moves a unit straight away from the actor, or toward it if the number is negative."); }},
    {"let", "name be amount", "let roll be 3d6, damage target by roll - lowest of roll",
     [] { return say("Names a value or a roll for the rest of the list."); }},
}};

// A value that later effects read from a let: one of its dice, or with no rank the whole.
struct Kept {
  uint8_t slot = 0;
  int16_t rank = 0;
};

struct Effect {
  static constexpr size_t kSlots = 64;

  EffectKind kind = EffectKind::kDamage;
  DamageKind damage = DamageKind::kPhysical;
  Stat stat = Stat::kHp;
  Weapon weapon = Weapon::kMelee;
  Recipients recipients;
  uint32_t chance = 100;  // "with chance 25%", rolled for each recipient
  Formula amount;
  Formula when;  // "if …", judged for each recipient
  TraitIndex state = kNoTrait;
  std::optional<TypeIndex> type;
  uint32_t count = 1;
  uint32_t most_alive = 0;  // for each summoner; 0 for any number
  std::vector<Kept> kept;
  uint64_t slots_needed = 0;  // a bit for each slot that a later effect reads

  // Whether it is sure to happen, with an amount that can be read off the battle.
  [[nodiscard]] bool settled() const { return when.empty() && !amount.depends(kOnDice | kOnLets); }
};

using Effects = std::vector<Effect>;

}  // namespace sandtable
