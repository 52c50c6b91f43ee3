#pragma once

#include <map>
#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"

namespace sandtable {

// The living units that have each trait as their own, and not by an aura; those of each type; and those that each of
// the catalog's crowds on a terrain asks about, whatever their team.
class Holders {
 public:
  struct Group {
    std::vector<UnitIndex> units;  // with some that have since lost it or died, and so with repeats
    std::map<TeamIndex, uint32_t> by_team;
    uint32_t count = 0;

    [[nodiscard]] uint32_t count_in(TeamIndex team) const {
      const auto found = by_team.find(team);
      return found == by_team.end() ? 0 : found->second;
    }
  };

  explicit Holders(const Battle& battle);
  void update(const Battle& battle, UnitIndex unit);

  [[nodiscard]] const Group& of(TraitIndex trait) const { return groups_[trait]; }
  [[nodiscard]] const Group& of_type(TypeIndex type) const { return groups_[traits_ + type]; }
  [[nodiscard]] const Group& on_terrain(size_t crowd) const { return groups_[traits_and_types_ + crowd]; }
  // The traits that anybody has had which lend an aura or wait for an enemy to come near.
  [[nodiscard]] const std::vector<TraitIndex>& far_reaching() const { return far_reaching_; }

 private:
  struct Holding {
    uint32_t group = 0;
    TeamIndex team = kNoTeam;

    bool operator==(const Holding&) const = default;
  };

  void count(const Catalog& catalog, UnitIndex unit, Holding holding, int change);

  uint32_t traits_;
  uint32_t traits_and_types_;
  std::vector<Group> groups_;  // of each trait, then of each type, then of each crowd
  std::vector<uint32_t> crowds_on_terrain_;
  std::vector<TraitIndex> far_reaching_;
  UnitLists<Holding> counted_;
  std::vector<Holding> held_;  // by the unit at hand
};

}  // namespace sandtable
