#include <algorithm>

#include "core/public/battle.hpp"
#include "core/public/words.hpp"
#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/board/looks.hpp"
#include "web/laboratory/deployment.hpp"
#include "web/laboratory/panes.hpp"
#include "web/play/unit_sheet.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr TeamIndex kMostTeamsOffered = 12;

void draw_notice(std::string_view icon, const std::string& message, Color color) {
  const float height = draw::paragraph_height(ui::row_width() - 50, message);
  const Rect box = ui::row(height + 20, 12);
  draw::box(box, faded(color, 0.12F));
  Rect rest = inset(box, 12, 10);
  draw::icon(icon, cut_left(rest, 16, 10).GetCenter(), 16, color);
  draw::paragraph(rest, message, {.color = color});
}

void draw_heading(const Battle& battle, Bench& bench) {
  const Prototype& prototype = bench.prototype();
  Rect rest = ui::row(68, 12);
  const Rect portrait = cut_left(rest, 68, 14);
  const ui::Press press = ui::press("laboratory.icon", portrait);
  ui::tooltip(tr("Choose an icon"));
  bench.picking_icon = bench.picking_icon || press.clicked;
  const bool possible = prototype.assembly.has_value();
  draw::token(possible ? std::string_view(prototype.assembly->icon) : "ban",
              possible ? bench_look(battle, bench) : TeamLook{}, portrait.GetCenter(), 33);
  const ImVec2 badge = portrait.Max - ImVec2(9, 9);
  draw::shape(Shape::kCircle, badge, 11, press.hovered ? color::kOutline : color::kHover);
  draw::icon("pencil", badge, 12, color::kText);

  const ui::Field field{.hint = translated(display_name(prototype.name)),
                        .font = font::kHeading,
                        .invalid = !prototype.name_fault.empty()};
  ui::text_field("laboratory.name", cut_top(rest, ui::touchable(36), ui::is_compact() ? 4 : 6),
                 bench.blueprint.typed_name, field);
  ui::tooltip(tr("The design's name"));
  ui::chip(rest, possible ? translated(display_name(prototype.assembly->design_class)) : tr("Impossible"),
           possible ? color::kAccent : color::kDanger);
}

void draw_figures(const Assembly& now, const Assembly& before) {
  const Rect row = ui::row(58, kGap);
  const auto tile = [&](size_t index, const std::string& figure, const std::string& label, std::string_view icon,
                        int64_t change, bool more_is_better) {
    const Rect place = column(row, index, 3, 6);
    ui::stat_tile(place, figure, label, change == 0 ? icon : "");
    if (change == 0) return;
    const Ink ink{.font = font::kCaption,
                  .color = (change > 0) == more_is_better ? color::kHealth : color::kDanger,
                  .align = Align::kRight};
    draw::text_at({place.Max.x - 7, place.Min.y + 12}, signed_figure(change), ink);
  };
  const int64_t speed = now.stats[Stat::kSpeed];
  tile(0, abbreviated(now.cost), tr("Cost"), "coins", int64_t{now.cost} - before.cost, false);
  tile(1, abbreviated(speed), translated(display_name(Stat::kSpeed)), travel_icon(now.travel),
       speed - before.stats[Stat::kSpeed], true);
  tile(2, abbreviated(now.load) + "/" + abbreviated(now.capacity), tr("Load"), "weight", now.load - before.load, false);
  draw_squad_arms(now.stats, before.stats);
  draw_travel_fact(now.travel, true);
}

void draw_team_choice(const Battle& battle, Bench& bench) {
  std::vector<ui::Choice> teams;
  const auto offer = [&](const std::string& name) {
    if (!std::ranges::contains(teams, name, &ui::Choice::id)) teams.push_back({name, translated(team_name(name))});
  };
  for (TeamIndex team = 0; team < std::min(battle.teams.size(), kMostTeamsOffered); ++team)
    offer(battle.teams.name(team));
  for (const char* spare : {"blue", "red"}) {
    if (teams.size() < 2) offer(spare);
  }
  if (!std::ranges::contains(teams, bench.team, &ui::Choice::id)) bench.team = teams.front().id;
  const auto current = static_cast<size_t>(std::ranges::find(teams, bench.team, &ui::Choice::id) - teams.begin());
  if (const auto picked = ui::dropdown("laboratory.team", ui::labelled_row(tr("Team"), 140), teams, current))
    bench.team = teams[*picked].id;
}

