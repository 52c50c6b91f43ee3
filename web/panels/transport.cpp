#include "web/panels/transport.hpp"

#include <algorithm>
#include <array>

#include "core/public/battle.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/turn.hpp"
#include "web/app/wording.hpp"
#include "web/board/looks.hpp"
#include "web/panels/timeline.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

using ui::Look;

constexpr float kNarrow = 720;
constexpr float kStatusWidth = 124;

// What End turn gives way to lies under the second half of a double click, so for a moment it takes no click.
class ClickGuard {
 public:
  void raise() { until_ = browser::milliseconds() + kDoubleClick; }

  bool is_up() {
    if (until_ == 0) return false;
    const double left = until_ - browser::milliseconds();
    // On a slow machine that click may still be in the queue.
    const ImGuiContext& gui = *ImGui::GetCurrentContext();
    if (left <= 0 && gui.InputEventsQueue.empty() && !ImGui::IsAnyMouseDown()) until_ = 0;
    window::request_frame(left / 1000);
    return true;
  }

 private:
  static constexpr double kDoubleClick = 500;  // milliseconds

  double until_ = 0;
};

bool has_two_rows(float width) {
  const bool lying_phone = ui::is_compact() && ui::screen().GetHeight() < ui::screen().GetWidth() * 0.6F;
  return width < (lying_phone ? 560 : kNarrow);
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

void draw_speed(App& app, Rect& rest) {
  const std::array<ui::Choice, Pacer::kSpeeds.size()> speeds{
      {{"half", "½×"}, {"1", "1×"}, {"2", "2×"}, {"4", "4×"}, {"16", "16×"}, {"max", "∞"}}};
  size_t& speed = app.pacer.speed;
  if (!ui::is_compact()) {
    speed = ui::dropdown("time.speed", with_height(cut_left(rest, 64, 10), 30), speeds, speed).value_or(speed);
    return;
  }
  const Rect place = with_height(cut_left(rest, kFingertip, 4), kFingertip);
  const bool open = ui::button("time.speed", place, {.label = speeds.at(speed).label, .look = Look::kQuiet});
  speed = ui::menu("time.speed", place, open, speeds, speed).value_or(speed);
}

// A phone has room neither for a second play button nor for both the speed and the hint.
void draw_buttons(App& app, Rect& rest) {
  const bool can_go_back = app.session.tick() > 1;
  const bool can_go_on = app.session.in_past() || (!app.battle().over() && !awaits_orders(app));
  const auto button = [&](std::string_view id, std::string_view icon, std::string tip, bool enabled) {
    return ui::button(id, with_height(cut_left(rest, ui::touchable(30)), ui::control_height()),
                      {.icon = icon, .tip = std::move(tip), .look = Look::kQuiet, .enabled = enabled});
  };
  if (button("time.start", "skip-back", tr("To the start"), can_go_back)) seek(app, 1);
  if (button("time.back", "step-back", tr("A tick back"), can_go_back)) step_back(app);
  if (!ui::is_compact()) draw_play_button(app, cut_left(rest, 40));
  if (button("time.step", "step-forward", tr("A tick on"), can_go_on)) step(app);
  const std::string onward = has_human(app.battle()) ? tr("To your next turn") : tr("Play to the end");
  if (button("time.end", "skip-forward", app.session.in_past() ? tr("To the last move") : onward, can_go_on))
    go_to_end(app);
  if (!ui::is_compact()) cut_left(rest, 4);
  if (!ui::is_compact() || !awaits_orders(app)) draw_speed(app, rest);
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

ui::Button play_or_pause(const App& app) {
  const Battle& battle = app.battle();
  if (app.pacer.playing()) return {.label = tr("Pause"), .icon = "pause"};
  if (battle.over() && !app.session.in_past()) return {.label = tr("Replay"), .icon = "rotate-ccw"};
  return {.label = has_human(battle) || app.session.tick() > 1 ? tr("Go on") : tr("Play battle"),
          .icon = "play",
          .look = Look::kPrimary,
          .enabled = battle.living > 0};
}

void draw_main_button(App& app, Rect& rest) {
  static ClickGuard guard;
  const bool guarded = guard.is_up();
  const bool with_hint = !is_working(app) && awaits_orders(app);
  const float hint_gap = ui::is_compact() ? 4 : 6;
  const auto button = [&](std::string_view id, ui::Button spec) {
    const float room = rest.GetWidth() - (with_hint ? ui::control_height() + hint_gap : 0);
    if (ui::button_width(spec) > room) spec.icon = {};
    const float width = std::min(std::max(ui::button_width(spec), 112.0F), room);
    const Rect place = with_height(cut_right(rest, width, with_hint ? hint_gap : 12), ui::touchable(36));
    spec.enabled = spec.enabled && !guarded;
    return ui::button(guarded ? "time.guarded" : id, place, spec);
  };
  const Battle& battle = app.battle();
  if (is_working(app)) {
    if (button("time.cancel", {.label = tr("Cancel"), .key = "Esc", .look = Look::kOutlined})) cancel_work(app);
  } else if (with_hint) {
    const Look look = count_ready(battle) == 0 ? Look::kPrimary : Look::kOutlined;
    if (button("time.end_turn", {.label = tr("End turn"), .key = "E", .look = look})) {
      end_turn(app);
      guard.raise();
    }
    if (ui::button_right("time.hint", rest, {.icon = "lightbulb", .tip = tr("Hint: ask the strategist for a move (H)")},
                         12)) {
      app.hint_asked = true;
      app.show_tab("play");
    }
  } else if (button("time.main", play_or_pause(app))) {
    toggle_play(app);
  }
}

void draw_threats_button(App& app, Rect& rest) {
  const float side = ui::control_height();
  if (rest.GetWidth() < side + kGap + kFingertip) return;
  const ui::Button spec{.icon = "shield-alert",
                        .tip = tr("Where the enemy can strike next turn") + " (D)",
                        .selected = app.threats_shown};
  if (!ui::button("time.threats", with_height(cut_right(rest, side, kGap), side), spec)) return;
  app.threats_shown = !app.threats_shown;
  if (app.threats_shown) app.show_tab("play");
}

}  // namespace

float transport_height(float width) { return has_two_rows(width) ? 96 : (ui::is_compact() ? 52 : 61); }

void draw_transport(App& app, const Rect& area) {
  const ui::Panel panel("transport", area, {.padding = {0, 0}, .scrolls = false});
  Rect rest = area;
  draw::fill(cut_top(rest, 1), color::kLine);
  const bool two_rows = has_two_rows(area.GetWidth());
  rest = inset(rest, area.GetWidth() < kNarrow ? kGap : 12, 0);
  Rect upper = two_rows ? cut_top(rest, 50) : rest;
  Rect& first = two_rows ? upper : rest;
  draw_buttons(app, rest);
  draw_main_button(app, rest);
  draw_status(app, cut_right(first, kStatusWidth, 12));
  if (app.battle().turn_based()) draw_threats_button(app, first);
  draw_timeline(app, {first.Min.x, first.Min.y + 6, first.Max.x, first.Max.y - 1});
}

}  // namespace sandtable::web
