#include "web/panels/roster.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/public/battle.hpp"
#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/board/summary.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

// With more units than these the list turns into tiles, and then into a summary.
constexpr size_t kMostNamed = 24;
constexpr size_t kMostListed = 300;
constexpr double kSummaryRefresh = 400;  // milliseconds
constexpr Ink kAside{.font = font::kSmall, .color = color::kFaint};

float roster_row_height() { return ui::control_height() + 2; }

// Returns the command for a new choice.
std::string draw_controller(const Battle& battle, TeamIndex team, const Rect& place) {
  std::vector<ui::Choice> choices;
  for (size_t i = 0; i < kControllerNames.size(); ++i) {
    const auto who = static_cast<Controller>(i);
    choices.push_back({.id = std::string(name_of(who)),
                       .label = translated(level_name(who)),
                       .detail = translated(describe_level(who))});
  }
  const std::string name = battle.teams.name(team);
  const size_t current = std::to_underlying(battle.teams.controller(team));
  const std::optional<size_t> picked =
      ui::dropdown("roster.control." + name, place, choices, current, ui::Look::kQuiet);
  return picked && picked != current ? "CONTROL " + name + " " + choices[*picked].id : "";
}

void draw_condition(const App& app, UnitIndex index, Rect& rest) {
  const Battle& battle = app.battle();
  const Unit& unit = battle.units[index];
  if (!unit.alive()) {
    const Tick died = app.session.tally().of(index).died;
    if (died != 0)
      draw::cut_text(rest, std::to_string(died), {.font = font::kSmall, .color = color::kFaint, .align = Align::kRight},
                     4);
    draw::icon(died != 0 ? "skull" : "x", cut_right(rest, 12, 4).GetCenter(), 12, color::kFaint);
    return;
  }
  Rect bars = with_height(cut_right(rest, battle.squads() ? 24 : 38, 6), 4);
  const uint32_t most_mana = battle.squads() ? 0 : stat_of(battle, index, Stat::kMaxMana);
  if (most_mana > 0) bars.TranslateY(-3);
  draw::bar(bars, share_of(unit.hp(), stat_of(battle, index, Stat::kMaxHp)), color::kHealth);
  bars.TranslateY(6);
  if (most_mana > 0) draw::bar(bars, share_of(unit.stats[Stat::kMana], most_mana), color::kMana);
  if (battle.squads()) draw::cut_text(rest, abbreviated(unit.hp()), {.font = font::kStrong, .align = Align::kRight});
}

ui::Press pick_unit(App& app, UnitIndex index, const Rect& place) {
  const Unit& unit = app.battle().units[index];
  const ui::Press state = ui::list_row("roster.unit." + std::to_string(unit.id), place, app.selection.contains(index));
  if (state.focused) ui::name_for_screen_readers(unit_summary(app.battle(), index));
  if (state) {
    app.selection.select(app.battle(), index);
    app.board.point_at(unit.cell);
  }
  return state;
}

bool is_done(const Battle& battle, const Unit& unit) {
  return unit.alive() && unit.acted && unit.team == active_team(battle);
}

void draw_icon(const Battle& battle, UnitIndex index, const TeamLook& team, ImVec2 centre, float size) {
  const Unit& unit = battle.units[index];
  draw::icon(icon_of(battle, index), centre, size,
             unit.alive() ? faded(team.bright, is_done(battle, unit) ? 0.55F : 1) : color::kOutline);
}

void draw_tiles(App& app, std::span<const UnitIndex> units, const TeamLooks& looks) {
  const Battle& battle = app.battle();
  const size_t columns = std::max<size_t>(static_cast<size_t>(ui::row_width() / 42), 1);
  ui::rows((units.size() + columns - 1) / columns, 46, [&](size_t line, const Rect& row) {
    for (size_t i = line * columns; i < std::min((line + 1) * columns, units.size()); ++i) {
      const Unit& unit = battle.units[units[i]];
      Rect tile = column(inset(row, 0, 1), i % columns, columns, 2);
      if (const ui::Press state = pick_unit(app, units[i], tile); state.hovered)
        ui::tooltip(translated(unit_name(battle, units[i])));
      const Rect meter = with_height(inset(cut_bottom(tile, 12), 7, 0), 4);
      if (unit.alive()) draw::bar(meter, share_of(unit.hp(), stat_of(battle, units[i], Stat::kMaxHp)), color::kHealth);
      draw_icon(battle, units[i], looks[unit.team], tile.GetCenter() + ImVec2(0, 2), 26);
    }
  });
}

