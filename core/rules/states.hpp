#pragma once

#include "core/rules/play.hpp"

namespace sandtable {

// What a unit had of the ground before either changed.
struct Standing {
  uint32_t max_hp = 0;
  TraitIndex clauses = kNoTrait;
};
Standing standing_of(const Battle& battle, UnitIndex unit);

// One unit's statuses, form, mount and cooldowns. It has at most one form and one mount, and its HP keeps its share of
// max_hp whenever they change that.
class States {
 public:
  States(Play& play, UnitIndex unit) : play_(play), battle_(play.battle), unit_(unit) {}

  [[nodiscard]] static bool held(const Battle& battle, UnitIndex unit, TraitIndex trait) {
    return battle.states.find(unit, [&](const State& state) { return state.trait == trait; }) != nullptr;
  }

  // Giving a status again starts its turns afresh.
  void give(TraitIndex trait, UnitIndex giver);
  void cool_down(TraitIndex cooling, uint32_t turns);
  void remove(TraitIndex trait);
  void remove_kind(DefinitionKind kind);

  // After it has moved, or its cell has been painted.
  void take_new_ground(const Standing& before);

  // A status lasts to the end of the last of its bearer's turns that it saw start.
  void count_turn();
  void drop_expired();

 private:
  template <typename Change>
  void resizing(Event event, Change change);

  void resize(Event event, uint32_t old_maximum, bool exactly);

  Play& play_;
  Battle& battle_;
  UnitIndex unit_;
};

// Brings a unit's hooks and way of travel, and the battle's knowledge of auras and sentries, in step with its traits.
void refresh_hooks(Battle& battle, UnitIndex unit);

// Lowers HP and mana to their maximums.
void clamp_pools(Battle& battle, UnitIndex unit);

}  // namespace sandtable
