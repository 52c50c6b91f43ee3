#include "web/laboratory/deployment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words/names.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

constexpr std::string_view kNewMap = "CREATE_MAP 12 7\n";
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

// Along the team's line if there is room there. Squads may share a cell, so there is always an answer.
Cell place_for(const Battle& battle, TeamIndex team) {
  const Cell point = rallying_point(battle, team);
  for (const int dx : {0, -1, 1}) {
    for (int step = 0; step <= 2 * kFarthestFromTeam; ++step) {
      const Cell cell = point + cell_at(dx, step % 2 == 0 ? -step / 2 : (step + 1) / 2);
      if (battle.board.contains(cell) && !battle.board.taken(cell)) return cell;
    }
  }
  return point;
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

}  // namespace

void save_design(App& app, Bench& bench) {
  if (!run(app, definition_lines(bench.prototype()))) return;
  note_saved(bench);
  ui::toast(ui::Tone::kSuccess, tr("“{0}” is now one of this battle's designs.", display_name(bench.prototype().name)));
}

void deploy(App& app, Bench& bench, std::optional<Cell> cell) {
  const Battle& battle = app.battle();
  const bool mapped = battle.board.exists();
  if (!cell) cell = mapped ? place_for(battle, battle.teams.find(bench.team)) : kWestPost;
  const uint64_t id = uint64_t{battle.highest_id} + 1;
  const std::string lines = definition_lines(bench.prototype()) + std::string(mapped ? "" : kNewMap) +
                            spawn_line(bench.prototype().name, id, *cell, bench.team, bench.count);
  if (!run(app, lines)) return;
  note_saved(bench);
  app.selection.select_id(static_cast<UnitId>(id));
  app.board.point_at(*cell);
  if (ui::is_compact()) app.show_tab("play");
}

void open_trial(App& app, Bench& bench) {
  const Prototype& prototype = bench.prototype();
  const UnitType& opponent = bench.opponent();
  const bool mirror = opponent.name == prototype.name;
  const uint64_t budget = uint64_t{prototype.assembly->cost} * bench.count;
  const uint64_t rivals = mirror || opponent.cost == 0 ? bench.count : (budget + (opponent.cost / 2)) / opponent.cost;
  const std::string text =
      "RULESET squads\nTITLE " + tr("{0} against {1}", display_name(prototype.name), display_name(opponent)) + "\n" +
      fmt::format("RULE pierce_limit {}\n", app.battle().rules[Rule::kPierceLimit]) +
      own_workshop(app.session, bench.catalog()) + definition_lines(prototype) + std::string(kNewMap) +
      spawn_line(prototype.name, 1, kWestPost, "blue", bench.count) +
      spawn_line(opponent.name, 2, kEastPost, "red", std::clamp<uint64_t>(rivals, 1, limits::kTypedNumber));
  const auto show = [&app, &bench] {
    note_saved(bench);
    app.show_tab("play");
  };
  app.opener.open(app, text, {.then = show});
}

}  // namespace sandtable::web
