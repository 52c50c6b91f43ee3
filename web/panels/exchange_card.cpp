#include "web/panels/exchange_card.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/rules/traits.hpp"
#include "core/words/names.hpp"
#include "web/board/looks.hpp"
#include "web/ui/draw.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

constexpr float kWidth = 348;
constexpr float kHeader = 40;
constexpr float kFateHeight = 24;
constexpr float kMargin = 14;
constexpr size_t kMostExchangeRows = 6;
constexpr size_t kMostFates = 5;

template <typename Item>
std::span<const Item> first_of(const std::vector<Item>& items, size_t most) {
  return std::span(items).first(std::min(items.size(), most));
}

std::string range_of(const Bounds& bounds) {
  return abbreviated(bounds.least) + (bounds.fixed() ? "" : "…" + abbreviated(bounds.most));
}

int percent(double odds) { return std::clamp(static_cast<int>(std::lround(odds * 100)), 1, 99); }

std::string detail_of(const Exchange::Row& row) {
  std::string detail = translated(row.step.detail);
  if (row.odds > 0.9999) return detail;
  return detail + (detail.empty() ? "" : " · ") + tr("{0}% likely", percent(row.odds));
}

float detail_width(float card_width) { return card_width - (2 * kMargin) - 38; }

float height_of(const Exchange::Row& row, float width) {
  const std::string detail = detail_of(row);
  return std::max(20 + (detail.empty() ? 0 : draw::paragraph_height(detail_width(width), detail, font::kSmall)),
                  30.0F) +
         8;
}

std::string remark_of(const Exchange& exchange) {
  if (exchange.rows.size() <= kMostExchangeRows) return exchange.remark;
  return tr("…and {0} more.", exchange.rows.size() - kMostExchangeRows) + " " + exchange.remark;
}

float height_of(const Exchange& exchange, float width) {
  float height = kHeader + (exchange.rows.empty() ? 0 : 10);
  for (const Exchange::Row& row : first_of(exchange.rows, kMostExchangeRows)) height += height_of(row, width);
  if (!exchange.fates.empty())
    height += 14 + (kFateHeight * static_cast<float>(first_of(exchange.fates, kMostFates).size()));
  const std::string remark = remark_of(exchange);
  return height + (remark.empty() ? 0 : draw::paragraph_height(width - (2 * kMargin), remark, font::kSmall) + 18);
}

void draw_row(const Battle& battle, const Exchange::Row& row, Rect rest) {
  const Event& event = row.step.record.event;
  const Rect tile = around(cut_left(rest, 28, 10).Min + ImVec2(14, 17), 28, 28);
  draw::box(tile, color::kRaised);
  draw::icon(row.step.icon, tile.GetCenter(), 18, color::kMuted);
  const std::string detail = detail_of(row);
  Rect top = cut_top(rest, detail.empty() ? 34 : 20);
  const bool gain = event.kind == EventKind::kHealed || event.kind == EventKind::kRecharged;
  const Color team = team_look(battle, row.step.record.target.team).bright;
  if (gain || event.kind == EventKind::kDamaged || event.kind == EventKind::kSquadStruck) {
    const float right = top.Max.x;
    draw::cut_text(top, abbreviated(event.before) + " → " + range_of(row.after),
                   {.font = font::kSmall, .color = team, .align = Align::kRight}, 10);
    top.Max.x = std::min(top.Max.x, right - 68);
    const std::string sign = row.amount.most == 0 ? "" : (gain ? "+" : "−");
    draw::cut_text(top, sign + range_of(row.amount),
                   {.font = font::kHeading, .color = gain ? color::kHealth : color::kDanger, .align = Align::kRight});
  } else if (event.target != kNobody) {
    draw::cut_text(top, translated(unit_name(*battle.catalog, row.step.record.target)),
                   {.font = font::kSmall, .color = team, .align = Align::kRight});
  }
  draw::text(top, translated(row.step.title), {.font = font::kStrong});
  if (!detail.empty()) draw::paragraph(rest, detail, {.font = font::kSmall, .color = color::kMuted});
}

std::string verdict_on(const Preview::Fate& fate) {
  if (fate.after.most == 0) return tr("dies");
  if (fate.death_odds > 0) return tr("dies {0}%", percent(fate.death_odds));
  return fate.after.fixed() ? signed_figure(int64_t{fate.after.least} - fate.before) : "";
}

