#include "web/panels/exchange_card.hpp"

#include <algorithm>
#include <cmath>

#include "core/public/battle.hpp"
#include "core/public/session.hpp"
#include "core/public/words.hpp"
#include "web/board/looks.hpp"
#include "web/ui/draw.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"

namespace sandtable::web {
namespace {

constexpr float kWidth = 348;
constexpr float kWidthBesideBoard = 320;
constexpr float kHeader = 40;
constexpr float kFateHeight = 24;
constexpr float kMargin = 14;
constexpr size_t kMostExchangeRows = 6;
constexpr size_t kMostFates = 16;

std::string range_of(const Bounds& bounds) {
  return abbreviated(bounds.least) + (bounds.fixed() ? "" : "…" + abbreviated(bounds.most));
}

int percent(double odds) { return std::clamp(static_cast<int>(std::lround(odds * 100)), 1, 99); }

std::string detail_of(const Exchange::Row& row) {
  std::string detail = translated(row.step.detail);
  if (row.odds > 0.9999 || detail.ends_with(" " + tr("{0}% chance", percent(row.odds)))) return detail;
  return detail + (detail.empty() ? "" : " · ") + tr("{0}% likely", percent(row.odds));
}

float detail_width(float card_width) { return card_width - (2 * kMargin) - 38; }

float height_of(const Exchange::Row& row, float width) {
  const std::string detail = detail_of(row);
  return std::max(20 + (detail.empty() ? 0 : draw::paragraph_height(detail_width(width), detail, font::kSmall)),
                  30.0F) +
         8;
}

// What a card has room for. Steps give way, but every casualty is accounted for.
struct Contents {
  std::span<const Exchange::Row> rows;
  std::vector<Casualty> casualties;
  std::string remark;
  float height = 0;
};

Contents with_rows(const Exchange& exchange, size_t count, float width) {
  Contents contents{.rows = std::span(exchange.rows).first(std::min(count, exchange.rows.size())),
                    .remark = exchange.remark};
  if (const size_t hidden = exchange.rows.size() - contents.rows.size(); hidden > 0)
    contents.remark = tr("{0} more {0|step leads|steps lead} to this.", hidden) + " " + exchange.remark;
  contents.height = kHeader + (contents.rows.empty() ? 0 : 10) + (exchange.fates.empty() ? 0 : 14);
  for (const Exchange::Row& row : contents.rows) contents.height += height_of(row, width);
  if (!contents.remark.empty())
    contents.height += draw::paragraph_height(width - (2 * kMargin), contents.remark, font::kSmall) + 18;
  return contents;
}

Contents fitted(const Exchange& exchange, ImVec2 room) {
  const float lines = (room.y + 1 - with_rows(exchange, 1, room.x).height) / kFateHeight;
  std::vector<Casualty> casualties =
      list_casualties(exchange.fates, exchange.own, std::min(static_cast<size_t>(std::max(lines, 0.0F)), kMostFates));
  const float listed = kFateHeight * static_cast<float>(casualties.size());
  size_t rows = kMostExchangeRows;
  while (rows > 0 && with_rows(exchange, rows, room.x).height + listed > room.y + 1) --rows;
  Contents contents = with_rows(exchange, rows, room.x);
  contents.casualties = std::move(casualties);
  contents.height += listed;
  return contents;
}

ImVec2 size_within(const Exchange& exchange, ImVec2 room, float footer) {
  return {room.x, std::min(fitted(exchange, room - ImVec2(0, footer)).height + footer, room.y)};
}

bool is_alike(const Exchange::Row& one, const Exchange::Row& other) {
  const Event& first = one.step.record.event;
  const Event& second = other.step.record.event;
  return first.kind == second.kind && first.actor == second.actor && first.target != second.target &&
         first.source == second.source && first.origin == second.origin && one.amount.least == other.amount.least &&
         one.amount.most == other.amount.most && one.step.title.english() == other.step.title.english() &&
         detail_of(one) == detail_of(other);
}

void draw_row(const Battle& battle, const Exchange::Row& row, Rect rest) {
  const Event& event = row.step.record.event;
  const Rect tile = around(cut_left(rest, 28, 10).Min + ImVec2(14, 17), 28, 28);
  draw::box(tile, color::kRaised);
  draw::icon(row.step.icon, tile.GetCenter(), 18, color::kMuted);
  const std::string detail = detail_of(row);
  Rect top = cut_top(rest, detail.empty() ? 34 : 20);
  const bool gain = event.kind == EventKind::kHealed || event.kind == EventKind::kRecharged;
  const Color team = row.times > 1 ? color::kMuted : team_look(battle, row.step.record.target.team).bright;
  const Ink aside{.font = font::kSmall, .color = team, .align = Align::kRight};
  const std::string several = tr("{0} {0|unit|units}", row.times);
  if (gain || event.kind == EventKind::kDamaged || event.kind == EventKind::kSquadStruck) {
    const float right = top.Max.x;
    draw::cut_text(top, row.times > 1 ? several : abbreviated(event.before) + " → " + range_of(row.after), aside, 10);
    top.Max.x = std::min(top.Max.x, right - 68);
    const std::string sign = row.amount.most == 0 ? "" : (gain ? "+" : "−");
    draw::cut_text(top, sign + range_of(row.amount),
                   {.font = font::kHeading, .color = gain ? color::kHealth : color::kDanger, .align = Align::kRight});
  } else if (event.target != kNobody) {
    draw::cut_text(top, row.times > 1 ? several : translated(unit_name(*battle.catalog, row.step.record.target)),
                   aside);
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

std::string verdict_on(Harm harm) {
  if (harm == Harm::kDies) return tr("all die");
  if (harm == Harm::kMayDie) return tr("may die");
  return harm == Harm::kHurt ? tr("hurt") : tr("not hurt");
}

void draw_casualty(const Battle& battle, const Casualty& casualty, Rect rest) {
  const Preview::Fate& fate = casualty.fate;
  const Harm harm = harm_of(fate);
  if (casualty.own && harm <= Harm::kMayDie) draw::box(inset(rest, -6, 1), faded(color::kDanger, 0.14F));
  if (casualty.scope == Casualty::Scope::kUnit) {
    draw_fate(battle, fate, rest);
    return;
  }
  const bool one_team = casualty.own || casualty.scope == Casualty::Scope::kType;
  const TeamLook team = one_team ? team_look(battle, fate.party.team) : TeamLook{};
  draw::shape(team.shape, cut_left(rest, 10, 8).GetCenter(), 5, team.bright);
  const Color tint = harm == Harm::kNone ? color::kMuted : color::kDanger;
  draw::cut_text(rest, verdict_on(harm), {.font = font::kSmall, .color = tint, .align = Align::kRight});
  std::string who = casualty.own ? tr("Your own") : tr("Others");
  if (casualty.scope == Casualty::Scope::kType) who = translated(display_name(battle.catalog->types[fate.party.type]));
  draw::text(rest, who + " × " + std::to_string(casualty.count));
}

float share_hidden(const Rect& part, const Rect& card) {
  Rect hidden = part;
  hidden.ClipWithFull(card);
  return hidden.GetArea() / part.GetArea();
}

// As a share of a crowd. Far out, where units are dots, they do not count.
float units_under(const Battle& battle, const Camera& camera, const Rect& card) {
  constexpr float kCrowd = 8;
  if (camera.cell_size() < 16) return 0;
  const auto cell_under = [&](ImVec2 pixel) {
    const ImVec2 place = camera.to_board(pixel);
    return battle.board.nearest_cell({static_cast<int>(place.x), static_cast<int>(place.y)});
  };
  float units = 0;
  Region{cell_under(card.Min), cell_under(card.Max)}.for_each([&](Cell cell) {
    if (battle.board.taken(cell) && card.Contains(camera.to_screen(centre_of(cell)))) ++units;
  });
  return std::min(units / kCrowd, 1.0F);
}

}  // namespace

std::vector<Exchange::Row> exchange_rows(const Battle& battle, std::span<const Preview::Step> steps) {
  std::vector<Exchange::Row> rows;
  std::vector<Record> pending;
  for (const Preview::Step& step : steps) {
    pending.push_back(step.record);
    if (step.record.event.kind == EventKind::kFactor) continue;
    for (ExplainedStep& explained : breakdown(battle, pending)) {
      Exchange::Row row{.step = std::move(explained), .amount = step.amount, .after = step.after, .odds = step.odds};
      const auto shown = std::span(rows).first(std::min(rows.size(), kMostExchangeRows));
      if (const auto like =
              std::ranges::find_if(shown, [&](const Exchange::Row& other) { return is_alike(other, row); });
          like != shown.end()) {
        ++like->times;
      } else {
        rows.push_back(std::move(row));
      }
    }
    pending.clear();
  }
  return rows;
}

Rect place_exchange(const Battle& battle, const Exchange& exchange, const Camera& camera, const Rect& subject,
                    const Rect& actor, float footer) {
  if (ui::is_compact()) {
    // A phone's board has no room to spare, so the card lies over the sheet.
    const Rect screen = ui::screen();
    const float width = screen.GetWidth() < screen.GetHeight() ? screen.GetWidth() : kWidthBesideBoard;
    return {screen.Max - size_within(exchange, {width, screen.GetHeight()}, footer), screen.Max};
  }
  const Rect room = inset(camera.viewport(), 6);
  const ImVec2 size = size_within(exchange, {std::min(kWidth, room.GetWidth()), room.GetHeight()}, footer);
  const Rect target(camera.to_screen(subject.Min), camera.to_screen(subject.Max));
  const Rect source(camera.to_screen(actor.Min), camera.to_screen(actor.Max));
  Rect both = target;
  both.Add(source);
  std::vector<ImVec2> corners;
  for (const Rect& part : {target, both}) {
    const float beside = target.Min.y - 8;
    const float centred = target.GetCenter().x - (size.x / 2);
    corners.insert(corners.end(), {{part.Max.x + 12, beside},
                                   {part.Min.x - 12 - size.x, beside},
                                   {centred, part.Max.y + 12},
                                   {centred, part.Min.y - 12 - size.y}});
  }
  const auto card_at = [&](ImVec2 corner) {
    corner = ImFloor(ImClamp(corner, room.Min, room.Max - size));
    return Rect(corner, corner + size);
  };
  const auto harm = [&](ImVec2 corner) {
    const Rect card = card_at(corner);
    return (40 * share_hidden(target, card)) + (10 * share_hidden(source, card)) + units_under(battle, camera, card);
  };
  return card_at(*std::ranges::min_element(corners, {}, harm));
}

void draw_exchange(const Battle& battle, const Exchange& exchange, const Rect& card, float footer) {
  const Contents contents = fitted(exchange, card.GetSize() - ImVec2(0, footer));
  draw::card(card);
  draw::list().PushClipRect(card.Min, card.Max - ImVec2(0, footer), true);
  Rect rest = inset(card, kMargin, 0);
  rest.Max.y = FLT_MAX;
  const auto rule = [&](float gap) { draw::fill(inset(cut_top(rest, 1, gap), 1 - kMargin, 0), color::kLine); };
  Rect header = cut_top(rest, kHeader);
  draw::cut_text(header, exchange.title, {.font = font::kHeading}, 12);
  const Ink code{.font = {.face = Face::kMono, .size = 11}, .color = color::kFaint, .align = Align::kRight};
  if (draw::text_width(exchange.code, code.font) <= header.GetWidth()) draw::text(header, exchange.code, code);
  if (!contents.rows.empty()) rule(9);
  for (const Exchange::Row& row : contents.rows) draw_row(battle, row, cut_top(rest, height_of(row, card.GetWidth())));
  if (!exchange.fates.empty()) {
    rule(6);
    for (const Casualty& casualty : contents.casualties) draw_casualty(battle, casualty, cut_top(rest, kFateHeight));
    cut_top(rest, 7);
  }
  if (!contents.remark.empty()) {
    rule(8);
    draw::paragraph(rest, contents.remark, {.font = font::kSmall, .color = color::kMuted});
  }
  draw::list().PopClipRect();
}

}  // namespace sandtable::web
