#pragma once

#include <cstdint>
#include <optional>

#include "core/public/battle.hpp"
#include "web/laboratory/bench.hpp"

// The ways from the bench to a board. Each writes ordinary lines, and needs a prototype that is buildable().
namespace sandtable::web {

struct App;

// Adds the design to the open battle's definitions.
void save_design(App& app, Bench& bench);
// Saves it, and adds a squad to the set-up of the open squads battle: on this cell, or else as near its team as
// it can stand. Where the ground allows neither, it says so.
void deploy(App& app, Bench& bench, std::optional<Cell> cell = {});

struct TrialCounts {
  uint64_t own = 0;
  uint64_t rivals = 0;
};

// The bench's count against as many of the opponent as cost the same, or the nearest counts that do. Where either
// costs nothing, the two are equal in number.
TrialCounts trial_counts(const Bench& bench);
// Opens a new squads battle between them.
void open_trial(App& app, Bench& bench);

}  // namespace sandtable::web
