#pragma once

#include <cstdint>
#include <limits>
#include <utility>

namespace sandtable {

using UnitId = uint32_t;     // what users call a unit
using UnitIndex = uint32_t;  // its place in creation order, for good: the dead keep theirs
using TeamIndex = uint32_t;  // in the order of each team's first unit
using TypeIndex = uint16_t;
using AbilityIndex = uint16_t;
using TraitIndex = uint16_t;
using Tick = uint32_t;
using Wide = __uint128_t;

inline constexpr UnitIndex kNobody = std::numeric_limits<UnitIndex>::max();
inline constexpr TeamIndex kNoTeam = std::numeric_limits<TeamIndex>::max();
inline constexpr TraitIndex kNoTrait = std::numeric_limits<TraitIndex>::max();

namespace limits {
inline constexpr int kMapSide = 4096;
inline constexpr uint32_t kLivingUnits = 2'000'000;
inline constexpr uint32_t kUnitsEver = 4'000'000;  // the dead keep their records, so endless splitting needs an end
inline constexpr int64_t kUnitId = std::numeric_limits<UnitId>::max();
inline constexpr int64_t kTypedNumber = 1'000'000'000;
inline constexpr int64_t kComputedStat = 4'000'000'000;
inline constexpr int64_t kPercent = 1'000'000;
inline constexpr int64_t kWait = 1'000'000;
inline constexpr int64_t kTick = 2'000'000'000;
inline constexpr int kTriggerDepth = 32;
inline constexpr int kTriggersPerAction = 10'000;
inline constexpr int kSenseRadius = 32;    // of auras and of "on enemy within"
inline constexpr int kOwnStats = 64;       // and as many kinds of damage
inline constexpr int kFormulaTerms = 500;  // with those of the stats that it reads
inline constexpr int kFormulaDepth = 32;
inline constexpr int kDice = 1000;  // in one roll
inline constexpr int kSides = 1'000'000;
inline constexpr int kStrikes = 100;
inline constexpr int kTerrains = 250;  // with the built-in ones
inline constexpr int kTerrainCost = 10'000;
inline constexpr int kGoals = 64;
inline constexpr int kDefinitions = 10'000;
inline constexpr int kDiagnostics = 20;
inline constexpr uint64_t kFileBytes = uint64_t{256} << 20;
inline constexpr uint64_t kLinkBytes = uint64_t{16} << 20;
}  // namespace limits

}  // namespace sandtable
