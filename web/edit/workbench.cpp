#include "web/edit/workbench.hpp"

#include <algorithm>
#include <array>

#include "core/public/battle.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/berths.hpp"
#include "web/app/wording.hpp"
#include "web/board/looks.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web::edit {
namespace {

// In the order of nth_team_look().
constexpr std::array<std::string_view, 7> kTeamColors{"blue", "red", "green", "yellow", "purple", "pink", "white"};

std::vector<UnitId> ids_of(const Battle& battle, std::span<const UnitIndex> units) {
  std::vector<UnitId> ids;
  for (const UnitIndex unit : units) ids.push_back(battle.units[unit].id);
  return ids;
}

// Skirmishers would otherwise stand still, and squads might turn their backs.
std::string spawn_keys(const Battle& battle, std::string_view team, Cell cell) {
  std::string keys = "team=" + std::string(team);
  if (battle.ruleset == Ruleset::kSkirmish) keys += " order=advance";
  if (battle.squads()) keys += 2 * cell.x < battle.board.width() ? " facing=e" : " facing=w";
  return keys;
}

}  // namespace

bool change_setup(App& app, const std::function<void(SetupEditor&)>& edits) {
  if (!apply_typing(app)) {
    app.show_pane("text");
    ui::toast(ui::Tone::kWarning, tr("The text has errors. Mend or revert it first."));
    return false;
  }
  SetupEditor editor(app.session);
  edits(editor);
  const Reply reply = rewrite(app, editor.text());
  if (!reply.ok()) {
    const auto error = std::ranges::find(reply.diagnostics, Diagnostic::Severity::kError, &Diagnostic::severity);
    ui::toast(ui::Tone::kWarning, as_sentence(error->message));
  }
  if (app.session.busy() || !shows_setup(app)) seek(app, 1);
  return reply.ok();
}

void Workbench::place(App& app, const UnitType& type, std::span<const Cell> cells) const {
  const Battle& battle = app.battle();
  std::vector<UnitId> placed;
  const auto borne = [&](Cell cell) { return battle.ground.bears(cell, type.travel); };
  if (!cells.empty() && std::ranges::none_of(cells, borne)) {
    ui::toast(ui::Tone::kWarning, why_barred(battle, cells.front(), type.travel));
    return;
  }
  const bool done = change_setup(app, [&](SetupEditor& editor) {
    for (const Cell cell : cells) {
      if (battle.board.free(cell) && borne(cell))
        placed.push_back(editor.spawn(type.name, cell, spawn_keys(battle, brush.team, cell)));
    }
  });
  if (!done || placed.empty()) return;
  app.selection.select(app.battle(), placed.size() == 1 ? app.battle().find(placed.front()) : kNobody);
}

void remove_units(App& app, std::span<const UnitIndex> units) {
  const std::vector<UnitId> ids = ids_of(app.battle(), units);
  const bool done = change_setup(app, [&](SetupEditor& editor) {
    for (const UnitId id : ids) editor.remove(id);
  });
  if (done) app.selection.clear();
}

void shift_units(App& app, std::span<const UnitIndex> units, Cell offset) {
  if (offset == Cell{}) return;
  change_setup(app, [&](SetupEditor& editor) { editor.shift(ids_of(app.battle(), units), offset); });
}

void set_key(App& app, std::span<const UnitIndex> units, std::string_view key, std::string_view value) {
  change_setup(app, [&](SetupEditor& editor) {
    for (const UnitId id : ids_of(app.battle(), units)) editor.set(id, key, value);
  });
}

void set_travel(App& app, std::span<const UnitIndex> units, Travel travel) {
  const Battle& battle = app.battle();
  std::vector<Cell> cells;
  for (const UnitIndex unit : units) {
    const Cell own = battle.units[unit].cell;
    const std::optional<Cell> cell = battle.ground.bears(own, travel) ? own : berth_near(battle, own, travel, cells);
    if (!cell) {
      ui::toast(ui::Tone::kWarning, no_berth(travel));
      return;
    }
    cells.push_back(*cell);
  }
  change_setup(app, [&](SetupEditor& editor) {
    for (size_t i = 0; i < units.size(); ++i) editor.embark(battle.units[units[i]].id, travel, cells[i]);
  });
}

