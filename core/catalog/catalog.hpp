#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalog/effect.hpp"
#include "core/model/unit.hpp"

namespace sandtable {

enum class DefinitionKind : uint8_t { kUnit, kDesign, kAbility, kSpell, kTrait, kStatus, kForm, kMount, kPart };
inline constexpr std::array<std::string_view, 9> kDefinitionKindNames{"unit",   "design", "ability", "spell", "trait",
                                                                      "status", "form",   "mount",   "part"};
constexpr std::string_view name_of(DefinitionKind kind) { return kDefinitionKindNames[std::to_underlying(kind)]; }

// What everything made by DEFINE has.
struct Definition {
  DefinitionKind kind = DefinitionKind::kUnit;
  std::string name;
  std::string icon;  // a name from assets/icons.txt
  uint32_t cost = 0;
  uint32_t line = 0;                 // in the scenario; 0 for a built-in
  std::vector<std::string> sources;  // its DEFINE line, after any earlier ones of the same name that it builds on
};

// "3", "reach" or "reach+1".
struct Distance {
  std::optional<Stat> stat;
  int plus = 0;
};

// An ability that ATTACK uses and that can be dodged. Melee draws a counterattack.
struct Attack {
  bool melee = true;
};

// An ability that is magic: it lives in a spell book, and some units ignore it.
struct Spell {
  std::string school;
};

enum class Aim : uint8_t { kEnemy, kAlly, kOther, kSelf, kCell, kEmpty };  // an ally may be the unit itself
inline constexpr std::array<std::string_view, 6> kAimNames{"enemy", "ally", "other", "self", "cell", "empty"};

// How a unit that acts by itself chooses among legal targets.
enum class Pick : uint8_t { kNearest, kWeakest, kWounded, kRandom };
inline constexpr std::array<std::string_view, 4> kPickNames{"nearest", "weakest", "wounded", "random"};

struct Ability : Definition {
  std::optional<Attack> attack;
  std::optional<Spell> spell;
  Aim aim = Aim::kEnemy;
  Distance range{std::nullopt, 1};
  Distance min_range;
  uint32_t mana = 0;
  uint32_t chance = 100;
  TraitIndex unless = kNoTrait;  // it is refused on a target that has this
  Pick pick = Pick::kNearest;
  bool lock = true;       // follows RULE target_lock
  bool automatic = true;  // units use it in a skirmish
  bool engaged = true;    // works with an enemy adjacent
  bool hostile = false;   // an attack or a battle spell: it sets off "on attack"
  Effects effects;

  [[nodiscard]] bool aims_at_unit() const { return aim <= Aim::kOther; }
};

// "+2", "-4" or "200%".
struct Change {
  int32_t flat = 0;
  uint32_t percent = 100;
};

// STAT CHANGE
struct StatModifier {
  Stat stat = Stat::kSpeed;
  Change change;
};

// deal|take [physical|magical] CHANGE [against TRAIT]
struct DamageModifier {
  std::optional<DamageKind> kind;
  TraitIndex against = kNoTrait;  // a trait of the other party
  Change change;
};

// cast SCHOOL CHANGE
struct SchoolModifier {
  std::string school;
  Change change;
};

// aura STATUS for allies|enemies|others|everyone within N
struct Aura {
  TraitIndex status = kNoTrait;
  Recipients recipients;
};

// on MOMENT, EFFECT, EFFECT…
struct Trigger {
  Hook moment = Hook::kOnHit;
  int radius = 0;  // of "on enemy within N"
  Effects effects;
};
inline constexpr std::array<std::string_view, 9> kMomentNames{"attack", "hit",           "struck", "hurt", "kill",
                                                              "death",  "watched_death", "turn",   "enemy"};

// cannot move|act|counterattack; ignore spells|counterattacks
enum class Quirk : uint8_t { kCannotMove, kCannotAct, kCannotCounterattack, kIgnoresSpells, kIgnoresCounterattacks };

// A trait, status, form or mount. One with no clauses is a tag, such as "undead".
struct Trait : Definition {
  uint32_t turns = 0;  // of a status; 0 until it is cured
  std::vector<StatModifier> stats;
  std::vector<DamageModifier> deals;
  std::vector<DamageModifier> takes;
  std::vector<SchoolModifier> schools;
  std::vector<Aura> auras;
  std::vector<Trigger> triggers;
  std::vector<Quirk> quirks;
  uint32_t dodge = 0;
  Hooks hooks;
};

enum class Slot : uint8_t { kBody, kWeapon, kShield, kArmour, kMount, kCrewed };
inline constexpr std::array<std::string_view, 6> kSlotNames{"body", "weapon", "shield", "armour", "mount", "crewed"};

struct Part : Definition {
  Slot slot = Slot::kWeapon;
  AllStats stats;
  uint32_t hands = 0;     // that a body has, or that anything else takes
  uint32_t weight = 0;    //
  uint32_t capacity = 0;  // the weight that a body or a mount carries
  bool machine = false;   // of a body
};

// How far a unit that acts by itself has to look before it knows that it has nothing to do but walk.
struct Lookout {
  int fixed = 1;  // kEverywhere if some ability needs no enemy, or has a range that is worked out
  bool by_reach = false;
  bool by_range = false;

  [[nodiscard]] uint32_t radius(const UnitStats& stats) const {
    return std::max({static_cast<uint32_t>(fixed), stats[Stat::kReach] * static_cast<uint32_t>(by_reach),
                     stats[Stat::kRange] * static_cast<uint32_t>(by_range)});
  }
};

// A unit or a design.
struct UnitType : Definition {
  AllStats stats;
  std::vector<AbilityIndex> abilities;  // by priority
  std::vector<TraitIndex> traits;       // its own clauses are a last one, of kind kUnit and with its name
  std::vector<uint16_t> parts;
  std::string natural_form;  // what `form` reads while it has no other
  std::string log_name;
  Lookout lookout;
  Hooks hooks;

  [[nodiscard]] bool squad() const { return kind == DefinitionKind::kDesign; }
};

// Definitions in the order of their first appearance, and by name.
template <typename Item>
struct Table {
  std::vector<Item> items;
  std::map<std::string, uint16_t, std::less<>> by_name;

  const Item& operator[](uint16_t index) const { return items[index]; }

  [[nodiscard]] std::optional<uint16_t> find(std::string_view name) const {
    const auto found = by_name.find(name);
    return found == by_name.end() ? std::nullopt : std::optional(found->second);
  }
};

// The built-in definitions with a scenario's own on top, compiled once and shared by every copy of its battle.
struct Catalog {
  Table<UnitType> types;
  Table<Ability> abilities;
  Table<Trait> traits;
  Table<Part> parts;
};

}  // namespace sandtable
