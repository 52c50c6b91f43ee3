#include "core/odds/clocks.hpp"

#include "core/ai/greedy.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/turns.hpp"

namespace sandtable::odds {
namespace {

void grow_older(Battle& battle, Tick ticks) {
  auto& [change, progress, attack, upheaval] = battle.activity;
  for (Tick* stamp : {&battle.tick, &change, &progress, &attack, &upheaval, &battle.lull.jam, &battle.lull.ways_since,
                      &battle.atlas.walls_counted}) {
    *stamp += ticks;
  }
  for (Atlas::Page& page : battle.atlas.pages) {
    page.drawn += ticks;
    page.kept_until += ticks;
  }
}

}  // namespace

void set_quiet(Battle& battle, int64_t quiet) {
  if (quiet >= battle.tick) grow_older(battle, static_cast<Tick>(quiet + 1 - battle.tick));
  battle.activity.progress = static_cast<Tick>(battle.tick - quiet);
}

bool peaks_matter(const Battle& battle) {
  const int64_t shortest_round = battle.turn_based() ? 2 : 1;
  return battle.format != Format::kOne && battle.teams.ever_recovered() && !battle.over() &&
         quiet_of(battle) + 1 >= shortest_round * battle.rules[Rule::kPatience];
}

std::optional<uint32_t> phase_of_quiet(const Battle& battle, bool with_peaks) {
  bool for_blood = false;
  if (battle.turn_based()) {
    const TeamIndex team = active_team(battle);
    if (team == kNoTeam || !battle.turn.open || battle.turn.team != team) return std::nullopt;
    const Controller who = battle.teams.controller(team);
    // One that looks some rounds ahead sees every threshold coming.
    if (looks_ahead(who)) return std::nullopt;
    for_blood = who != Controller::kHold && who != Controller::kPassive && out_for_blood(battle);
  }
  const int64_t quiet = quiet_of(battle);
  const int64_t round = battle.ticks_in_a_round();
  const int64_t patience = round * battle.rules[Rule::kPatience];
  uint32_t phase = 0;
  for (const bool answer :
       {quiet < 0, for_blood, !jammed(battle) && quiet + 1 >= kRoundsOfAJam * round, quiet >= patience,
        quiet + 1 >= patience, with_peaks && quiet == 0, with_peaks && 2 * (quiet + 1) <= patience}) {
    phase = 2 * phase + (answer ? 1 : 0);
  }
  return phase;
}

}  // namespace sandtable::odds
