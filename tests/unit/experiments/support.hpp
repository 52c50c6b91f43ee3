#pragma once

#include <doctest/doctest.h>

#include "core/experiments/findings.hpp"
#include "core/experiments/schedule.hpp"

namespace sandtable::experiments::testing {

// The source's ten against ten, which whoever strikes first wins.
inline constexpr std::string_view kClubmen = R"(RULESET squads
LET n 10
CREATE_MAP 8 8
SPAWN clubman 1 3 3 team=red count=$n
SPAWN clubman 2 3 3 team=blue count=10
)";

// Red gets one blow, which lands $p times in a hundred and kills; failing that, blue kills red.
inline constexpr std::string_view kWager = R"(RULESET skirmish
RULE dead_act off
LET p 30
DEFINE ability gamble chance=$p: damage target by 100
DEFINE unit gambler hp=1 can=gamble
CREATE_MAP 2 1
SPAWN gambler 1 0 0 team=red
SPAWN warrior 2 1 0 team=blue hp=1
)";

// The same blow before so many onlookers that an experiment samples it, and does not work out its odds.
inline constexpr std::string_view kWatchedWager = R"(RULESET skirmish
RULE dead_act off
LET p 30
DEFINE ability gamble chance=$p: damage target by 100
DEFINE unit gambler hp=1 can=gamble
CREATE_MAP 10 1
SPAWN gambler 1 0 0 team=red
SPAWN warrior 2 1 0 team=blue hp=1
SCATTER warrior 6 4 0 9 0 team=red
)";

inline constexpr std::string_view kMelee = R"(RULESET army
RULE damage_spread 30
SEED 40
LET n 2
CREATE_MAP 6 6
SCATTER soldier $n 0 0 1 5 team=red
SCATTER rogue 3 4 0 5 5 team=blue
)";

// Most tests are about something other than the fair question, and ask a plain and quick one.
inline Experiment plainly(Experiment experiment) {
  experiment.seeds = experiment.seeds.value_or(100);
  experiment.both_orders = experiment.both_orders.value_or(false);
  experiment.controller = experiment.controller.value_or(Controller::kGreedy);
  return experiment;
}

inline Study planned_as_asked(std::string_view scenario, const Experiment& experiment) {
  auto study = Study::plan(scenario, experiment);
  REQUIRE_MESSAGE(study.has_value(), study.error().message.english());
  return *std::move(study);
}

inline Study planned(std::string_view scenario, const Experiment& experiment) {
  return planned_as_asked(scenario, plainly(experiment));
}

inline Tallies played(const Study& study) {
  auto tallies = play_all(study);
  REQUIRE_MESSAGE(tallies.has_value(), tallies.error().message.english());
  return *std::move(tallies);
}

inline Tallies played(std::string_view scenario, const Experiment& experiment) {
  return played(planned(scenario, experiment));
}

// Why the experiment cannot be planned, or played.
inline std::string refusal_of(std::string_view scenario, const Experiment& experiment) {
  const auto study = Study::plan(scenario, plainly(experiment));
  if (!study) return study.error().message.english();
  const auto tallies = play_all(*study);
  return tallies ? "" : tallies.error().message.english();
}

// All that is said beside the figures.
inline std::string said_of(const Study& study) {
  const Tallies tallies = played(study);
  const Findings findings(study, tallies);
  return Text::joined(findings.headline(), " ").english() + ' ' + Text::joined(findings.notes(), " ").english();
}

// As `sandtable run` would end it.
inline Battle replayed(const Study& study, uint64_t index, Run run, const Armies& armies = {}) {
  const Script script = parse(study.replay(index, run, armies).scenario);
  REQUIRE(script.valid());
  Playback playback(script);
  REQUIRE(playback.run(script, nullptr));
  return playback.battle();
}

}  // namespace sandtable::experiments::testing
