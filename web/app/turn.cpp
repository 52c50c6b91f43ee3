#include "web/app/turn.hpp"

#include <algorithm>

#include "core/public/battle.hpp"
#include "web/app/app.hpp"

namespace sandtable::web {

bool awaits_orders(const App& app) {
  return !app.pacer.playing() && !app.session.in_past() && app.session.waits_for_human();
}

bool has_human(const Battle& battle) {
  for (TeamIndex team = 0; battle.turn_based() && team < battle.teams.size(); ++team) {
    if (battle.teams.controller(team) == Controller::kHuman && battle.teams.living(team) > 0) return true;
  }
  return false;
}

bool is_ready(const Battle& battle, UnitIndex unit) {
  if (unit == kNobody || !battle.turn_based()) return false;
  const Unit& asked = battle.units[unit];
  const bool spent =
      asked.acted || (asked.moved && !battle.squads() && battle.catalog->types[asked.type].abilities.empty());
  return asked.alive() && !spent && asked.team == active_team(battle) && !check_ready(battle, unit);
}

UnitIndex next_ready(const Battle& battle, UnitIndex unit) {
  const auto count = static_cast<UnitIndex>(battle.units.size());
  for (UnitIndex step = 0; step < count; ++step) {
    const UnitIndex next = ((unit == kNobody ? 0 : unit + 1) + step) % count;
    if (is_ready(battle, next)) return next;
  }
  return kNobody;
}

uint32_t count_ready(const Battle& battle) {
  const TeamIndex team = active_team(battle);
  if (team == kNoTeam) return 0;
  return static_cast<uint32_t>(
      std::ranges::count_if(battle.rosters[team], [&](UnitIndex unit) { return is_ready(battle, unit); }));
}

}  // namespace sandtable::web
