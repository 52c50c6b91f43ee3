#pragma once

#include "core/model/geometry.hpp"
#include "core/model/stats.hpp"

namespace sandtable {

struct Battle;

// Each comment names the fields of Event that the kind fills, besides `tick`.
enum class EventKind : uint8_t {
  kMapCreated,    // to (width and height as typed)
  kSpawned,       // actor, to, target (who summoned it, if anybody)
  kEdited,        // actor, from, to
  kRemoved,       // actor
  kMarchStarted,  // actor, from, to (as typed)
  kMarchEnded,    // actor, to
  kMoved,         // actor, from, to, target (who pushed it, if anybody)
  kBumped,        // actor (who was pushed), target (who stood in the way)
  kFaced,         // actor, amount (a Direction)
  kAbilityUsed,   // actor, target (if any), to, origin, source, amount (mana paid); a free attack has none
  kDamaged,       // actor, target, origin, source, amount (in full), before, after
  kHealed,        // actor, target, origin, source, amount (really restored), before, after
  kRecharged,     // as kHealed, for mana
  kStatSet,       // actor, target, origin, source, amount (a Stat), before, after
  kDodged,        // actor, target, origin, source
  kFailed,        // actor, target, origin, source: a chance or a roll did not come off
  kUnaffected,    // actor, target, origin, source: the target ignores spells
  kStateGained,   // actor, target, amount (a TraitIndex), before and after (HP)
  kStateLost,     // target, amount (a TraitIndex), before and after (HP)
  kTypeChanged,   // actor, target, origin, source, before and after (TypeIndex)
  kTeamChanged,   // actor, target, before and after (TeamIndex)
  kWatched,       // actor, target
  kSquadStruck,   // actor, target, strike, before, after
  kDied,          // actor (who died), target (by whose hand)
  kFizzled,       // actor, amount (a Fizzle)
  kFactor,        // actor, target, factor: one step of the sum or the odds behind the next event
};

// Where an effect comes from. Its `source` is an ability, or for kTrigger a trait.
enum class Origin : uint8_t { kMelee, kShot, kCounterattack, kSpell, kSkill, kTrigger };

enum class Fizzle : uint8_t { kTriggerDepth, kTriggerCount, kUnitLimit, kNoWay };

struct Factor {
  enum class Kind : uint8_t {
    kAmount,       // starts from the formula `term`, which came to `value` hundredths
    kTerm,         // a part of a formula that is yet to be told came to `value` hundredths
    kDie,          // one die of the roll `term` showed `value`
    kLet,          // the formula `term` was given a name
    kCondition,    // the condition `term` was judged
    kCounter,      // times `value` percent, as RULE counterattack says
    kPercent,      // times `value` percent, for `trait`
    kSpread,       // times `value` percent, rolled
    kFinalSpread,  // the same, after the flat changes
    kFlat,         // plus `value`, for `trait`, after the rounding
    kDodgeChance,  // `value` percent that the target dodges, for `trait`
    kChance,       // `value` percent that it works at all
  };

  Kind kind = Kind::kAmount;
  TraitIndex trait = kNoTrait;
  uint32_t term = 0;  // its place among the catalog's
  int64_t value = 0;
};

enum class Weapon : uint8_t { kMelee, kThrow, kShoot };
inline constexpr std::array<std::string_view, 3> kWeaponNames{"melee", "throw", "shoot"};
constexpr std::string_view name_of(Weapon weapon) { return kWeaponNames[std::to_underlying(weapon)]; }

enum class Side : uint8_t { kFront, kFlank, kRear };
inline constexpr std::array<std::string_view, 3> kSideNames{"front", "flank", "rear"};
constexpr std::string_view name_of(Side side) { return kSideNames[std::to_underlying(side)]; }

// One squad's strike at another, with all of its numbers.
struct Strike {
  static constexpr uint64_t kUnchanged = ~uint64_t{0};

  uint32_t count = 0;
  uint32_t frequency = 0;
  uint32_t lethality = 0;
  uint32_t defence = 1;
  uint32_t killed = 0;
  uint8_t percent = 100;  // the roll under RULE damage_spread
  uint8_t rounding = 0;   // the hundredths that are added to what it scales, before that is rounded down
  Weapon weapon = Weapon::kMelee;
  Side side = Side::kFront;
  bool pierces = false;
  bool answer = false;
  bool spreads_the_dead = false;  // the roll scales those whom the whole damage kills
  uint64_t changed = kUnchanged;  // the damage, where "deal" or "take" has had a say

  [[nodiscard]] Wide bare_damage() const { return Wide{uint64_t{lethality} * frequency} * count; }
  [[nodiscard]] Wide whole_damage() const { return changed == kUnchanged ? bare_damage() : changed; }
  [[nodiscard]] Wide damage() const {
    return percent == 100 ? whole_damage() : (whole_damage() * percent + rounding) / 100;
  }
};

struct Event {
  EventKind kind = EventKind::kMapCreated;
  Origin origin = Origin::kMelee;
  uint16_t source = 0;
  Tick tick = 0;
  UnitIndex actor = kNobody;
  UnitIndex target = kNobody;
  Cell from;
  Point to;
  uint32_t amount = 0;
  uint32_t before = 0;
  uint32_t after = 0;
  Factor factor;
  Strike strike;
};

// Hears each event just after it has changed the battle.
class EventSink {
 public:
  struct Step {
    UnitId id = 0;
    Cell to;
  };

  explicit EventSink(bool wants_factors = false) : wants_factors_(wants_factors) {}
  EventSink(const EventSink&) = default;
  EventSink& operator=(const EventSink&) = default;
  virtual ~EventSink() = default;

  virtual void on_event(const Battle& battle, const Event& event) = 0;
  // Most events of a large battle are steps, and a sink may take them without an Event being filled in.
  virtual void on_step(const Battle& battle, Tick tick, UnitIndex unit, Cell from, Cell to) {
    on_event(battle, {.kind = EventKind::kMoved, .tick = tick, .actor = unit, .from = from, .to = as_point(to)});
  }
  // Or even without a call, for as long as it has slots for them. Tells whether it had.
  bool take_step(Tick tick, Step step) {
    if (slots_.next >= slots_.end || slots_.tick != tick) return false;
    *slots_.next++ = step;
    return true;
  }
  [[nodiscard]] bool wants_factors() const { return wants_factors_; }

 protected:
  struct Slots {
    Step* next = nullptr;
    Step* end = nullptr;
    Tick tick = 0;
  };
  Slots slots_;  // NOLINT(*-non-private-member-variables-in-classes)

 private:
  bool wants_factors_;
};

// A unit as it was when something happened.
struct Party {
  UnitId id = 0;
  TeamIndex team = kNoTeam;
  TypeIndex type = 0;
  Cell cell;
};

// An event that can still be told after the battle has moved on.
struct Record {
  Event event;
  Party actor;
  Party target;
};

Record record_of(const Battle& battle, const Event& event);

}  // namespace sandtable
