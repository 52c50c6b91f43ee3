#pragma once

#include <optional>
#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/model/battle.hpp"
#include "core/model/event.hpp"
#include "core/rules/work.hpp"
#include "core/space/distance.hpp"
#include "core/text/text.hpp"

namespace sandtable {

struct Deeds;

// A battle in motion: who is listening, whose dice are rolled, and how deep the triggers have gone.
struct Play {
  explicit Play(Battle& played, EventSink* listener = nullptr) : Play(played, listener, Dice::real(played.random)) {}
  Play(Battle& played, EventSink* listener, Dice rolled)
      : battle(played), catalog(*played.catalog), sink(listener), dice(rolled) {}

  // An event of the tick under way.
  [[gnu::always_inline]] void emit(const Event& event) const {
    if (sink == nullptr) return;
    Event dated = event;
    dated.tick = battle.now();
    sink->on_event(battle, dated);
  }

  // An event of the set-up, which carries the last finished tick.
  void emit_edit(Event event) const {
    event.tick = battle.tick;
    if (sink != nullptr) sink->on_event(battle, event);
  }

  [[nodiscard]] bool explains() const { return sink != nullptr && sink->wants_factors(); }

  void explain(UnitIndex actor, UnitIndex target, Factor factor) const {
    if (!explains()) return;
    emit({.kind = EventKind::kFactor, .actor = actor, .target = target, .factor = factor});
  }

  void note_change() const { battle.activity.change = battle.now(); }
  void note_progress() const { battle.activity.change = battle.activity.progress = battle.now(); }

  void begin_action() {
    triggers_fired = 0;
    fizzled_in_action = false;
  }

  Battle& battle;
  const Catalog& catalog;
  EventSink* sink;
  Dice dice;
  uint64_t* ability_uses = nullptr;        // optional counters, one for each ability of the catalog
  Deeds* deeds = nullptr;                  // an optional record of what the controllers do
  std::vector<TraitIndex> pending_traits;  // a stack, shared by the triggers under way
  int trigger_depth = 0;
  int triggers_fired = 0;
  int64_t extra_work = 0;  // what triggers and areas have cost since the clock last looked
  bool dozing = false;     // the units are known to do nothing in this tick, and are passed over
  bool fizzled_in_action = false;
  std::optional<Fizzle> fizzle;
};

}  // namespace sandtable
