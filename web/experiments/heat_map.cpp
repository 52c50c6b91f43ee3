#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/public/answers.hpp"
#include "core/public/words.hpp"
#include "web/experiments/chart.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr Color kWinning = rgb(0x2E8F83);
constexpr Color kLosing = rgb(0xA8506E);
constexpr Color kEven = rgb(0x343A46);
constexpr Ink kSide{.font = font::kTiny, .color = color::kMuted, .align = Align::kRight};
constexpr Ink kUnder{.font = font::kTiny, .color = color::kMuted, .align = Align::kCentre};

struct Tile {
  std::string id;
  PickedBattle battle;
  Color color = kEven;
  std::string figure;
  std::function<std::string()> tip;
};

// Cell (across, down) of a grid that fills the area.
Rect tile_at(const Rect& area, size_t across, size_t columns, size_t down, size_t rows) {
  const ImVec2 pitch = area.GetSize() / ImVec2(static_cast<float>(columns), static_cast<float>(rows));
  const ImVec2 corner = area.Min + (pitch * ImVec2(static_cast<float>(across), static_cast<float>(down)));
  const float gap = std::min(pitch.x, pitch.y) > 8 ? 1 : 0;
  return {ImFloor(corner), ImFloor(corner + pitch) - ImVec2(gap, gap)};
}

void draw_skill_mark(const Rect& tile) {
  const float size = std::min({tile.GetWidth() / 3, tile.GetHeight() / 3, 7.0F});
  const ImVec2 corner = tile.GetTR();
  draw::list().AddTriangleFilled(corner - ImVec2(size, 0), corner, corner + ImVec2(0, size), color::kAccent);
}

void draw_tile(ChartView& view, const ChartMarks& marks, const Rect& rect, const Tile& tile) {
  const ui::Press press = marks.press(tile.id, rect);
  if (press.hovered || press.focused) ui::tooltip(tile.tip());
  if (press) view.pick_result(tile.battle);
  const Color outline = view.selected == tile.battle.index ? color::kAccent : color::kNone;
  draw::box(rect, mixed(tile.color, color::kWhite, press.hovered ? 0.18F : 0), outline, rect.GetWidth() > 12 ? 2 : 0);
  if (rect.GetHeight() >= 14 && draw::text_width(tile.figure, font::kTiny) <= rect.GetWidth() - 2) {
    draw::text(rect, tile.figure, {.font = font::kTiny, .align = Align::kCentre});
  }
  if (view.findings.rows().at(tile.battle.index)->depends_on_skill()) draw_skill_mark(rect);
}

void draw_key(Rect& rest, Color color, std::string_view label) {
  draw::box(with_height(cut_left(rest, 12, 6), 12), color, color::kNone, 2);
  draw::cut_text(rest, label, {.font = font::kSmall, .color = color::kMuted}, 14);
}

// Its room is kept from the start, so that the chart does not jump when the first mark appears.
void draw_skill_key(const ChartView& view) {
  if (!view.findings.study().terms().compared_with_greedy()) return;
  Rect rest = ui::row(18, 4);
  const Rect sample = with_height(cut_left(rest, 12, 6), 12);
  draw::box(sample, kEven, color::kNone, 2);
  draw_skill_mark({sample.Min - ImVec2(6, 0), sample.Max + ImVec2(0, 6)});
  draw::text(rest, tr("Depends on skill"), {.font = font::kSmall, .color = color::kMuted});
}

// Reading upward from the middle of the rectangle's foot. It is laid out where it cannot be clipped, and then turned.
void draw_upright(const Rect& rect, std::string_view words, const Ink& ink) {
  ImDrawList& list = draw::list();
  const int first = list.VtxBuffer.Size;
  const ImVec2 corner = ImFloor(list.GetClipRectMin());
  draw::text({corner, corner + ImVec2(rect.GetHeight(), 16)}, words, ink);
  ImGui::ShadeVertsTransformPos(&list, first, list.VtxBuffer.Size, corner + ImVec2(0, 8), 0, -1,
                                ImFloor({rect.GetCenter().x, rect.Max.y}));
}

