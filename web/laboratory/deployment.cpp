#include "web/laboratory/deployment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/public/session.hpp"
#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/berths.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

constexpr Cell kWestPost{2, 3};
constexpr Cell kEastPost{9, 3};
constexpr int kFarthestFromTeam = 6;

std::string definition_lines(const Prototype& prototype) {
  return prototype.defined ? "" : prototype.definition + "\n";
}

std::string spawn_line(std::string_view design, uint64_t id, Cell cell, std::string_view team, uint64_t count) {
  return fmt::format("SPAWN {} {} {} {} team={} count={}\n", design, id, cell.x, cell.y, team, count);
}

// Where the team's newest squad stands, or else the side of the map that it will face away from.
Cell rallying_point(const Battle& battle, TeamIndex team) {
  const bool first = team == 0 || battle.teams.size() == 0;
  const int width = battle.board.width();
  Cell point = cell_at(first ? width / 6 : width - 1 - (width / 6), battle.board.height() / 2);
  battle.for_each_living(
      [&](UnitIndex unit) { point = battle.units[unit].team == team ? battle.units[unit].cell : point; });
  return point;
}

// Along the team's line if there is room there. Squads may share a cell, so only the ground can leave no answer.
std::optional<Cell> place_for(const Battle& battle, TeamIndex team, Travel travel) {
  const Cell point = rallying_point(battle, team);
  for (const int dx : {0, -1, 1}) {
    for (int step = 0; step <= 2 * kFarthestFromTeam; ++step) {
      const Cell cell = point + cell_at(dx, step % 2 == 0 ? -step / 2 : (step + 1) / 2);
      if (battle.board.contains(cell) && !battle.board.taken(cell) && battle.ground.bears(cell, travel)) return cell;
    }
  }
  return battle.ground.bears(point, travel) ? point : berth_near(battle, point, travel);
}

// A new map where both can fight: open sea if neither walks, or else a shore with shallows that both can enter.
std::string new_map(Travel west, Travel east) {
  std::string map = "CREATE_MAP 12 7\n";
  if (west != Travel::kSail && east != Travel::kSail) return map;
  if (west != Travel::kWalk && east != Travel::kWalk) return map + "PAINT water 0 0 11 6\n";
  return map + "PAINT shallows 4 0 7 6\n" +
         (west == Travel::kSail ? "PAINT water 0 0 3 6\n" : "PAINT water 8 0 11 6\n");
}

// The scenario's own parts and designs, which the bench may be using, and the parameters that they may name.
std::string own_workshop(const Session& session, const Catalog& catalog) {
  std::string lines;
  const auto add = [&](const Definition& definition) {
    if (definition.line == 0) return;
    for (const std::string& source : definition.sources) lines += source + "\n";
  };
  for (const Part& part : catalog.parts.items) add(part);
  for (const UnitType* design : designs_in(catalog)) add(*design);
  std::string parameters;
  for (const auto& [name, value] : session.script().parameters) parameters += fmt::format("LET {} {}\n", name, value);
  return lines.contains('$') ? parameters + lines : lines;
}

// From now on the blueprint is that design, until a part changes.
void note_saved(Bench& bench) {
  bench.blueprint.origin = bench.prototype().name;
  bench.blueprint.typed_name.clear();
}

// The set-up, whatever moment is shown: after the moves, Edit would not show a squad, and no fight would have it.
bool add_to_setup(App& app, Bench& bench, const std::function<void(SetupEditor&)>& more = {}) {
  SetupEditor editor(app.session);
  if (!bench.prototype().defined) editor.append(bench.prototype().definition);
  if (more) more(editor);
  const std::string text = editor.text();
  const Reply reply = rewrite(app, text);
  report(app, text, reply.diagnostics);
  if (reply.ok()) note_saved(bench);
  return reply.ok();
}

}  // namespace

void save_design(App& app, Bench& bench) {
  if (!add_to_setup(app, bench)) return;
  ui::toast(ui::Tone::kSuccess, tr("“{0}” is now one of this battle's designs.", display_name(bench.prototype().name)));
}

void deploy(App& app, Bench& bench, std::optional<Cell> cell) {
  seek(app, 1);
  const Battle& battle = app.battle();
  const bool mapped = battle.board.exists();
  const Travel travel = bench.prototype().assembly->travel;
  if (!cell) cell = mapped ? place_for(battle, battle.teams.find(bench.team), travel) : kWestPost;
  if (!cell || (mapped && !battle.ground.bears(*cell, travel))) {
    ui::toast(ui::Tone::kWarning, cell ? why_barred(battle, *cell, travel) : no_berth(travel));
    return;
  }
  const Cell place = *cell;
  UnitId id = 0;
  const bool placed = add_to_setup(app, bench, [&](SetupEditor& editor) {
    const std::string map = new_map(travel, Travel::kWalk);
    if (!mapped) editor.append(map.substr(0, map.size() - 1));
    id = editor.spawn(bench.prototype().name, place, fmt::format("team={} count={}", bench.team, bench.count));
  });
  if (!placed) return;
  app.selection.select_id(id);
  app.board.point_at(place);
  if (ui::is_compact()) app.show_tab("play");
}

TrialCounts trial_counts(const Bench& bench) {
  constexpr uint64_t kMost = limits::kTypedNumber;
  constexpr uint64_t kFineEnough = 20;  // the two costs may differ by one part in this many
  const uint64_t own_cost = bench.prototype().assembly->cost;
  const uint64_t rival_cost = bench.opponent().cost;
  if (own_cost == 0 || rival_cost == 0) return {.own = bench.count, .rivals = bench.count};
  const auto bought = [&](uint64_t budget, uint64_t cost) {
    return std::clamp<uint64_t>((budget + (cost / 2)) / cost, 1, kMost);
  };
  TrialCounts counts{.own = bench.count, .rivals = bought(own_cost * bench.count, rival_cost)};
  const auto even = [&] {
    const auto [less, more] = std::minmax({counts.own * own_cost, counts.rivals * rival_cost});
    return more - less <= more / kFineEnough;
  };
  // Too few rivals to come near the cost: the count of the design follows theirs.
  for (uint64_t rivals = counts.rivals, tries = 0; !even() && tries < kFineEnough; ++rivals, ++tries) {
    counts.own = bought(rival_cost * std::min(rivals, kMost), own_cost);
    counts.rivals = bought(own_cost * counts.own, rival_cost);
  }
  return counts;
}

void open_trial(App& app, Bench& bench) {
  const Prototype& prototype = bench.prototype();
  const UnitType& opponent = bench.opponent();
  const TrialCounts counts = trial_counts(bench);
  const std::string text = "RULESET squads\nTITLE " +
                           tr("{0} against {1}", display_name(prototype.name), display_name(opponent)) + "\n" +
                           fmt::format("RULE pierce_limit {}\n", app.battle().rules[Rule::kPierceLimit]) +
                           own_workshop(app.session, bench.catalog()) + definition_lines(prototype) +
                           new_map(prototype.assembly->travel, opponent.travel) +
                           spawn_line(prototype.name, 1, kWestPost, "blue", counts.own) +
                           spawn_line(opponent.name, 2, kEastPost, "red", counts.rivals);
  const auto show = [&app, &bench] {
    note_saved(bench);
    app.show_tab("play");
  };
  app.design.clear();  // it goes into the new battle
  app.autosave.keep(app);
  app.opener.open(app, text, {.then = show});
}

}  // namespace sandtable::web
