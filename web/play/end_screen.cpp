#include "web/play/end_screen.hpp"

#include <algorithm>
#include <array>

#include "core/history/census.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/traits.hpp"
#include "core/words/names.hpp"
#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/app/wording.hpp"
#include "web/panels/transport.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr float kRowHeight = 28;
constexpr float kColumnWidth = 64;

std::string headline(const Battle& battle) {
  if (battle.outcome == Outcome::kVictory) return tr("{0} wins", team_name(battle, battle.winner));
  return battle.outcome == Outcome::kDraw ? tr("A draw") : tr("Nobody wins");
}

void draw_columns(Rect& rest, const std::array<std::string, 3>& cells, Ink ink) {
  ink.align = Align::kRight;
  for (size_t i = cells.size(); i-- > 0;) draw::text(cut_right(rest, kColumnWidth), cells.at(i), ink);
}

}  // namespace

void EndScreen::rank(const App& app) {
  ranked_for_ = app.session.battle_revision();
  ranking_ = rank_units(app.battle(), app.session.tally());
  browser::announce(headline(app.battle()) + ". " + as_sentence(describe_outcome(app.battle())));
}

void EndScreen::draw_table(App& app, Rect rest) {
  const Battle& battle = app.battle();
  Rect header = inset(cut_top(rest, 22), 20, 0);
  draw_columns(header, {tr("Dealt"), tr("Taken"), tr("Healed")}, {.font = font::kTiny, .color = color::kMuted});
  const ui::Panel table("end.table", rest, {.background = color::kNone, .padding = {20, 0}});
  const TeamLooks looks(battle);
  ui::rows(ranking_.size(), kRowHeight, [&](size_t place, Rect row) {
    const UnitIndex unit = ranking_[place];
    const Score score = app.session.tally().of(unit);
    const bool alive = battle.units[unit].alive();
    const Color team = looks[battle.units[unit].team].bright;
    const float share = share_of(score.dealt, app.session.tally().of(ranking_.front()).dealt);
    if (share > 0)
      draw::box({row.Min + ImVec2(-6, 2), {row.Min.x + (row.GetWidth() * share) + 6, row.Max.y - 2}},
                faded(team, 0.1F));
    draw_columns(row, {abbreviated(score.dealt), abbreviated(score.taken), abbreviated(score.healed)}, {});
    draw::icon(icon_of(battle, unit), cut_left(row, 20, kGap).GetCenter(), 20, faded(team, alive ? 1 : 0.55F));
    draw::cut_text(row, translated(unit_name(battle, unit)), {.color = alive ? color::kText : color::kMuted});
    if (!alive && row.GetWidth() >= 12) draw::icon("skull", cut_left(row, 12).GetCenter(), 12, color::kFaint);
  });
}

void EndScreen::draw(App& app, const Rect& board) {
  const Battle& battle = app.battle();
  if (!battle.over()) closed_ = false;
  if (!battle.over() || closed_ || app.session.busy() || app.board.animation().acting() || app.blow.is_open()) return;
  if (ranked_for_ != app.session.battle_revision()) rank(app);

  const Rect room = inset(board, 10);
  const float width = std::min(460.0F, room.GetWidth());
  const std::string reason = as_sentence(describe_outcome(battle));
  const float heading = 62 + draw::paragraph_height(width - 108, reason);
  const float table = 22 + (kRowHeight * static_cast<float>(std::min<size_t>(ranking_.size(), 8)));
  const Rect card = around(room.GetCenter(), width, std::min(heading + table + 64, room.GetHeight()));
  draw::card(card);
  const ui::Panel panel("end", card, {.background = color::kNone, .padding = {0, 0}, .scrolls = false});
  Rect rest = card;
  Rect top = inset(cut_top(rest, heading), 20, 0);
  cut_top(top, 18);
  const ImVec2 emblem = cut_left(top, 52, 16).Min + ImVec2(26, 26);
  const bool won = battle.outcome == Outcome::kVictory;
  draw::token(won ? "trophy" : "flag", won ? team_look(battle, battle.winner) : TeamLook{}, emblem, 24);
  const Rect close = around({card.Max.x - 24, card.Min.y + 24}, kControlHeight, kControlHeight);
  closed_ = ui::button("end.close", close, {.icon = "x", .tip = tr("Close"), .look = ui::Look::kQuiet}) ||
            ui::hotkey(ImGuiKey_Escape);
  Rect title = cut_top(top, 30, 2);
  cut_right(title, 24);
  draw::text(title, headline(battle), {.font = font::kTitle});
  draw::paragraph(top, reason, {.color = color::kMuted});

  const Rect buttons = inset(cut_bottom(rest, 64), 16, 14);
  draw_table(app, rest);
  const std::string_view no_icon;
  const bool icons = width > 420;
  if (ui::button("end.examples", column(buttons, 1, 3, kGap),
                 {.label = tr("Examples"), .icon = icons ? "book-open" : no_icon}))
    app.gallery_open = true;
  if (ui::button("end.share", column(buttons, 2, 3, kGap),
                 {.label = tr("Share"), .icon = icons ? "link" : no_icon, .look = ui::Look::kPrimary}))
    share(app);
  if (ui::button("end.replay", column(buttons, 0, 3, kGap),
                 {.label = tr("Replay"), .icon = icons ? "rotate-ccw" : no_icon}))
    toggle_play(app);
}

}  // namespace sandtable::web
