#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalog/effect.hpp"
#include "core/model/features.hpp"
#include "core/model/unit.hpp"

namespace sandtable {

enum class DefinitionKind : uint8_t {
  kUnit,
  kDesign,
  kAbility,
  kSpell,
  kTrait,
  kStatus,
  kForm,
  kMount,
  kPart,
  kStat,
  kKind,
  kTerrain
};
inline constexpr std::array<std::string_view, 12> kDefinitionKindNames{
    "unit", "design", "ability", "spell", "trait", "status", "form", "mount", "part", "stat", "kind", "terrain"};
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

// The name of a stat that is set without an event starts with this.
inline constexpr char kBookkeeping = '_';

// A stat of a scenario's own: one that each unit keeps, or one that is worked out when it is read.
struct OwnStat : Definition {
  uint32_t initial = 0;
  Formula formula;  // its dependences include those of the stats that it reads
  int terms = 0;    // and so does this count

  [[nodiscard]] bool derived() const { return !formula.empty(); }
};

// A kind of damage of a scenario's own.
struct OwnKind : Definition {};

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
  Formula range = constant(1);
  Formula min_range = constant(0);
  Formula mana = constant(0);
  Formula chance = constant(100);
  Formula strikes = constant(1);
  Formula cooldown = constant(0);
  TraitIndex cooling = kNoTrait;  // the state that its user is in until it is ready again
  TraitIndex unless = kNoTrait;   // it is refused on a target that has this
  Pick pick = Pick::kNearest;
  bool lock = true;          // follows RULE target_lock
  bool automatic = true;     // units use it in a skirmish
  bool engaged = true;       // works with an enemy adjacent
  bool hostile = false;      // an attack or a battle spell: it sets off "on attack"
  bool first = false;        // it strikes first even when it answers
  bool conditional = false;  // each of its effects has a condition
  bool bare = false;         // an attack that is free, sure and single, on any enemy, and only does damage
  bool pointed = false;      // each of its effects lands on the unit aimed at, and on nobody else
  Effects effects;

  // The first effect that does something, which says what the ability is for.
  [[nodiscard]] const Effect& main_effect() const {
    return *std::ranges::find_if(effects, [](const Effect& effect) { return effect.kind != EffectKind::kLet; });
  }
  [[nodiscard]] bool only(EffectKind what) const { return pointed && effects.size() == 1 && effects[0].kind == what; }
  [[nodiscard]] bool melee() const { return attack && attack->melee; }
  [[nodiscard]] bool aims_at_unit() const { return aim <= Aim::kOther; }
};

// "+2", "-4" or "200%".
struct Change {
  int32_t flat = 0;
  uint32_t percent = 100;
};

// A clause that changes a number.
struct Modifier {
  Change change;
  Formula size;  // of "+rage" or "(100 - armour)%": it multiplies a flat change of ±1, or else is the percentage
  Formula when;

  [[nodiscard]] bool fixed() const { return size.empty() && when.empty(); }
};

// STAT CHANGE
struct StatModifier : Modifier {
  Stat stat = Stat::kSpeed;
};

// deal|take [KIND] CHANGE [against TRAIT]
struct DamageModifier : Modifier {
  std::optional<DamageKind> kind;
  TraitIndex against = kNoTrait;  // a trait of the other party
};

// cast SCHOOL CHANGE
struct SchoolModifier : Modifier {
  std::string school;
};

// dodge PERCENT
struct Dodge {
  Formula percent;
  Formula when;
};

// aura STATUS for allies|enemies|others|everyone within N
struct Aura {
  TraitIndex status = kNoTrait;
  Recipients recipients;
  Formula when;  // its target is the unit in the area
};

// on MOMENT, EFFECT, EFFECT…
struct Trigger {
  Hook moment = Hook::kOnHit;
  int radius = 0;  // of "on enemy within N"
  Formula when;
  Effects effects;
};
// From Hook::kOnAttack on.
inline constexpr std::array<std::string_view, 11> kMomentNames{
    "attack", "hit", "struck", "hurt", "kill", "death", "turn", "enemy", "watched_death", "bump", "enter"};

// cannot move|act|counterattack; ignore spells|counterattacks
enum class Quirk : uint8_t { kCannotMove, kCannotAct, kCannotCounterattack, kIgnoresSpells, kIgnoresCounterattacks };

struct QuirkClause {
  Quirk quirk = Quirk::kCannotMove;
  Formula when;
};

// A trait, status, form or mount. One with no clauses is a tag, such as "undead". The compiler adds one for the clauses
// of a unit, a design or a terrain, and one for the cooldown of an ability, each with the name and kind of its source.
struct Trait : Definition {
  uint32_t turns = 0;  // of a status; 0 until it is cured
  bool credits_giver = false;
  std::optional<Travel> travel;  // of a status, a form or a mount
  std::vector<StatModifier> stats;
  std::vector<DamageModifier> deals;
  std::vector<DamageModifier> takes;
  std::vector<SchoolModifier> schools;
  std::vector<Aura> auras;
  std::vector<Trigger> triggers;
  std::vector<QuirkClause> quirks;
  std::vector<Dodge> dodges;
  Hooks hooks;
  uint8_t quirk_bits = 0;

  [[nodiscard]] bool nameable() const { return kind >= DefinitionKind::kTrait && kind <= DefinitionKind::kMount; }
  [[nodiscard]] bool cooldown() const { return kind == DefinitionKind::kAbility || kind == DefinitionKind::kSpell; }
};