Tile sweep_tile(const ChartView& view, std::uint64_t index, const experiments::Tally& tally) {
  const experiments::TeamTally& best =
      *std::ranges::max_element(tally.teams, {}, [&](const auto& team) { return tally.share(team.wins); });
  double second = 0;
  for (const experiments::TeamTally& team : tally.teams)
    second = &team == &best ? second : std::max(second, tally.share(team.wins));
  const Color color = mixed(kEven, view.look_of(best.name).fill, static_cast<float>(tally.share(best.wins) - second));
  return {
      fmt::format("result.{}", index),
      {index, tally.typical()},
      color,
      experiments::percent(tally.share(tally.team(view.findings.teams().front()).wins)),
      [&view, index] { return case_title(view.findings.study(), index) + ": " + wins_words(view.findings, index); }};
}

Tile matrix_tile(const experiments::Matchup& cell, const std::string& own, const std::string& other) {
  const auto lead = static_cast<float>((cell.score() * 2) - 1);
  const auto tip = [=] {
    const experiments::Tally& tally = *cell.tally;
    std::string result = tr("{0} against {1}: wins {2}, loses {3}.", display_name(own), display_name(other),
                            rate_words(tally, cell.own->wins), rate_words(tally, cell.other->wins));
    if (tally.depends_on_skill())
      result += ' ' + tr("Under greedy it wins {0}.", percent_of(tally.greedy_share(*cell.own)));
    if (cell.leader().wins.runs == 0) return result;
    return result + ' ' + tr("The winner has {0} left.", percent_of(cell.leader().share_left()));
  };
  return {fmt::format("result.{}.{}", own, other),
          {cell.index, cell.example()},
          mixed(kEven, lead > 0 ? kWinning : kLosing,
                std::abs(lead) * (0.55F + (0.45F * static_cast<float>(cell.leader().share_left())))),
          experiments::percent(cell.tally->share(cell.own->wins)),
          tip};
}

// Where room is short, the name comes before the count, and both before the icon.
void draw_entrant(Rect rest, const experiments::Entrant& entrant) {
  const Font font = rest.GetHeight() < 20 ? font::kTiny : font::kSmall;
  if (rest.GetWidth() > 110) {
    draw::icon(entrant.icon, cut_left(rest, 18, 6).GetCenter(), std::min(rest.GetHeight() - 2, 18.0F), color::kText);
  }
  const std::string name = translated(display_name(entrant.name));
  const std::string counted = fmt::format("{} ×{}", name, entrant.count);
  const bool with_count = entrant.count != 1 && draw::text_width(counted, font) <= rest.GetWidth();
  draw::text(rest, with_count ? counted : name, {.font = font});
}

// One against all is a list, with room for the numbers in words.
void draw_one_against_all(ChartView& view) {
  const auto& entrants = view.findings.study().tournament().entrants();
  const Rect area = ui::row(ui::touchable(static_cast<float>(entrants.size()) * 28));
  const ChartMarks marks("result.chart", area);
  for (size_t other = 0; other < entrants.size(); ++other) {
    Rect rest = tile_at(area, 0, 1, other, entrants.size());
    draw_entrant(cut_left(rest, 140, kGap), entrants[other]);
    const auto cell = view.findings.matchup(0, other);
    if (!cell) continue;
    Tile tile = matrix_tile(*cell, entrants.front().name, entrants[other].name);
    tile.figure = rate_words(*cell->tally, cell->own->wins);
    if (cell->leader().wins.runs != 0)
      tile.figure += " · " + tr("winner has {0} left", percent_of(cell->leader().share_left()));
    if (draw::text_width(tile.figure, font::kTiny) > rest.GetWidth() - 8)
      tile.figure = rate_words(*cell->tally, cell->own->wins);
    draw_tile(view, marks, rest, tile);
  }
}

}  // namespace

