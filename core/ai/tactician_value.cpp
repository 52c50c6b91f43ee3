#include "core/ai/tactician_value.hpp"

#include <cmath>

#include <bit>

#include "core/rules/squad_combat.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {
namespace {

constexpr uint64_t kManaThatCounts = 160;

// The square root in sixteenths, rounded down, of a number below 2^56.
uint64_t root_of(uint64_t number) {
  const uint64_t square = number << 8;
  // The estimate is at most one off.
  uint64_t root = std::min<uint64_t>(static_cast<uint64_t>(std::sqrt(static_cast<double>(number)) * 16), 0xfffffffe);
  root -= root * root > square ? 1 : 0;
  root += (root + 1) * (root + 1) <= square ? 1 : 0;
  return root;
}

// The root makes the last HP the dearest, so finishing one enemy beats scratching two.
Score individual_value(const Battle& battle, UnitIndex unit) {
  const uint64_t blow = stat_of(battle, unit, Stat::kStrength);
  const uint64_t shot = stat_of(battle, unit, Stat::kRange) == 0 ? 0 : stat_of(battle, unit, Stat::kAgility);
  const uint64_t mana = std::min<uint64_t>(battle.base_stat(unit, Stat::kMana), kManaThatCounts);
  const uint64_t harm = 4 * std::max(blow, shot) + 2 * std::min(blow, shot) + 2 * shot + mana + 4;
  return Score{root_of(harm)} * root_of(battle.units[unit].hp());
}

Score squad_value(const Battle& battle, UnitIndex squad) {
  const SquadArms& arms = battle.arms[squad];
  const auto force = [&](Weapon weapon, Stat lethality) -> uint64_t {
    if (reach_of(arms, weapon) < 0) return 0;
    return std::min<uint64_t>(uint64_t{arms[lethality]} * arms[lethality + 1], limits::kComputedStat);
  };
  const uint64_t harm = 2 * force(Weapon::kMelee, Stat::kMeleeLethality) +
                        std::min(arms[Stat::kAmmo], 3U) * force(Weapon::kThrow, Stat::kThrowLethality) +
                        5 * force(Weapon::kShoot, Stat::kShootLethality) + 1;
  const uint64_t defence =
      uint64_t{arms[Stat::kNearFront]} + arms[Stat::kNearFlank] + arms[Stat::kFarFront] + arms[Stat::kFarFlank];
  return Score{root_of(harm)} * root_of(defence) * battle.units[squad].hp();
}

}  // namespace

Score value_of(const Battle& battle, UnitIndex unit) {
  return battle.squads() ? squad_value(battle, unit) : individual_value(battle, unit);
}

Score lead_of(const Battle& battle, TeamIndex team) {
  Score lead = 0;
  battle.for_each_living([&](UnitIndex unit) {
    lead += battle.units[unit].team == team ? value_of(battle, unit) : -value_of(battle, unit);
  });
  return lead;
}

}  // namespace sandtable
