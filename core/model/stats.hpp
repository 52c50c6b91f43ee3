#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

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

enum class Bearers : uint8_t { kIndividuals, kSquads, kBoth };

struct BuiltInStat {
  std::string_view name;
  Bearers bearers = Bearers::kBoth;
  uint8_t least = 0;
  bool spent = false;  // play uses it up, so no clause changes it
};

inline constexpr std::array<BuiltInStat, 25> kBuiltInStats{{
    {"hp", Bearers::kIndividuals, 1, true},
    {"max_hp", Bearers::kIndividuals, 1},
    {"mana", Bearers::kIndividuals, 0, true},
    {"max_mana", Bearers::kIndividuals},
    {"strength", Bearers::kIndividuals},
    {"agility", Bearers::kIndividuals},
    {"range", Bearers::kIndividuals},
    {"reach", Bearers::kIndividuals},
    {"speed", Bearers::kBoth},
    {"count", Bearers::kSquads, 1, true},
    {"melee_lethality", Bearers::kSquads},
    {"melee_frequency", Bearers::kSquads},
    {"throw_lethality", Bearers::kSquads},
    {"throw_frequency", Bearers::kSquads},
    {"throw_range", Bearers::kSquads},
    {"ammo", Bearers::kSquads, 0, true},
    {"shoot_lethality", Bearers::kSquads},
    {"shoot_frequency", Bearers::kSquads},
    {"shoot_range", Bearers::kSquads},
    {"near_front", Bearers::kSquads, 1},
    {"near_flank", Bearers::kSquads, 1},
    {"near_rear", Bearers::kSquads, 1},
    {"far_front", Bearers::kSquads, 1},
    {"far_flank", Bearers::kSquads, 1},
    {"far_rear", Bearers::kSquads, 1},
}};

inline constexpr auto kStatNames = [] {
  std::array<std::string_view, kBuiltInStats.size()> names;
  std::ranges::transform(kBuiltInStats, names.begin(), &BuiltInStat::name);
  return names;
}();

// A scenario's own stats are numbered on from the built-in ones, and only its catalog knows their names.
constexpr bool is_own(Stat stat) { return std::to_underlying(stat) >= kBuiltInStats.size(); }
constexpr Stat own_stat(size_t index) { return static_cast<Stat>(kBuiltInStats.size() + index); }
constexpr uint16_t own_index(Stat stat) { return std::to_underlying(stat) - kBuiltInStats.size(); }

constexpr BuiltInStat info_of(Stat stat) {
  return is_own(stat) ? BuiltInStat{} : kBuiltInStats[std::to_underlying(stat)];
}
constexpr std::string_view name_of(Stat stat) { return info_of(stat).name; }
constexpr int64_t least_value(Stat stat) { return info_of(stat).least; }
constexpr bool applies_to(Stat stat, bool squad) {
  return info_of(stat).bearers != (squad ? Bearers::kIndividuals : Bearers::kSquads);
}

// A pool's maximum follows it, a weapon's frequency and range its lethality, and the flank and the rear the front.
constexpr Stat operator+(Stat stat, int offset) { return static_cast<Stat>(std::to_underlying(stat) + offset); }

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

using UnitStats = StatRange<Stat::kHp, Stat::kSpeed>;
using SquadArms = StatRange<Stat::kMeleeLethality, Stat::kFarRear>;

// A value for every stat, as a type or a part has them.
class AllStats {
 public:
  uint32_t& operator[](Stat stat) {
    if (!is_own(stat)) return built_in_[stat];
    own_.resize(std::max<size_t>(own_.size(), own_index(stat) + 1));
    return own_[own_index(stat)];
  }
  uint32_t operator[](Stat stat) const {
    if (!is_own(stat)) return built_in_[stat];
    return own_index(stat) < own_.size() ? own_[own_index(stat)] : 0;
  }

  // The built-in ones.
  template <typename Visit>
  static void for_each_stat(Visit visit) {
    BuiltIn::for_each_stat(visit);
  }

 private:
  using BuiltIn = StatRange<Stat::kHp, Stat::kFarRear>;

  BuiltIn built_in_;
  std::vector<uint32_t> own_;
};

struct StatValue {
  Stat stat = Stat::kHp;
  uint32_t value = 0;
};

}  // namespace sandtable