void draw_fate(const Battle& battle, const Preview::Fate& fate, Rect rest) {
  const TeamLook team = team_look(battle, fate.party.team);
  draw::shape(team.shape, cut_left(rest, 10, 8).GetCenter(), 5, team.bright);
  draw::text(cut_left(rest, 112, 4), translated(unit_name(*battle.catalog, fate.party)));
  const Color tint = fate.after.least < fate.before ? color::kDanger
                                                    : (fate.after.most > fate.before ? color::kHealth : color::kMuted);
  const float right = rest.Max.x;
  draw::cut_text(rest, verdict_on(fate), {.font = font::kSmall, .color = tint, .align = Align::kRight});
  rest.Max.x = std::min(rest.Max.x, right - 42);
  draw::cut_text(rest, range_of(fate.after), {.font = font::kStrong, .align = Align::kRight}, 8);
  rest.Max.x = std::min(rest.Max.x, right - 80);
  const bool exists = fate.unit < battle.units.size();
  const uint32_t full = std::max(exists ? stat_of(battle, fate.unit, Stat::kMaxHp) : 0, fate.after.most);
  if (rest.GetWidth() > 12)
    draw::bar(with_height(rest, 6), share_of(fate.after.least, full), color::kHealth, share_of(fate.before, full));
}

}  // namespace

std::vector<Exchange::Row> exchange_rows(const Battle& battle, std::span<const Preview::Step> steps) {
  std::vector<Exchange::Row> rows;
  std::vector<Record> pending;
  for (const Preview::Step& step : steps) {
    pending.push_back(step.record);
    if (step.record.event.kind == EventKind::kFactor) continue;
    for (ExplainedStep& explained : breakdown(battle, pending)) {
      rows.push_back({.step = std::move(explained), .amount = step.amount, .after = step.after, .odds = step.odds});
    }
    pending.clear();
  }
  return rows;
}

Rect place_exchange(const Exchange& exchange, const Camera& camera, ImVec2 subject, ImVec2 actor, float footer) {
  if (ui::is_compact()) {
    // A phone's board has no room to spare, so the card lies over the sheet.
    const Rect screen = inset(ui::screen(), 6);
    const float width = screen.GetWidth() < screen.GetHeight() ? screen.GetWidth() : kWidth;
    return {screen.Max - ImVec2(width, std::min(height_of(exchange, width) + footer, screen.GetHeight())), screen.Max};
  }
  const Rect room = inset(camera.viewport(), 6);
  const float width = std::min(kWidth, room.GetWidth());
  const ImVec2 size(width, std::min(height_of(exchange, width) + footer, room.GetHeight()));
  const float cell = camera.cell_size();
  const Rect target = around(camera.to_screen(subject), cell, cell);
  const Rect source = around(camera.to_screen(actor), cell, cell);
  const float beside = target.Min.y - 8;
  const float centred = target.GetCenter().x - (size.x / 2);
  const std::array<ImVec2, 4> corners{{{target.Max.x + 12, beside},
                                       {target.Min.x - 12 - size.x, beside},
                                       {centred, target.Max.y + 12},
                                       {centred, target.Min.y - 12 - size.y}}};
  const auto card_at = [&](ImVec2 corner) {
    corner = ImFloor(ImClamp(corner, room.Min, room.Max - size));
    return Rect(corner, corner + size);
  };
  const auto hidden = [&](ImVec2 corner, Rect token) {
    token.ClipWithFull(card_at(corner));
    return token.GetArea();
  };
  return card_at(*std::ranges::min_element(
      corners, {}, [&](ImVec2 corner) { return (4 * hidden(corner, target)) + hidden(corner, source); }));
}

void draw_exchange(const Battle& battle, const Exchange& exchange, const Rect& card, float footer) {
  draw::card(card);
  draw::list().PushClipRect(card.Min, card.Max - ImVec2(0, footer), true);
  Rect rest = inset(card, kMargin, 0);
  rest.Max.y = FLT_MAX;
  const auto rule = [&](float gap) { draw::fill(inset(cut_top(rest, 1, gap), 1 - kMargin, 0), color::kLine); };
  Rect header = cut_top(rest, kHeader);
  draw::cut_text(header, exchange.title, {.font = font::kHeading}, 12);
  const Ink code{.font = {.face = Face::kMono, .size = 11}, .color = color::kFaint, .align = Align::kRight};
  if (draw::text_width(exchange.code, code.font) <= header.GetWidth()) draw::text(header, exchange.code, code);
  if (!exchange.rows.empty()) rule(9);
  for (const Exchange::Row& row : first_of(exchange.rows, kMostExchangeRows))
    draw_row(battle, row, cut_top(rest, height_of(row, card.GetWidth())));
  if (!exchange.fates.empty()) {
    rule(6);
    for (const Preview::Fate& fate : first_of(exchange.fates, kMostFates))
      draw_fate(battle, fate, cut_top(rest, kFateHeight));
    cut_top(rest, 7);
  }
  if (const std::string remark = remark_of(exchange); !remark.empty()) {
    rule(8);
    draw::paragraph(rest, remark, {.font = font::kSmall, .color = color::kMuted});
  }
  draw::list().PopClipRect();
}

}  // namespace sandtable::web
