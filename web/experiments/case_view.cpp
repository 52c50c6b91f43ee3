#include <fmt/format.h>

#include <algorithm>

#include "core/public/answers.hpp"
#include "core/public/words.hpp"
#include "web/experiments/chart.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr Tick kMostBars = 30;

struct Ending {
  std::string id;
  std::string label;
  std::string detail;
  TeamLook look;
  experiments::Count count;
};

void draw_ending(ChartView& view, std::uint64_t index, const experiments::Tally& tally, const Ending& ending) {
  const Rect rect = ui::row(46, 4);
  const bool happened = ending.count.runs != 0;
  if (!happened) {
    draw::box(rect, faded(color::kRaised, 0.5F));
  } else if (ui::list_row("result.ending." + ending.id, rect, false, color::kRaised)) {
    view.picked = {index, ending.count.example};
  }
  const std::string rate = rate_words(tally, ending.count);
  if (happened) ui::tooltip(tr("{0}: {1}. Opens one such battle.", ending.label, rate));
  Rect rest = inset(rect, 10, 8);
  if (happened) draw::icon("play", {rest.Max.x - 7, rest.GetCenter().y}, 14, color::kMuted);
  cut_right(rest, 24);
  const Rect meter = cut_bottom(rest, 5, 6);
  draw::shape(ending.look.shape, cut_left(rest, 10, kGap).GetCenter(), 5, ending.look.bright);
  draw::cut_text(rest, rate, {.font = font::kStrong, .align = Align::kRight});
  draw::cut_text(rest, ending.label, {.font = font::kStrong}, kGap);
  draw::text(rest, ending.detail, {.font = font::kSmall, .color = color::kMuted});
  draw::bar(meter, static_cast<float>(tally.share(ending.count)), ending.look.bright);
}

void draw_endings(ChartView& view, std::uint64_t index, const experiments::Tally& tally) {
  const experiments::Study& study = view.findings.study();
  const bool duel = study.experiment().kind == experiments::Kind::kMatrix;
  std::vector<Text> under_greedy;
  for (const experiments::TeamTally& team : tally.teams) {
    const Text name = side_name(study, index, team.name);
    under_greedy.push_back(say("{0} wins {1}", name, percent_of(tally.greedy_share(team))));
    const std::string detail = duel ? (team.wins.runs == 0 ? "" : tr("has {0} left", percent_of(team.share_left())))
                                    : tr("survivors: {0}", fmt::format("{:.1f}", tally.survivors(team)));
    draw_ending(view, index, tally, {team.name, tr("{0} wins", name), detail, view.look_of(team.name), team.wins});
  }
  for (const Outcome outcome : experiments::kUndecided) {
    if (!tally.ended(outcome).possible()) continue;
    draw_ending(view, index, tally,
                {std::string(name_of(outcome)),
                 translated(experiments::undecided_name(outcome)),
                 "",
                 {},
                 tally.ended(outcome)});
  }
  if (tally.depends_on_skill()) {
    ui::paragraph(tr("* This depends on skill. Under greedy: {0}.", Text::joined(under_greedy, ", ")),
                  {.font = font::kSmall, .color = color::kAccent});
  }
  if (!study.terms().both_orders()) return;
  const Estimate advantage = tally.first_move_advantage();
  using experiments::points;
  const Text worth = !tally.has_ranges() ? as_text(points(advantage.value))
                                         : say("{0} (from {1} to {2})", points(advantage.value), points(advantage.low),
                                               points(advantage.high));
  ui::paragraph(tr("First-move advantage, in points of win rate: {0}", worth),
                {.font = font::kSmall, .color = color::kMuted});
}

