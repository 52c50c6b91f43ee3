#include "web/panels/transport.hpp"

#include <algorithm>
#include <array>

#include "core/rules/turns.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/turn.hpp"
#include "web/app/wording.hpp"
#include "web/board/looks.hpp"
#include "web/panels/timeline.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

using ui::Look;

constexpr float kNarrow = 720;
constexpr float kStatusWidth = 124;

bool has_human(const Battle& battle) {
  for (TeamIndex team = 0; battle.turn_based() && team < std::min(battle.teams.size(), kChartedTeams); ++team) {
    if (battle.teams.controller(team) == Controller::kHuman && battle.teams.living(team) > 0) return true;
  }
  return false;
}

void draw_play_button(App& app, const Rect& place) {
  const Rect disc = around(place.GetCenter(), 34, 34);
  const ui::Press state = ui::press("time.play", disc);
  ui::tooltip(tr("Play or pause"));
  const ImVec2 centre = disc.GetCenter();
  draw::shape(Shape::kCircle, centre, 17, state.hovered ? color::kOutline : color::kHover);
  if (app.pacer.playing()) {
    for (const float side : {-3.5F, 3.5F})
      draw::box(around(centre + ImVec2(side, 0), 4, 13), color::kText, color::kNone, 1);
  } else {
    draw::arrow_head(centre + ImVec2(7.5F, 0), {1, 0}, 12, color::kText);
  }
  if (state) toggle_play(app);
}

void draw_buttons(App& app, Rect& rest) {
  const bool can_go_back = app.session.tick() > 1;
  const bool can_go_on = app.session.in_past() || !app.battle().over();
  const auto button = [&](std::string_view id, std::string_view icon, std::string tip, bool enabled) {
    return ui::button(id, with_height(cut_left(rest, ui::is_compact() ? 27 : 30), kControlHeight),
                      {.icon = icon, .tip = std::move(tip), .look = Look::kQuiet, .enabled = enabled});
  };
  if (button("time.start", "skip-back", tr("To the start"), can_go_back)) seek(app, 1);
  if (button("time.back", "step-back", tr("A tick back"), can_go_back)) step_back(app);
  draw_play_button(app, cut_left(rest, 40));
  if (button("time.step", "step-forward", tr("A tick on"), can_go_on)) step(app);
  if (button("time.end", "skip-forward", app.session.in_past() ? tr("To the last move") : tr("Play to the end"),
             can_go_on))
    go_to_end(app);
  cut_left(rest, 4);
  const std::array<ui::Choice, Pacer::kSpeeds.size()> speeds{
      {{"half", "½×"}, {"1", "1×"}, {"2", "2×"}, {"4", "4×"}, {"16", "16×"}, {"max", "∞"}}};
  const Rect place = with_height(cut_left(rest, 64, ui::is_compact() ? 4 : 10), 30);
  app.pacer.speed = ui::dropdown("time.speed", place, speeds, app.pacer.speed).value_or(app.pacer.speed);
}

bool is_working(const App& app) { return (app.pacer.is_slow() && !app.pacer.playing()) || app.log_export.running(); }

std::string status_detail(const App& app) {
  const Battle& battle = app.battle();
  const TeamIndex team = active_team(battle);
  if (app.session.in_past()) return tr("in the past");
  if (app.session.halt()) return tr("stopped at line {0}", app.session.halt()->line);
  if (battle.over() || team == kNoTeam) return tr("{0} alive", battle.living);
  if (app.session.busy()) return tr("thinking…");
  return tr("{0} of {1} can act", count_ready(battle), battle.teams.living(team));
}

