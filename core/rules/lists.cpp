#include "core/rules/lists.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "core/rules/nearby.hpp"

namespace sandtable {
namespace {

// Drawing the lists up again costs little beside so many changes.
constexpr size_t kChangesForEachUnit = 4;
// Summed over the shortlists, at some bytes each.
constexpr size_t kMostUnitsListed = 1 << 24;

template <typename List>
struct Followed {
  std::optional<List> list;
  size_t changes_seen = 0;

  const List& caught_up(const Battle& battle, const auto&... arguments) {
    const std::vector<UnitIndex>& changed = battle.listings.changed();
    if (!list) {
      list.emplace(battle, arguments...);
      changes_seen = changed.size();
    }
    while (changes_seen < changed.size()) list->update(battle, changed[changes_seen++]);
    return *list;
  }
};

struct AllLists : Listings::Lists {
  Followed<Holders> holders;
  std::map<std::pair<AbilityIndex, TeamIndex>, Followed<Shortlist>> shortlists;
};

AllLists& lists_of(const Battle& battle) {
  Listings& listings = battle.listings;
  if (listings.lists() == nullptr)
    listings.start(std::make_unique<AllLists>(), kChangesForEachUnit * battle.units.size());
  return static_cast<AllLists&>(*listings.lists());
}

}  // namespace

const Holders& holders_in(const Battle& battle) { return lists_of(battle).holders.caught_up(battle); }

bool any_holder_near(const Battle& battle, TraitIndex trait, UnitIndex unit, Recipients area,
                     const std::function<bool(UnitIndex)>& test) {
  const Holders::Group& group = holders_in(battle).of(trait);
  const Unit& self = battle.units[unit];
  const uint32_t allies = group.count_in(self.team);
  const bool enemies = area.who == Recipients::Who::kEnemies;
  if ((enemies ? group.count - allies : area.who == Recipients::Who::kAllies ? allies : group.count) == 0) return false;
  const auto passes = [&](UnitIndex other) {
    return battle.units[other].alive() && has_own_trait(battle, other, trait) && test(other);
  };
  // A search round about is over once it has met a holder, or has met everybody there.
  if (group.units.size() <= std::min(battle.living / group.count, likely_within(battle, area.radius)))
    return std::ranges::any_of(group.units, passes);
  return enemies ? any_enemy_within(battle, self.cell, area.radius, self.team, passes)
                 : any_within(battle, self.cell, area.radius, passes);
}

const Shortlist* shortlist_of(const Battle& battle, AbilityIndex ability, TeamIndex team) {
  auto& shortlists = lists_of(battle).shortlists;
  if (shortlists.size() * battle.units.size() > kMostUnitsListed && !shortlists.contains({ability, team}))
    return nullptr;
  Followed<Shortlist>& followed = shortlists[{ability, team}];
  if (followed.list && !followed.list->fits(battle)) followed.list.reset();
  return &followed.caught_up(battle, battle.catalog->abilities[ability], team);
}

}  // namespace sandtable