// Each of its buttons changes the battle, so they come last.
void draw_deployment(App& app, Bench& bench) {
  const Prototype& prototype = bench.prototype();
  const bool squads = app.battle().squads();
  const bool ready = prototype.buildable();
  if (squads) draw_team_choice(app.battle(), bench);
  const Rect count = ui::labelled_row(translated(display_name(Stat::kCount)), 140);
  bench.count = static_cast<uint32_t>(
      ui::number_field("laboratory.count", count, bench.count, 1, limits::kTypedNumber).value_or(bench.count));
  if (squads) {
    Rect row = ui::row(ui::touchable(36));
    const ui::Button save{.icon = "save",
                          .tip = tr("Add the design to this battle, with no squad"),
                          .enabled = ready && !prototype.defined};
    const Rect corner = cut_right(row, row.GetHeight(), kGap);
    const ui::Button place{.label = tr("Put on the board"),
                           .icon = "plus",
                           .tip = tr("Or click a cell of the board"),
                           .look = ui::Look::kPrimary,
                           .enabled = ready};
    if (ui::button("laboratory.place", row, place)) deploy(app, bench);
    if (ui::button("laboratory.save", corner, save)) save_design(app, bench);
  }
  const ui::Button trial{.label = tr("New battle against {0}", display_name(bench.opponent())),
                         .icon = "swords",
                         .tip = tr("At equal cost. Pick the opponent in the table of matchups."),
                         .look = squads ? ui::Look::kRaised : ui::Look::kPrimary,
                         .enabled = ready};
  if (ui::button("laboratory.trial", ui::row(ui::touchable(36)), trial)) open_trial(app, bench);
  const Ink small{.font = font::kSmall, .color = color::kMuted, .align = Align::kCentre};
  if (ready) {
    const TrialCounts counts = trial_counts(bench);
    ui::paragraph(tr("{0} against {1}, at a cost of {2} and {3}", counts.own, counts.rivals,
                     abbreviated(static_cast<int64_t>(counts.own * prototype.assembly->cost)),
                     abbreviated(static_cast<int64_t>(counts.rivals * bench.opponent().cost))),
                  small, 4);
  }
  if (!squads) ui::paragraph(tr("Designs fight in squads battles. The open one stays under Battles."), small);
}

}  // namespace

TeamLook bench_look(const Battle& battle, const Bench& bench) {
  const TeamIndex team = battle.teams.find(bench.team);
  return battle.squads() && team != kNoTeam ? team_look(battle, team) : nth_team_look(bench.team == "red" ? 1 : 0);
}

void draw_design_pane(App& app, Bench& bench, const Rect& area) {
  const Prototype& prototype = bench.prototype();
  Rect rest = area;
  const float controls = (app.battle().squads() ? 2 : 1) * (ui::control_height() + ui::touchable(36) + (2 * kGap));
  // A phone on its side has no height to spare.
  const bool beside = area.GetWidth() > std::max(2 * area.GetHeight(), 560.0F);
  const Rect foot =
      beside ? cut_right(rest, 320, 1) : cut_bottom(rest, controls + (app.battle().squads() ? 42 : 80), 1);
  {
    const ui::Panel panel("laboratory.design", rest);
    draw_heading(app.battle(), bench);
    if (!prototype.name_fault.empty()) draw_notice("circle-alert", as_sentence(prototype.name_fault), color::kDanger);
    if (prototype.replaces) {
      draw_notice("triangle-alert", tr("A design has this name already. Its squads in this battle will change too."),
                  color::kAccent);
    }
    if (prototype.assembly) {
      draw_figures(*prototype.assembly, bench.before().value_or(*prototype.assembly));
      ui::divider();
      ui::caption(tr("In the scenario"));
      ui::paragraph(prototype.definition, {.font = {.face = Face::kMono, .size = 12}, .color = color::kMuted});
    } else {
      draw_notice("ban", as_sentence(prototype.assembly.error()), color::kDanger);
    }
  }
  const ui::Panel panel("laboratory.deployment", foot, {.padding = {kPadding, 12}, .scrolls = false});
  draw_deployment(app, bench);
}

void draw_icon_picker(Bench& bench) {
  ui::modal("laboratory.icons", bench.picking_icon, tr("Choose an icon"), 520, [&] {
    const std::vector<std::string_view> icons = shipped_icons();
    const auto columns = static_cast<size_t>(ui::row_width() / 46);
    Rect row;
    for (size_t i = 0; i < icons.size(); ++i) {
      if (i % columns == 0) row = ui::row(44, 4);
      const Rect tile = column(row, i % columns, columns, 4);
      const bool picked = icons[i] == bench.blueprint.icon;
      const ui::Press press = ui::list_row("laboratory.icons." + std::string(icons[i]), tile, picked, color::kRaised);
      ui::tooltip(icons[i]);
      draw::icon(icons[i], tile.GetCenter(), 28, picked ? color::kAccent : color::kMuted);
      if (!press) continue;
      bench.blueprint.icon = picked ? "" : icons[i];
      bench.picking_icon = false;
    }
  });
}

}  // namespace sandtable::web
