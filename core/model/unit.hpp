#pragma once

#include "core/model/geometry.hpp"
#include "core/model/stats.hpp"
#include "core/model/travel.hpp"

namespace sandtable {

// The moments at which a trait can matter. Each unit keeps the union for its traits, so a plain unit pays nothing.
enum class Hook : uint8_t {
  kStat,
  kDeal,
  kTake,
  kCast,
  kQuirk,
  kAura,
  kTimer,
  kOnAttack,
  kOnHit,
  kOnStruck,
  kOnHurt,
  kOnKill,
  kOnDeath,
  kOnTurn,
  kOnEnemyNear,
  kOnWatchedDeath,
  kOnBump,
  kOnEnter,
};

// Any number of hooks fit, because the last ones share a bit. For those, has() means only that it is worth looking.
class Hooks {
 public:
  [[nodiscard]] bool has(Hook hook) const { return (bits_ & bit_of(hook)) != 0; }
  [[nodiscard]] bool any() const { return bits_ != 0; }
  void add(Hook hook) { bits_ |= bit_of(hook); }
  void add(Hooks others) { bits_ |= others.bits_; }

 private:
  static constexpr int kSharedBit = 15;
  static_assert(std::to_underlying(Hook::kTimer) < kSharedBit, "only triggers may share a bit");

  static constexpr uint16_t bit_of(Hook hook) { return 1 << std::min<int>(std::to_underlying(hook), kSharedBit); }

  uint16_t bits_ = 0;
};

// An individual or a squad, in one cache line. A squad keeps its count as its HP and its largest count as its max_hp.
struct alignas(64) Unit {
  static constexpr uint16_t kNeverClose = 0xffff;

  UnitId id = 0;
  TeamIndex team = kNoTeam;
  Cell cell;
  Cell goal;                        // while marching
  UnitIndex last_target = kNobody;  // the target lock
  UnitStats stats;                  // before modifiers: the rules read them through stat_of()
  TypeIndex type = 0;
  Hooks hooks;
  uint16_t closest = kNeverClose;  // the nearest that it has come to an enemy since the last death
  Direction facing : 3 = Direction::kE;
  Travel own_travel : 2 = Travel::kWalk;
  Travel travel : 2 = Travel::kWalk;  // as its mount, form and statuses make it; it can always enter its own cell
  bool on_terrain : 1 = false;        // it has the clauses of the terrain where it stands
  bool marching : 1 = false;
  bool advancing : 1 = false;
  bool moved : 1 = false;
  bool acted : 1 = false;
  bool charging : 1 = false;  // it changed cells this turn
  bool on_board : 1 = false;  // under RULE dead_act the dead stay until the tick ends
  bool watched : 1 = false;

  [[nodiscard]] uint32_t hp() const { return stats[Stat::kHp]; }
  [[nodiscard]] bool alive() const { return hp() != 0; }
};
static_assert(sizeof(Unit) == 64);

// A status, form or mount on a unit, or the cooldown of one of its abilities.
struct State {
  static constexpr uint32_t kForGood = 0xffffffff;

  TraitIndex trait = kNoTrait;
  uint32_t turns_left = kForGood;  // turns of its bearer that have yet to start
  UnitIndex giver = kNobody;       // of a status with credit=giver
};

struct Minion {
  UnitIndex unit = kNobody;
  TypeIndex summoned_as = 0;
};

}  // namespace sandtable