void draw_sweep_map(ChartView& view) {
  const experiments::Study& study = view.findings.study();
  const experiments::Axis& across = study.axes()[0];
  const experiments::Axis& up = study.axes()[1];
  const auto columns = static_cast<size_t>(across.size());
  const auto rows = static_cast<size_t>(up.size());
  Rect keys = ui::row(18, 6);
  for (const std::string& team : view.findings.teams())
    draw_key(keys, view.look_of(team).fill, translated(team_name(team)));
  if (!view.findings.teams().empty()) {
    draw::text(keys, tr("figures: {0} wins, %", team_name(view.findings.teams().front())),
               {.font = font::kSmall, .color = color::kMuted, .align = Align::kRight});
  }
  draw_skill_key(view);
  draw::text(ui::row(18, 4), study.label(1), {.font = font::kSmall, .color = color::kMuted});
  Rect area = ui::row(ui::touchable(std::min(static_cast<float>(rows) * 28, 340.0F)) + 40, 4);
  draw::text(cut_bottom(area, 18), study.label(0),
             {.font = font::kSmall, .color = color::kMuted, .align = Align::kCentre});
  cut_bottom(area, 22);
  const float margin = draw::text_width(up.value(rows - 1), font::kTiny) + 12;
  cut_left(area, margin);

  const float widest = draw::text_width(across.value(columns - 1), font::kTiny) + 8;
  for (size_t x = 0; x < columns;
       x += 1 + static_cast<size_t>(widest * static_cast<float>(columns) / area.GetWidth())) {
    draw::text(around({tile_at(area, x, columns, 0, rows).GetCenter().x, area.Max.y + 10}, widest, 16), across.value(x),
               kUnder);
  }
  for (size_t y = 0; y < rows; y += 1 + static_cast<size_t>(14 * static_cast<float>(rows) / area.GetHeight())) {
    const float middle = tile_at(area, 0, columns, rows - 1 - y, rows).GetCenter().y;
    draw::text({area.Min.x - margin, middle - 8, area.Min.x - 6, middle + 8}, up.value(y), kSide);
  }
  draw::fill(area, color::kBackground);
  const ChartMarks marks("result.chart", area);
  for (const auto& [index, tally] : view.findings.rows()) {
    const auto place = static_cast<size_t>(index);
    draw_tile(view, marks, tile_at(area, place / rows, columns, rows - 1 - (place % rows), rows),
              sweep_tile(view, index, *tally));
  }
}

void draw_matrix_map(ChartView& view) {
  const experiments::Tournament& tournament = view.findings.study().tournament();
  const auto& entrants = tournament.entrants();
  const size_t count = entrants.size();
  const bool single = tournament.rows() == 1;
  Rect keys = ui::row(18, kGap);
  const Text first = display_name(entrants.front().name);
  draw_key(keys, kWinning, single ? tr("{0} wins", first) : tr("The row wins"));
  draw_key(keys, kLosing, single ? tr("{0} loses", first) : tr("The row loses"));
  if (!single)
    draw::text(keys, tr("figures: wins, %"), {.font = font::kSmall, .color = color::kMuted, .align = Align::kRight});
  draw_skill_key(view);
  if (single) {
    draw_one_against_all(view);
    return;
  }
  constexpr float kHeadHeight = 74;
  const float names = std::clamp(ui::row_width() - (static_cast<float>(count) * 26), 78.0F, 160.0F);
  const float pitch = std::min((ui::row_width() - names) / static_cast<float>(count), 32.0F);
  Rect area = ui::row((pitch * static_cast<float>(count)) + kHeadHeight + 4, kGap);
  const Rect heads = cut_top(area, kHeadHeight, 4);
  const Rect labels = cut_left(area, names);
  const ChartMarks marks("result.chart", area);
  for (size_t row = 0; row < count; ++row) {
    const Rect foot = tile_at(area, row, count, 0, 1);
    draw_upright({foot.Min.x, heads.Min.y, foot.Max.x, heads.Max.y}, translated(display_name(entrants[row].name)),
                 {.font = font::kTiny});
    const Rect line = tile_at(area, 0, 1, row, count);
    draw_entrant({labels.Min.x, line.Min.y, labels.Max.x - 4, line.Max.y}, entrants[row]);
    for (size_t other = 0; other < count; ++other) {
      const Rect rect = tile_at(area, other, count, row, count);
      if (const auto cell = view.findings.matchup(row, other)) {
        draw_tile(view, marks, rect, matrix_tile(*cell, entrants[row].name, entrants[other].name));
      } else {
        draw::fill(rect, color::kBackground);
      }
    }
  }
}

}  // namespace sandtable::web