void draw_unit(App& app, UnitIndex index, const TeamLook& team, const Rect& row) {
  const Battle& battle = app.battle();
  const Unit& unit = battle.units[index];
  const std::string id = std::to_string(unit.id);
  pick_unit(app, index, inset(row, 0, 1));
  const bool done = is_done(battle, unit);
  Rect rest = inset(row, kGap, 0);
  draw_icon(battle, index, team, cut_left(rest, 22, kGap).GetCenter(), 22);
  draw_condition(app, index, rest);
  Rect name = rest;
  cut_right(name, draw::text_width(id, kAside.font) + 5);
  const Color ink = unit.alive() ? (done ? color::kMuted : color::kText) : color::kFaint;
  cut_left(rest, draw::text(name, translated(display_name(battle.catalog->types[unit.type])), {.color = ink}), 5);
  draw::cut_text(rest, id, kAside, 5);
  if (done && rest.GetWidth() >= 12) draw::icon("check", cut_left(rest, 12).GetCenter(), 12, color::kMuted);
}

}  // namespace

void Roster::regroup(const Battle& battle) {
  // Lone fighters are a team each, and a heading for every one would say nothing.
  const bool loners = !battle.turn_based() && battle.teams.size() >= battle.units.size() && battle.teams.size() > 2;
  const TeamIndex named = loners ? 0 : std::min(battle.teams.size(), kChartedTeams);
  catalog_ = battle.catalog;
  teams_ = named;
  groups_.clear();
  for (Headcount& count : count_heads(battle, named)) {
    const auto team = static_cast<TeamIndex>(groups_.size());
    groups_.push_back({.team = team < named ? team : kNoTeam, .strength = count.strength});
    if (battle.units.size() > kMostListed) groups_.back().kinds = std::move(count.kinds);
  }
  for (UnitIndex index = 0; battle.units.size() <= kMostListed && index < battle.units.size(); ++index) {
    groups_[std::min(battle.units[index].team, named)].units.push_back(index);
  }
  std::erase_if(groups_, [](const Group& group) { return group.units.empty() && group.kinds.empty(); });
}

void Roster::draw_group(App& app, const Group& group) {
  const Battle& battle = app.battle();
  const TeamLooks looks(battle);
  const TeamLook look = group.team == kNoTeam ? TeamLook{} : looks[group.team];
  Rect heading = inset(ui::row(roster_row_height(), 2), 4, ui::is_compact() ? 1 : 3);
  cut_left(heading, 4);
  std::string command;
  if (group.team != kNoTeam && battle.turn_based()) {
    const float width = draw::text_width(translated(level_name(battle.teams.controller(group.team)))) + 27;
    command = draw_controller(battle, group.team, cut_right(heading, width, 2));
  }
  draw::shape(look.shape, cut_left(heading, 12, kGap).GetCenter(), 6, look.bright);
  draw::cut_text(heading, group.team == kNoTeam ? tr("Units") : translated(team_name(battle, group.team)),
                 {.font = font::kHeading});
  const std::string strength =
      battle.squads() ? abbreviated(group.strength) : tr("{0} HP", abbreviated(group.strength));
  if (draw::text_width(strength, kAside.font) <= heading.GetWidth()) draw::text(heading, strength, kAside);

  const bool tiled = battle.units.size() > kMostNamed;
  if (tiled) draw_tiles(app, group.units, looks);
  ui::rows(tiled ? 0 : group.units.size(), roster_row_height(), [&](size_t i, const Rect& row) {
    draw_unit(app, group.units[i], looks[battle.units[group.units[i]].team], row);
  });
  ui::rows(group.kinds.size(), roster_row_height(), [&](size_t i, const Rect& row) {
    const Headcount::Kind& kind = group.kinds[i];
    const UnitType& type = battle.catalog->types[kind.type];
    Rect rest = inset(row, kGap, 0);
    draw::icon(type.icon, cut_left(rest, 22, kGap).GetCenter(), 22, look.bright);
    draw::bar(with_height(cut_right(rest, 24, 6), 4), share_of(kind.living, kind.ever), color::kHealth);
    draw::cut_text(rest, std::to_string(kind.living), {.font = font::kStrong, .align = Align::kRight});
    draw::text(rest, translated(display_name(type)));
  });
  if (!command.empty()) report(app, command, try_run_or_restart(app, command).diagnostics);
}

void Roster::draw(App& app, const Rect& area) {
  const ui::Panel panel("roster", area, {.padding = {8, 8}});
  const bool is_stale = grouped_for_ != app.session.battle_revision();
  // A summary can wait while the battle runs on, as long as the teams and types that it names are still there.
  const bool running = app.pacer.playing() || app.session.busy();
  const bool fits = catalog_ == app.battle().catalog && teams_ <= app.battle().teams.size();
  const bool can_wait = running && fits && !groups_.empty() && groups_.front().units.empty() &&
                        browser::milliseconds() - grouped_at_ < kSummaryRefresh;
  if (is_stale && !can_wait) {
    regroup(app.battle());
    grouped_for_ = app.session.battle_revision();
    grouped_at_ = browser::milliseconds();
  }
  const uint64_t revision = app.session.battle_revision();
  for (const Group& group : groups_) {
    if (&group != groups_.data()) ui::divider();
    draw_group(app, group);
    if (app.session.battle_revision() != revision) break;
  }
}

}  // namespace sandtable::web