void draw_status(const App& app, Rect rest) {
  const Battle& battle = app.battle();
  rest = with_height(rest, 36);
  Rect top = cut_top(rest, 18);
  if (is_working(app)) {
    draw::text(top, app.log_export.running() ? tr("Writing the log…") : tr("Tick {0}", battle.tick),
               {.font = font::kStrong});
    if (const std::optional<float> done = app.session.progress()) {
      draw::bar(with_height(rest, 6), *done, color::kAccent);
    } else {
      draw::text(rest, tr("working…"), {.font = font::kSmall, .color = color::kMuted});
    }
    return;
  }
  const TeamIndex team = battle.over() ? kNoTeam : active_team(battle);
  if (team != kNoTeam) {
    const TeamLook look = team_look(battle, team);
    draw::shape(look.shape, cut_left(top, 10, 6).GetCenter(), 5, look.bright);
  }
  draw::text(top, battle.over() ? tr("The battle is over") : whose_turn(battle), {.font = font::kStrong});
  draw::text(rest, status_detail(app), {.font = font::kSmall, .color = color::kMuted});
}

void draw_main_button(App& app, Rect& rest) {
  const Battle& battle = app.battle();
  const auto place = [&](const ui::Button& button) {
    return with_height(cut_right(rest, std::max(ui::button_width(button), 112.0F), 12), 36);
  };
  const auto button = [&](std::string_view id, const ui::Button& spec) { return ui::button(id, place(spec), spec); };
  if (is_working(app)) {
    if (button("time.cancel", {.label = tr("Cancel"), .key = "Esc", .look = Look::kOutlined})) cancel_work(app);
  } else if (awaits_orders(app)) {
    const Look look = count_ready(battle) == 0 ? Look::kPrimary : Look::kOutlined;
    if (button("time.end_turn", {.label = tr("End turn"), .key = "E", .look = look})) end_turn(app);
    rest.Max.x += 6;
    if (ui::button_right("time.hint", rest, {.icon = "lightbulb", .tip = tr("Hint: ask the tactician for a move (H)")},
                         12)) {
      app.hint_asked = true;
      app.show_tab("play");
    }
  } else if (app.pacer.playing()) {
    if (button("time.main", {.label = tr("Pause"), .icon = "pause"})) toggle_play(app);
  } else if (battle.over() && !app.session.in_past()) {
    if (button("time.main", {.label = tr("Replay"), .icon = "rotate-ccw"})) toggle_play(app);
  } else {
    const std::string label = has_human(battle) || app.session.tick() > 1 ? tr("Go on") : tr("Play battle");
    if (button("time.main", {.label = label, .icon = "play", .look = Look::kPrimary, .enabled = battle.living > 0}))
      toggle_play(app);
  }
}

}  // namespace

void toggle_play(App& app) {
  if (app.pacer.playing()) {
    app.pacer.pause();
  } else if (!app.session.in_past() && app.session.waits_for_human()) {
    ui::toast(
        ui::Tone::kNews,
        tr("This turn is yours. Give your orders and end it, or hand the team to the computer in the list of teams."));
  } else {
    if (app.battle().over() && !app.session.in_past()) seek(app, 1);
    app.pacer.play(app);
  }
}

void step_back(App& app) { seek(app, std::max<Tick>(app.session.tick(), 2) - 1); }

void go_to_end(App& app) {
  app.pacer.pause();
  if (app.session.in_past()) {
    seek_end(app);
  } else if (!app.battle().over()) {
    run(app, "FINISH");
  }
}

float transport_height(float width) { return width < kNarrow ? 96 : 61; }

void draw_transport(App& app, const Rect& area) {
  const ui::Panel panel("transport", area, {.padding = {0, 0}, .scrolls = false});
  Rect rest = area;
  draw::fill(cut_top(rest, 1), color::kLine);
  const bool narrow = area.GetWidth() < kNarrow;
  rest = inset(rest, narrow ? kGap : 12, 0);
  Rect upper = narrow ? cut_top(rest, 50) : rest;
  Rect& first = narrow ? upper : rest;
  draw_buttons(app, rest);
  draw_main_button(app, rest);
  draw_status(app, cut_right(first, kStatusWidth, 12));
  draw_timeline(app, {first.Min.x, first.Min.y + 6, first.Max.x, first.Max.y - 1});
}

}  // namespace sandtable::web
