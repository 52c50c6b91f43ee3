#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/model/stats.hpp"

namespace sandtable {

// "30", "strength", "50% of dealt" or "25% of target max_hp".
struct Amount {
  enum class Basis : uint8_t { kFixed, kOwnStat, kTargetStat, kDealt };

  Basis basis = Basis::kFixed;
  Stat stat = Stat::kHp;
  uint32_t fixed = 0;
  uint32_t percent = 100;
};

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

// damage WHO by AMOUNT [physical|magical|pure]
struct Damage {
  Amount amount;
  DamageKind kind = DamageKind::kPhysical;
};

// heal WHO by AMOUNT
struct Heal {
  Amount amount;
};

// recharge WHO by AMOUNT
struct Recharge {
  Amount amount;
};

// give WHO STATUS
struct Give {
  TraitIndex state = kNoTrait;
};

// cure WHO of STATUS
struct Cure {
  TraitIndex state = kNoTrait;
};

// toggle WHO FORM
struct Toggle {
  TraitIndex state = kNoTrait;
};

// turn WHO into TYPE, or "infect WHO", which turns it into the actor's own type
struct Become {
  std::optional<TypeIndex> type;
};

// summon [N] TYPE [up to N]
struct Summon {
  TypeIndex type = 0;
  uint32_t count = 1;
  uint32_t most_alive = 0;  // for each summoner; 0 for any number
};

// watch WHO
struct Watch {};

// kill WHO
struct Kill {};

struct Effect {
  std::variant<Damage, Heal, Recharge, Give, Cure, Toggle, Become, Summon, Watch, Kill> what;
  Recipients recipients;
  uint32_t chance = 100;  // "with chance 25%", rolled for each recipient
};

using Effects = std::vector<Effect>;

}  // namespace sandtable
