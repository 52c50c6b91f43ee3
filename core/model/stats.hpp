#pragma once

#include <array>
#include <string_view>

#include "core/model/basics.hpp"

namespace sandtable {

enum class Stat : uint8_t {
  // Individuals.
  kHp,
  kMaxHp,
  kMana,
  kMaxMana,
  kStrength,
  kAgility,
  kRange,
  kReach,
  // Both.
  kSpeed,
  // Squads.
  kCount,
  kMeleeLethality,
  kMeleeFrequency,
  kThrowLethality,
  kThrowFrequency,
  kThrowRange,
  kAmmo,
  kShootLethality,
  kShootFrequency,
  kShootRange,
  kNearFront,
  kNearFlank,
  kNearRear,
  kFarFront,
  kFarFlank,
  kFarRear,
};

inline constexpr std::array<std::string_view, 25> kStatNames{"hp",
                                                             "max_hp",
                                                             "mana",
                                                             "max_mana",
                                                             "strength",
                                                             "agility",
                                                             "range",
                                                             "reach",
                                                             "speed",
                                                             "count",
                                                             "melee_lethality",
                                                             "melee_frequency",
                                                             "throw_lethality",
                                                             "throw_frequency",
                                                             "throw_range",
                                                             "ammo",
                                                             "shoot_lethality",
                                                             "shoot_frequency",
                                                             "shoot_range",
                                                             "near_front",
                                                             "near_flank",
                                                             "near_rear",
                                                             "far_front",
                                                             "far_flank",
                                                             "far_rear"};

constexpr std::string_view name_of(Stat stat) { return kStatNames[std::to_underlying(stat)]; }
constexpr Stat operator+(Stat stat, int offset) { return static_cast<Stat>(std::to_underlying(stat) + offset); }
constexpr bool is_defence(Stat stat) { return stat >= Stat::kNearFront; }
constexpr bool applies_to(Stat stat, bool squad) { return squad ? stat >= Stat::kSpeed : stat <= Stat::kSpeed; }

constexpr int64_t least_value(Stat stat) {
  return stat == Stat::kHp || stat == Stat::kMaxHp || stat == Stat::kCount || is_defence(stat) ? 1 : 0;
}

// The values of the stats from First to Last.
template <Stat First, Stat Last>
class StatRange {
 public:
  uint32_t& operator[](Stat stat) { return values_[std::to_underlying(stat) - std::to_underlying(First)]; }
  uint32_t operator[](Stat stat) const { return values_[std::to_underlying(stat) - std::to_underlying(First)]; }

  template <typename Visit>
  static void for_each_stat(Visit visit) {
    for (Stat stat = First; stat <= Last; stat = stat + 1) visit(stat);
  }

 private:
  std::array<uint32_t, std::to_underlying(Last) - std::to_underlying(First) + 1> values_{};
};

using AllStats = StatRange<Stat::kHp, Stat::kFarRear>;
using UnitStats = StatRange<Stat::kHp, Stat::kSpeed>;
using SquadArms = StatRange<Stat::kMeleeLethality, Stat::kFarRear>;

struct StatValue {
  Stat stat = Stat::kHp;
  uint32_t value = 0;
};

}  // namespace sandtable
