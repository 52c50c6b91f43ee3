#include "core/rules/ending.hpp"

#include "core/rules/goals.hpp"

namespace sandtable {
namespace {

int64_t ticks_since(const Battle& battle, Tick then) { return int64_t{battle.tick} - then; }

// A team that has been healed or reinforced can lose steadily for long without reaching a new low. It is sinking if in
// the second half of the rules' patience it is never again as strong as it was in the first.
void watch_for_sinking(Battle& battle, int64_t quiet_ticks) {
  const int64_t patience = int64_t{battle.ticks_in_a_round()} * battle.rules[Rule::kPatience];
  std::vector<int64_t>& peaks = battle.lull.peaks;
  if (quiet_ticks == 1 || peaks.size() != battle.teams.size()) peaks.assign(battle.teams.size(), Lull::kRegained);
  bool sinking = false;
  for (TeamIndex team = 0; team < peaks.size(); ++team) {
    const int64_t strength = battle.teams.above_low(team);
    if (2 * quiet_ticks <= patience) {
      peaks[team] = std::max(peaks[team], strength);
    } else if (strength >= peaks[team]) {
      peaks[team] = Lull::kRegained;
    }
    sinking |= peaks[team] != Lull::kRegained;
  }
  if (sinking && quiet_ticks >= patience) battle.activity.progress = battle.tick;
}

[[gnu::noinline]] void watch_lull(Battle& battle) {
  const int64_t quiet_ticks = ticks_since(battle, battle.activity.progress);
  if (!jammed(battle) && quiet_ticks >= kRoundsOfAJam * battle.ticks_in_a_round()) battle.lull.jam = battle.tick;
  if (battle.teams.ever_recovered()) watch_for_sinking(battle, quiet_ticks);
}

bool on_new_ground(const Battle& battle) {
  return battle.ground.painted() || battle.influence.flyers || battle.muster.goals != 0;
}

// A lull may be the fault of charts from before it, so it earns one more round with fresh ones.
[[gnu::noinline]] void drop_old_charts(Battle& battle) {
  std::vector<Atlas::Page>& pages = battle.atlas.pages;
  const Tick progress = battle.activity.progress;
  if (on_new_ground(battle) && ticks_since(battle, progress) >= battle.ticks_in_a_round() &&
      std::erase_if(pages, [&](const Atlas::Page& page) { return page.drawn <= progress; }) != 0) {
    battle.activity.change = battle.tick;
  }
  std::erase_if(pages, [&](const Atlas::Page& page) { return page.kept_until <= battle.tick; });
}

}  // namespace

bool last_round_changed_nothing(const Battle& battle) {
  return ticks_since(battle, battle.activity.change) >= battle.ticks_in_a_round();
}

Outcome verdict(const Battle& battle) {
  if (battle.over()) return battle.outcome;
  if (battle.muster.met) return Outcome::kVictory;
  if (battle.teams.standing() <= 1) return battle.teams.standing() == 1 ? Outcome::kVictory : Outcome::kDraw;
  const int64_t round = battle.ticks_in_a_round();
  const bool unchanged = last_round_changed_nothing(battle);
  const bool quiet =
      unchanged || ticks_since(battle, battle.activity.progress) >= round * battle.rules[Rule::kPatience];
  if (quiet && !a_goal_awaits(battle))
    return unchanged && ticks_since(battle, battle.activity.attack) >= round ? Outcome::kIdle : Outcome::kStalemate;
  return int64_t{battle.tick} >= battle.rules[Rule::kTickLimit] ? Outcome::kTickLimit : Outcome::kUnfinished;
}

bool judge(Battle& battle) {
  if (battle.over()) return true;
  battle.outcome = verdict(battle);
  if (const std::optional<uint32_t> met = battle.muster.met) {
    battle.winner = battle.teams.find(battle.catalog->goals[*met].team);
  } else if (battle.outcome == Outcome::kVictory) {
    battle.for_each_living([&](UnitIndex unit) { battle.winner = battle.units[unit].team; });
  }
  return battle.over();
}

void finish_tick(Battle& battle) {
  battle.clear_the_dead();
  battle.turn.cursor = battle.turn.length = 0;
  ++battle.tick;
  if (!battle.turn_based()) ++battle.round;
  if (battle.catalog->uses(Feature::kRounds)) battle.activity.change = battle.tick;
  if (battle.activity.progress < battle.tick && (battle.format != Format::kOne || on_new_ground(battle)))
    watch_lull(battle);
  if (!battle.atlas.pages.empty()) drop_old_charts(battle);
}

void note_approach(Play& play, UnitIndex unit, int distance) {
  uint16_t& closest = play.battle.units[unit].closest;
  if (distance >= closest) return;
  closest = static_cast<uint16_t>(distance);
  play.note_progress();
}

void note_detour(Play& play, UnitIndex unit, uint32_t steps_left) {
  Lull& lull = play.battle.lull;
  const Tick since = std::max(lull.jam, play.battle.activity.upheaval);
  if (std::exchange(lull.ways_since, since) != since) lull.ways.clear();
  if (unit >= lull.ways.size()) lull.ways.resize(play.battle.units.size(), std::numeric_limits<uint32_t>::max());
  if (steps_left >= lull.ways[unit]) return;
  lull.ways[unit] = steps_left;
  play.battle.units[unit].closest = Unit::kNeverClose;  // the last leg may start farther off than the first did
  play.note_progress();
}

}  // namespace sandtable