void draw_histogram(ChartView& view, std::uint64_t index, const experiments::Tally& tally) {
  ui::space();
  ui::caption(tr("Length in ticks"), tr("on average {0}", fmt::format("{:.1f}", tally.mean(tally.ticks))));
  if (tally.lengths.size() < 2) return;
  const Tick shortest = tally.lengths.begin()->first;
  const Tick width = ((tally.lengths.rbegin()->first - shortest) / kMostBars) + 1;
  std::vector<experiments::Count> bars(((tally.lengths.rbegin()->first - shortest) / width) + 1);
  for (const auto& [length, count] : tally.lengths) bars[(length - shortest) / width].merge(count);
  const auto tallest = static_cast<float>(std::ranges::max(bars, {}, &experiments::Count::runs).runs);

  Rect area = ui::row(view.findings.study().cases() == 1 ? 180 : 96, kGap);
  const Rect scale = cut_bottom(area, 16, 2);
  const float widest = draw::text_width(std::to_string(tally.lengths.rbegin()->first), font::kTiny) + 10;
  const size_t stride = 1 + static_cast<size_t>(widest * static_cast<float>(bars.size()) / area.GetWidth());
  draw::fill({area.Min.x, area.Max.y, area.Max.x, area.Max.y + 1}, color::kOutline);
  const ChartMarks marks("result.lengths", area);
  area = around(area.GetCenter(), std::min(area.GetWidth(), 48 * static_cast<float>(bars.size())), area.GetHeight());
  for (size_t i = 0; i < bars.size(); ++i) {
    Rect slot = column(area, i, bars.size(), 2);
    const Tick from = shortest + (static_cast<Tick>(i) * width);
    if (i % stride == 0) {
      draw::text(around({slot.GetCenter().x, scale.GetCenter().y}, widest, 16), std::to_string(from),
                 {.font = font::kTiny, .color = color::kMuted, .align = Align::kCentre});
    }
    if (bars[i].runs == 0) continue;
    const ui::Press press = marks.press(fmt::format("result.length.{}", from), slot);
    const std::string ticks = width == 1 ? std::to_string(from) : fmt::format("{}–{}", from, from + width - 1);
    if (press.hovered || press.focused) ui::tooltip(tr("Length {0}: {1} {1|battle|battles}", ticks, bars[i].runs));
    if (press) view.picked = {index, bars[i].example};
    const float height = std::max(std::round(slot.GetHeight() * static_cast<float>(bars[i].runs) / tallest), 2.0F);
    draw::box(cut_bottom(slot, height), faded(color::kAccent, press.hovered ? 1 : 0.75F), color::kNone, 2);
  }
}

void draw_uses(const experiments::Tally& tally) {
  if (tally.uses.empty()) return;
  ui::space();
  ui::caption(tr("Abilities"), tr("uses in a battle"));
  const size_t columns = ui::row_width() > 420 ? 2 : 1;
  size_t drawn = 0;
  Rect line;
  for (const auto& [ability, count] : tally.uses) {
    if (drawn % columns == 0) line = ui::row(22, 0);
    Rect rest = column(line, drawn++ % columns, columns, 32);
    draw::cut_text(rest, count == 0 ? tr("never used") : experiments::fraction(tally.mean(count), 2, 0),
                   {.color = count == 0 ? color::kAccent : color::kText, .align = Align::kRight});
    draw::text(rest, translated(display_name(ability)), {.color = color::kMuted});
  }
  ui::space();
}

void draw_case(ChartView& view, std::uint64_t index) {
  const experiments::Tally& tally = *view.findings.rows().at(index);
  Rect title = ui::row(24, 6);
  draw::cut_text(title, tally.beyond_doubt() ? tr("exact") : tr("{0} {0|battle|battles}", tally.runs),
                 {.font = font::kSmall, .color = color::kMuted, .align = Align::kRight});
  draw::text(title, case_title(view.findings.study(), index), {.font = font::kStrong});
  draw_endings(view, index, tally);
  draw_histogram(view, index, tally);
  draw_uses(tally);
}

}  // namespace

void draw_cases(ChartView& view) {
  const experiments::Findings& findings = view.findings;
  const experiments::Study& study = findings.study();
  const Ink small{.font = font::kSmall, .color = color::kMuted};
  const std::optional<experiments::Solution>& solution = findings.search().solution;
  const std::vector<Text> headline = findings.headline();
  for (const Text& sentence : headline) {
    ui::paragraph(translated(sentence), solution && &sentence == headline.data() ? Ink{.font = font::kHeading} : small);
  }

  if (!view.selected && solution) view.selected = solution->value;
  if (study.cases() == 1) view.selected = 0;
  if (study.experiment().kind == experiments::Kind::kMatrix) draw_matrix_map(view);
  if (study.axes().size() == 1) draw_curves(view);
  if (study.axes().size() == 2) draw_sweep_map(view);
  if (study.cases() > 1) ui::divider();
  if (view.selected && findings.rows().contains(*view.selected)) {
    draw_case(view, *view.selected);
  } else if (!findings.rows().empty() && !ui::is_compact()) {
    ui::paragraph(tr("Pick any result to watch one of its battles and see its details."), {});
  }
}

}  // namespace sandtable::web
