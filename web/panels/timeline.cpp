#include "web/panels/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/ui/language.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

struct Plot {
  Rect area;
  Tick span = 1;  // ticks from its left to its right
  uint64_t peak = 1;

  [[nodiscard]] float x_of(Tick tick) const { return area.Min.x + (area.GetWidth() * share_of(tick - 1, span)); }
  [[nodiscard]] ImVec2 point_of(const Chart::Sample& sample, TeamIndex team) const {
    return {x_of(sample.tick), area.Max.y - (area.GetHeight() * share_of(sample.strength.at(team), peak))};
  }
  [[nodiscard]] Tick tick_at(float x) const {
    return 1 +
           static_cast<Tick>(std::lround(ImSaturate((x - area.Min.x) / area.GetWidth()) * static_cast<double>(span)));
  }
};

Color line_color(const TeamLooks& looks, TeamIndex slot) {
  return slot == kChartedTeams ? color::kMuted : looks[slot].bright;
}

void draw_strength(const Battle& battle, const Chart& chart, const Plot& plot) {
  const TeamLooks looks(battle);
  const std::vector<Chart::Sample>& samples = chart.samples();
  for (TeamIndex team = 0; team < std::min(battle.teams.size(), kChartedTeams + 1); ++team) {
    for (const Chart::Sample& sample : samples) draw::list().PathLineTo(plot.point_of(sample, team));
    draw::list().PathStroke(line_color(looks, team), 0, 1.5F);
    if (samples.size() == 1)
      draw::shape(looks[team].shape, plot.point_of(samples.front(), team), 2.5F, line_color(looks, team));
  }
  const std::vector<Chart::Deaths> deaths = chart.deaths();
  const bool skulls = static_cast<float>(deaths.size()) * 22 < plot.area.GetWidth();
  ByTeam<float> last_mark{};
  for (const Chart::Deaths& death : deaths) {
    const auto sample = std::ranges::lower_bound(samples, death.tick, {}, &Chart::Sample::tick);
    if (sample == samples.end()) continue;
    const ImVec2 point = plot.point_of(*sample, death.team);
    if (point.x - last_mark.at(death.team) < 7) continue;
    last_mark.at(death.team) = point.x;
    if (skulls) {
      draw::shape(Shape::kCircle, point, 7, color::kBackground);
      draw::icon("skull", point, 12, line_color(looks, death.team));
    } else {
      draw::shape(looks[death.team].shape, point, 2.2F, line_color(looks, death.team));
    }
  }
}

void draw_chances(const Battle& battle, const Chart& chart, const Forecast& forecast, const Plot& plot) {
  const float even = std::round(plot.area.GetCenter().y);
  draw::fill({plot.area.Min.x, even, plot.area.Max.x, even + 1}, color::kLine);
  const TeamLooks looks(battle);
  for (TeamIndex team = 0; team < std::min(battle.teams.size(), kChartedTeams); ++team) {
    const std::string name = battle.teams.name(team);
    std::optional<ImVec2> last;
    for (const Chart::Sample& sample : chart.samples()) {
      const auto point = forecast.points().find(sample.moment);
      if (point == forecast.points().end()) continue;
      const auto odds = std::ranges::find(point->second.teams, name, &odds::TeamOdds::name);
      const float wins = odds == point->second.teams.end() ? 0 : static_cast<float>(odds->wins);
      last = ImVec2(plot.x_of(sample.tick), plot.area.Max.y - (plot.area.GetHeight() * wins));
      draw::list().PathLineTo(*last);
    }
    draw::list().PathStroke(looks[team].bright, 0, 1.5F);
    if (last) draw::shape(looks[team].shape, *last, 3, looks[team].bright);
  }
}

void draw_axis(const Plot& plot, float y, Tick last, Tick now) {
  const float label_width = draw::text_width(std::to_string(plot.span + 1), font::kTiny) + 14;
  uint64_t stride = 1;
  for (size_t i = 0; share_of(stride, plot.span) * plot.area.GetWidth() < label_width; ++i) {
    stride = i % 3 == 1 ? stride * 5 / 2 : stride * 2;
  }
  const std::string current = std::to_string(now);
  const Rect flag = around({plot.x_of(now), y}, draw::text_width(current, font::kCaption) + 10, 14);
  for (uint64_t tick = stride; tick <= uint64_t{plot.span} + 1; tick += stride) {
    const float x = plot.x_of(static_cast<Tick>(tick));
    if (std::abs(x - flag.GetCenter().x) < (flag.GetWidth() + label_width - 10) / 2) continue;
    draw::text_at(
        {x, y}, std::to_string(tick),
        {.font = font::kTiny, .color = faded(color::kFaint, tick <= last ? 1 : 0.5F), .align = Align::kCentre});
  }
  draw::fill({std::round(plot.x_of(now)) - 1, plot.area.Min.y - 6, std::round(plot.x_of(now)) + 1, flag.Min.y},
             color::kAccent);
  draw::box(flag, color::kAccent, color::kNone, 4);
  draw::text(flag, current, {.font = font::kCaption, .color = color::kBackground, .align = Align::kCentre});
}

}  // namespace

void draw_timeline(App& app, const Rect& area) {
  if (area.GetWidth() < 60) return;
  const Session& session = app.session;
  Rect frame = area;
  const Rect axis = cut_bottom(frame, 17);
  const Tick last = std::max(session.last_tick(), session.tick());
  Plot plot{.area = inset(frame, 12, 6), .span = std::max<Tick>(last - 1, 10)};
  for (const Chart::Sample& sample : session.chart().samples())
    plot.peak = std::max(plot.peak, std::ranges::max(sample.strength));

  ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
  const ui::Press state = ui::press("timeline", area);
  ImGui::PopItemFlag();
  const bool chances = app.forecast.on_timeline && Forecast::covers(session);
  ui::tooltip(chances ? tr("Each team's chance to win. Drag to travel in time.")
                      : tr("Each team's strength, and its deaths. Drag to travel in time."));
  if ((state.held || state.clicked) && ImGui::IsMousePosValid()) {
    const Tick wanted = std::min(plot.tick_at(ImGui::GetMousePos().x), last);
    static Tick asked = 0;
    if (std::exchange(asked, wanted) != wanted || ImGui::IsItemActivated()) {
      if (wanted == last) {
        seek_end(app);
      } else {
        seek(app, wanted);
      }
    }
  }

  draw::box(frame, color::kBackground);
  if (chances) {
    draw_chances(app.battle(), session.chart(), app.forecast, plot);
  } else {
    draw_strength(app.battle(), session.chart(), plot);
  }
  if (session.in_past())
    draw::box({plot.x_of(session.tick()), frame.Min.y, frame.Max.x, frame.Max.y}, faded(color::kBackground, 0.55F));
  draw_axis(plot, axis.GetCenter().y, last, std::min(session.tick(), plot.span + 1));
}

}  // namespace sandtable::web
