#include <fmt/format.h>

#include <algorithm>

#include "core/public/words.hpp"
#include "web/experiments/chart.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr Ink kScale{.font = font::kTiny, .color = color::kMuted, .align = Align::kCentre};

// Where cases and rates lie in the plot.
struct Frame {
  Rect area;
  std::uint64_t first = 0;
  std::uint64_t last = 0;

  [[nodiscard]] float x(std::uint64_t index) const {
    const double along = first == last ? 0.5 : static_cast<double>(index - first) / static_cast<double>(last - first);
    return ImLerp(area.Min.x + 6, area.Max.x - 6, static_cast<float>(along));
  }
  [[nodiscard]] float y(double rate) const { return ImLerp(area.Max.y, area.Min.y, static_cast<float>(rate)); }
};

void draw_legend(const ChartView& view) {
  Rect rest = ui::row(22, kGap);
  for (const std::string& team : view.findings.teams()) {
    const TeamLook look = view.look_of(team);
    if (rest.GetWidth() > 70) ui::chip(rest, translated(team_name(team)), look.bright, look.shape);
  }
  if (view.findings.marked() != 0) {
    draw::text(rest, tr("dashes: under greedy"),
               {.font = font::kSmall, .color = color::kMuted, .align = Align::kRight});
  }
}

void draw_scales(const Frame& frame, const experiments::Axis& axis) {
  const Rect& area = frame.area;
  for (const double rate : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    const float y = std::round(frame.y(rate));
    draw::fill({area.Min.x, y, area.Max.x, y + 1}, rate == 0 ? color::kOutline : color::kLine);
    draw::text({area.Min.x - 40, y - 8, area.Min.x - 6, y + 8}, percent_of(rate),
               {.font = font::kTiny, .color = color::kMuted, .align = Align::kRight});
  }
  const float widest = std::max(draw::text_width(axis.value(frame.first), font::kTiny),
                                draw::text_width(axis.value(frame.last), font::kTiny));
  const auto room = static_cast<std::uint64_t>(std::max(area.GetWidth() / (widest + 20), 1.0F));
  const std::uint64_t stride = ((frame.last - frame.first) / room) + 1;
  for (std::uint64_t index = frame.first; index <= frame.last; index += stride) {
    draw::text(around({frame.x(index), area.Max.y + 14}, widest + 20, 16), axis.value(index), kScale);
  }
}

void draw_team(const ChartView& view, const Frame& frame, const std::string& team) {
  const TeamLook look = view.look_of(team);
  ImDrawList& list = draw::list();
  std::vector<ImVec2> line;
  Estimate before;
  // Smoothed edges would show as seams between the band's pieces.
  const ImDrawListFlags smooth = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (const auto& [index, tally] : view.findings.rows()) {
    const Estimate rate = tally->rate(tally->team(team).wins);
    const float x = frame.x(index);
    if (!line.empty()) {
      const float left = line.back().x;
      list.AddQuadFilled({left, frame.y(before.high)}, {x, frame.y(rate.high)}, {x, frame.y(rate.low)},
                         {left, frame.y(before.low)}, faded(look.bright, 0.2F));
    }
    line.emplace_back(x, frame.y(rate.value));
    before = rate;
  }
  list.Flags = smooth;
  list.AddPolyline(line.data(), static_cast<int>(line.size()), look.bright, ImDrawFlags_None, 2);
  if (static_cast<float>(line.size()) * 8 > frame.area.GetWidth()) return;
  for (const ImVec2 point : line) draw::shape(look.shape, point, 3.5F, look.bright);
}

// Where skill matters, the rates that greedy gets are drawn beside the others.
void draw_skill(const ChartView& view, const Frame& frame) {
  if (view.findings.marked() == 0) return;
  for (const std::string& team : view.findings.teams()) {
    const Color color = faded(view.look_of(team).bright, 0.6F);
    std::optional<ImVec2> before;
    for (const auto& [index, tally] : view.findings.rows()) {
      const ImVec2 point(frame.x(index), frame.y(tally->greedy_share(tally->team(team))));
      if (before) draw::dashed_line(*before, point, color, 1);
      before = point;
    }
  }
  for (const auto& [index, tally] : view.findings.rows()) {
    if (!tally->depends_on_skill()) continue;
    draw::text(around({frame.x(index), frame.area.Min.y - 7}, 16, 16), "*",
               {.font = font::kStrong, .color = color::kAccent, .align = Align::kCentre});
  }
}

void draw_solution(const Frame& frame, const experiments::Study& study,
                   const std::optional<experiments::Solution>& solution) {
  const Rect& area = frame.area;
  const float target = frame.y(study.experiment().target / 100.0);
  draw::dashed_line({area.Min.x, target}, {area.Max.x, target}, color::kAccent, 1);
  if (!solution || !solution->breaks_even()) return;
  draw::fill({frame.x(solution->low.value_or(frame.first)), area.Min.y, frame.x(solution->high.value_or(frame.last)),
              area.Max.y},
             faded(color::kAccent, 0.14F));
  const float x = frame.x(solution->value);
  draw::dashed_line({x, area.Min.y}, {x, area.Max.y}, color::kAccent, 1);
}

// Each point owns the strip that is nearer to it than to its neighbours.
void offer_points(ChartView& view, const Frame& frame) {
  const auto& rows = view.findings.rows();
  const ChartMarks marks("result.chart", frame.area);
  float left = frame.area.Min.x;
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    const auto& [index, tally] = *row;
    const float x = frame.x(index);
    const float right = std::next(row) == rows.end() ? frame.area.Max.x : (x + frame.x(std::next(row)->first)) / 2;
    const ui::Press press = marks.press(fmt::format("result.{}", index),
                                        {std::exchange(left, right), frame.area.Min.y, right, frame.area.Max.y});
    if (press.hovered || press.focused) {
      ui::tooltip(case_title(view.findings.study(), index) + ": " + wins_words(view.findings, index));
    }
    if (press) view.pick_result({index, tally->typical()});
    if (press.hovered || view.selected == index) {
      draw::fill({x - 0.5F, frame.area.Min.y, x + 0.5F, frame.area.Max.y},
                 press.hovered ? color::kText : color::kFaint);
    }
  }
}

}  // namespace

void draw_curves(ChartView& view) {
  const experiments::Study& study = view.findings.study();
  draw_legend(view);
  Rect rest = ui::row(std::clamp(ui::row_width() * 0.5F, 200.0F, 280.0F), 4);
  draw::text(cut_bottom(rest, 18, 24), study.label(0),
             {.font = font::kSmall, .color = color::kMuted, .align = Align::kCentre});
  cut_left(rest, 38);
  cut_top(rest, 14);
  const Frame frame{rest, 0, study.cases() - 1};
  draw_scales(frame, study.axes().front());
  if (study.experiment().kind == experiments::Kind::kSolve)
    draw_solution(frame, study, view.findings.search().solution);
  offer_points(view, frame);
  draw_skill(view, frame);
  for (const std::string& team : view.findings.teams()) draw_team(view, frame, team);
}

}  // namespace sandtable::web
