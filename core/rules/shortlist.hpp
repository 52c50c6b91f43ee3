#pragma once

#include <compare>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "core/model/unit_set.hpp"
#include "core/rules/traits.hpp"

namespace sandtable {

// An ability aimed at a cell goes for an ally if it starts by healing, and for an enemy otherwise.
inline bool seeks_enemies(const Ability& ability) {
  return ability.aim == Aim::kEnemy || (ability.aim == Aim::kCell && ability.main_effect().kind != EffectKind::kHeal);
}

// What decides between targets before their HP does, for any pick but the nearest. Lower is better.
inline uint64_t lead_of(const Battle& battle, Pick pick, UnitIndex target) {
  if (pick != Pick::kWounded) return 0;
  return limits::kComputedStat - (stat_of(battle, target, Stat::kMaxHp) - battle.units[target].hp());
}

// An id or an index, made to sort in the order in which units act.
inline int64_t in_acting_order(const Battle& battle, UnitIndex unit, int64_t number) {
  return unit < battle.mirrored_units() ? -number : number;
}

// Whether it is a harm to the target, of which one with no defences suffers as much as any other.
bool harms_all_alike(const Effect& effect);

// The units that a team might use an ability on, wherever they stand. It leaves out nobody who could be chosen.
class Shortlist {
 public:
  // For kNoTeam it lists every team's.
  Shortlist(const Battle& battle, const Ability& ability, TeamIndex team);

  // Whether it has room for all of the battle's units, and they still act in the same order.
  [[nodiscard]] bool fits(const Battle& battle) const;
  void update(const Battle& battle, UnitIndex unit);

  [[nodiscard]] const UnitSet& listed() const { return listed_; }
  // Those of them that an actor may find it of no use on. Auras and sight aside, it is of use on the rest, as long as
  // the actor can harm anybody at all.
  [[nodiscard]] const UnitSet& doubtful() const { return doubtful_; }

  // Calls visit() with at least the best one, by a pick of the weakest or the wounded, for which it returns true.
  // It gives up, and returns false, once it has looked at `patience` units.
  bool search(const Battle& battle, int64_t patience, const std::function<bool(UnitIndex)>& visit) const;

 private:
  enum class Interest : uint8_t { kNone, kDoubtful, kSure };

  struct Rank {
    uint64_t standing = std::numeric_limits<uint64_t>::max();
    int64_t turn = 0;

    auto operator<=>(const Rank&) const = default;
  };

  static constexpr uint32_t kUnitsInALeaf = 8;

  [[nodiscard]] Interest interest_in(const Battle& battle, UnitIndex unit) const;
  [[nodiscard]] Rank rank_of(const Battle& battle, size_t unit) const;
  void list(const Battle& battle, UnitIndex unit);
  void rank(const Battle& battle, size_t node);

  const Ability* ability_;
  TeamIndex team_;
  size_t room_;
  bool mirrored_;
  uint32_t foreseen_ = 0;  // a bit for each effect whose condition depends on its target alone
  UnitSet listed_;
  UnitSet doubtful_;
  std::vector<Rank> best_;  // a tree over the units, in which the children of n are 2n and 2n + 1
};

}  // namespace sandtable