void march_units(App& app, std::span<const UnitIndex> units, Cell leader, std::optional<Cell> goal) {
  const Battle& battle = app.battle();
  Refusal refusal;
  change_setup(app, [&](SetupEditor& editor) {
    for (const UnitIndex index : units) {
      const Unit& unit = battle.units[index];
      const Cell own = goal ? battle.board.nearest_cell(as_point(unit.cell - leader + *goal)) : unit.cell;
      if (const Ruling ruling = check_way(battle, index, own)) {
        if (!refusal) refusal = worded(battle, ruling);
      } else {
        editor.march(unit.id, own == unit.cell ? std::nullopt : std::optional(own));
      }
    }
  });
  if (refusal) ui::toast(ui::Tone::kWarning, as_sentence(*refusal));
}

void toggle_mount(App& app, UnitIndex unit, std::string_view name) {
  const TraitIndex present = state_of_kind(app.battle(), unit, DefinitionKind::kMount);
  const bool has_it = present != kNoTrait && app.battle().catalog->traits[present].name == name;
  set_key(app, {&unit, 1}, "mount", has_it ? "none" : std::string(name));
}

const UnitType& Workbench::brush_type(const Battle& battle) const {
  constexpr std::array<std::string_view, kRulesetNames.size()> kUsual{"warrior", "soldier", "clubman"};
  const std::vector<const UnitType*> types = placeable_types(battle);
  for (const std::string_view name : {std::string_view(brush.type), kUsual.at(std::to_underlying(battle.ruleset))}) {
    if (const auto found = std::ranges::find(types, name, &UnitType::name); found != types.end()) return **found;
  }
  return *types.front();
}

bool shows_setup(const App& app) { return !app.session.busy() && app.session.tick() == 1; }

bool require_setup(App& app) {
  if (shows_setup(app)) return true;
  ui::paragraph(tr("Edits change the set-up, and the board shows a later tick."));
  if (ui::button("edit.to_setup", ui::row(), {.label = tr("Show the set-up"), .icon = "skip-back"})) seek(app, 1);
  return false;
}

std::vector<UnitIndex> selected_living(const App& app) {
  std::vector<UnitIndex> units;
  std::ranges::copy_if(app.selection.units(), std::back_inserter(units),
                       [&](UnitIndex unit) { return app.battle().units[unit].alive(); });
  return units;
}

std::vector<const UnitType*> placeable_types(const Battle& battle) {
  std::vector<const UnitType*> types;
  for (const UnitType& type : battle.catalog->types.items) {
    if (type.squad() == battle.squads()) types.push_back(&type);
  }
  std::ranges::stable_partition(types, [](const UnitType* type) { return type->line != 0; });
  return types;
}

std::vector<const Trait*> mounts_of(const Battle& battle) {
  std::vector<const Trait*> mounts;
  for (const Trait& trait : battle.catalog->traits.items) {
    if (trait.kind == DefinitionKind::kMount && !battle.squads()) mounts.push_back(&trait);
  }
  return mounts;
}

std::vector<TeamOption> team_options(const Battle& battle) {
  std::vector<TeamOption> options;
  const TeamLooks looks(battle);
  for (TeamIndex team = 0; team < std::min<size_t>(battle.teams.size(), kTeamColors.size() + 1); ++team) {
    options.push_back({battle.teams.name(team), looks[team]});
  }
  const size_t wanted = std::max<size_t>(options.size() + 1, 3);
  for (size_t color = 0; color < kTeamColors.size() && options.size() < wanted; ++color) {
    const TeamLook look = nth_team_look(color);
    const auto alike = [&](const TeamOption& other) {
      return other.look.fill == look.fill || other.name == kTeamColors.at(color);
    };
    if (std::ranges::none_of(options, alike)) options.push_back({std::string(kTeamColors.at(color)), look});
  }
  // So that a team keeps its place when it gets its first unit.
  std::ranges::stable_sort(options, {},
                           [](const TeamOption& option) { return std::ranges::find(kTeamColors, option.name); });
  return options;
}

TeamLook look_of_team(const Battle& battle, std::string_view name) {
  const std::vector<TeamOption> options = team_options(battle);
  const auto found = std::ranges::find(options, name, &TeamOption::name);
  return found != options.end() ? found->look : TeamLook{};
}

}  // namespace sandtable::web::edit