// How a terrain is drawn.
enum class Scenery : uint8_t {
  kPlain,
  kForest,
  kHill,
  kMountain,
  kSwamp,
  kWater,
  kShallows,
  kBridge,
  kRoad,
  kWall,
  kShrine,
  kFlag,
  kLava,
  kChasm
};
inline constexpr std::array<std::string_view, 14> kSceneryNames{"plain",  "forest",   "hill",   "mountain", "swamp",
                                                                "water",  "shallows", "bridge", "road",     "wall",
                                                                "shrine", "flag",     "lava",   "chasm"};

struct Terrain : Definition {
  Going going;
  TraitIndex trait = kNoTrait;  // its clauses
  Scenery look = Scenery::kPlain;
  char letter = 0;  // that ROW knows it by, if any
  int shelter = 0;  // how good a place it is to stand, from -100 to 100
};

struct Goal {
  std::string team;
  Formula condition;
  uint32_t line = 0;
  Diagnostic mention{};  // where the team is named
  bool timed = false;    // it asks for the round
};

enum class Slot : uint8_t { kBody, kWeapon, kShield, kArmour, kMount, kCrewed };
inline constexpr std::array<std::string_view, 6> kSlotNames{"body", "weapon", "shield", "armour", "mount", "crewed"};

struct Part : Definition {
  Slot slot = Slot::kWeapon;
  AllStats stats;
  uint32_t hands = 0;            // that a body has, or that anything else takes
  uint32_t weight = 0;           //
  uint32_t capacity = 0;         // the weight that a body or a mount carries
  uint32_t stake = 0;            // what it adds to a design's
  bool machine = false;          // of a body
  std::optional<Travel> travel;  // that a body or a mount gives, or that any other part is made for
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
  std::vector<TraitIndex> traits;       // its own clauses are a last one
  std::vector<uint16_t> parts;
  std::string natural_form;  // what `form` reads while it has no other
  std::string log_name;
  Travel travel = Travel::kWalk;
  uint32_t stake = 0;        // what `greedy` reckons a member of the design at
  bool states_cost = false;  // the design does not cost what its parts do
  std::optional<AbilityIndex> first_melee;
  bool pointed = true;  // so is each of its abilities that is aimed away from it
  Lookout lookout;
  Hooks hooks;
  uint8_t quirk_bits = 0;  // for each Quirk that it could have, by a trait of its own or one that comes and goes

  [[nodiscard]] bool squad() const { return kind == DefinitionKind::kDesign; }
  [[nodiscard]] bool may_have(Quirk quirk) const { return (quirk_bits >> std::to_underlying(quirk) & 1) != 0; }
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
  Table<OwnStat> stats;
  Table<OwnKind> kinds;
  Table<Terrain> terrains;  // the first is bare ground, called "none"
  std::vector<Goal> goals;

  // What formulas are made of.
  std::vector<Formula> terms;
  std::vector<Crowd> crowds;
  size_t first_goal_crowd = 0;  // the goals' come last
  std::vector<std::string> labels;

  Effects counter_blow;           // what RULE counterattack takes its share of
  AbilityIndex first_weapon = 0;  // the abilities end with one for each Weapon, of kind kDesign
  uint64_t modified_stats = 0;    // a bit for each built-in stat that some clause changes
  Features features;              //
  bool squads = false;            // it was compiled for designs, so their stats are the built-in ones
  uint64_t serial = 0;            // no two catalogs share one
  std::map<std::string, Text, std::less<>> retired;  // built-ins that the scenario's definitions broke, and how

  [[nodiscard]] bool uses(Feature feature) const { return features.has(feature); }
  [[nodiscard]] bool modifies(Stat built_in) const { return (modified_stats >> std::to_underlying(built_in) & 1) != 0; }
  [[nodiscard]] const Formula& part(const Formula& whole, size_t which) const { return terms[whole.parts[which]]; }
  [[nodiscard]] AbilityIndex ability_of(Weapon weapon) const { return first_weapon + std::to_underlying(weapon); }

  [[nodiscard]] const OwnStat& operator[](Stat own) const { return stats[own_index(own)]; }
  [[nodiscard]] bool derives(Stat stat) const { return is_own(stat) && (*this)[stat].derived(); }
  [[nodiscard]] bool needs_target(Stat stat) const { return is_own(stat) && (*this)[stat].formula.depends(kOnTarget); }

  // As the language spells them.
  [[nodiscard]] std::string_view key_of(Stat stat) const { return is_own(stat) ? (*this)[stat].name : name_of(stat); }
  [[nodiscard]] std::string_view key_of(DamageKind kind) const {
    const size_t index = std::to_underlying(kind);
    return index < kDamageKindNames.size() ? kDamageKindNames[index]
                                           : kinds.items[index - kDamageKindNames.size()].name;
  }

  // The scenario's own stats that each unit keeps.
  template <typename Visit>
  void for_each_kept_stat(Visit visit) const {
    for (size_t index = 0; index < stats.items.size(); ++index) {
      if (!stats.items[index].derived()) visit(own_stat(index));
    }
  }

  // Every stat that the battle's units have a value of, alone and as they stand.
  template <typename Visit>
  void for_each_stat(Visit visit) const {
    AllStats::for_each_stat([&](Stat stat) {
      if (applies_to(stat, squads)) visit(stat);
    });
    for (size_t index = 0; index < stats.items.size(); ++index) {
      if (!needs_target(own_stat(index))) visit(own_stat(index));
    }
  }
};

}  // namespace sandtable
