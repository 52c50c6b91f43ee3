#include <algorithm>

#include "core/public/answers.hpp"
#include "web/experiments/chart.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

using experiments::Answer;

constexpr size_t kMostListedRows = 200;

// The figure within its range, beside a mark for what is even or unchanged.
void draw_range(const Rect& track, const Estimate& bar) {
  const auto at = [&](double value) {
    return std::round(track.GetCenter().x +
                      (std::clamp(static_cast<float>(value), -1.0F, 1.0F) * (track.GetWidth() - 4) / 2));
  };
  const Color colour = bar.low > 0 ? color::kAccent : (bar.high < 0 ? color::kDanger : color::kMuted);
  const auto span = [&](float from, float to, float height) {
    return with_height({std::min(from, to), track.Min.y, std::max(from, to), track.Max.y}, height);
  };
  draw::fill(with_height(track, 2), color::kOutline);
  draw::fill(span(at(0), at(bar.value), 2), faded(colour, 0.5F));
  draw::box(span(at(bar.low), at(bar.high), 6), faded(colour, 0.6F), color::kNone, 2);
  draw::fill(span(at(0), at(0) + 1, 10), color::kMuted);
  draw::box(span(at(bar.value) - 2, at(bar.value) + 2, 10), colour, color::kNone, 2);
}

// A row with one battle opens it wherever it is pressed. A row with two has a button for each.
void draw_listed(ChartView& view, const Answer::Row& row, size_t place) {
  const bool drafted = view.findings.study().experiment().kind == experiments::Kind::kDraft;
  const bool single = row.examples.size() == 1;
  const std::string id = "result." + (drafted ? std::to_string(place) : row.id);
  const std::string label = translated(row.label);
  const std::string figure = drafted ? row.figure : row.given + " → " + row.figure;
  const std::string detail = drafted ? tr("{0} · costs {1}", row.detail, row.given) : translated(row.detail);
  const float margin = row.icon.empty() ? 0 : 28;
  const float width =
      ui::row_width() - 20 - margin - (single ? 24 : 0) - draw::text_width(figure, font::kStrong) - kGap;
  const float words = draw::paragraph_height(width, label, font::kStrong);
  const float foot = single ? 18 : ui::touchable(28);
  const Rect rect = ui::row(words + foot + 30, 4);
  const auto pick = [&](const Answer::Example& example) {
    // Rows change places while it runs.
    if (view.stopped) view.selected = place;
    view.picked = {example.index, example.run, example.study, example.armies,
                   example.label.empty() ? label : translated(example.label) + ": " + label};
  };
  if (!single) {
    draw::box(rect, color::kRaised);
  } else if (ui::list_row(id, rect, view.selected == place, color::kRaised)) {
    pick(row.examples.front());
  }
  if (single) ui::tooltip(tr("{0}: {1}. Opens one such battle.", label, figure));
  Rect rest = inset(rect, 10, 8);
  if (margin != 0) draw::icon(row.icon, cut_left(rest, 20, 8).GetCenter(), 20);
  if (single) draw::icon("play", cut_right(rest, 14, 10).GetCenter(), 14, color::kMuted);
  Rect top = cut_top(rest, words);
  draw::cut_text(top, figure, {.font = font::kStrong, .align = Align::kRight}, kGap - 1);
  draw::paragraph(top, label, {.font = font::kStrong});
  draw_range(cut_bottom(rest, 10, 4), row.bar);
  for (size_t i = single ? 0 : row.examples.size(); i-- > 0;) {
    const Answer::Example& example = row.examples[i];
    const ui::Button watch{.label = translated(example.label), .icon = "play", .look = ui::Look::kQuiet};
    if (ui::button_right(id + (i == 0 ? ".before" : ".after"), rest, watch, 2)) pick(example);
  }
  draw::text(rest, detail, {.font = font::kSmall, .color = color::kMuted});
}

void draw_list(ChartView& view) {
  const Answer& answer = view.findings.answer();
  if (answer.rows.empty()) return;
  const bool drafted = view.findings.study().experiment().kind == experiments::Kind::kDraft;
  const auto& [subject, given, figure, detail] = answer.titles;
  ui::caption(translated(subject), translated(drafted ? figure : Text::joined({given, figure}, " → ")));
  for (size_t i = 0; i < std::min(answer.rows.size(), kMostListedRows); ++i) draw_listed(view, answer.rows[i], i);
  if (answer.rows.size() > kMostListedRows) ui::paragraph(tr("The CSV has all {0} rows.", answer.rows.size()));
  ui::space();
}

bool draw_writing(const ChartView& view, bool enabled) {
  const experiments::Experiment& experiment = view.findings.study().experiment();
  if (!view.stopped || !experiment.staged()) return false;
  const bool priced = experiment.kind == experiments::Kind::kPrice;
  return ui::button("experiment.apply", ui::row(ui::touchable(36)),
                    {.label = priced ? tr("Write these costs into the scenario")
                                     : (view.selected ? tr("Field the chosen army") : tr("Field the best army")),
                     .icon = priced ? "coins" : "users",
                     .look = ui::Look::kOutlined,
                     .enabled = enabled});
}

}  // namespace

bool draw_answer(ChartView& view, bool may_write) {
  if (view.findings.rows().empty()) return false;
  const std::vector<Text> headline = view.findings.headline();
  const size_t verdicts = view.findings.answer().headline.size();
  for (size_t i = 0; i < verdicts; ++i)
    ui::paragraph(translated(headline[i]), i == 0 ? Ink{.font = font::kHeading} : Ink{});
  draw_list(view);
  const bool write = draw_writing(view, may_write);
  for (const Text& sentence : std::span(headline).subspan(verdicts)) {
    ui::paragraph(translated(sentence), {.font = font::kSmall, .color = color::kMuted}, 4);
  }
  return write;
}

}  // namespace sandtable::web
