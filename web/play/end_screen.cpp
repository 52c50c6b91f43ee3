#include "web/play/end_screen.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "core/public/battle.hpp"
#include "core/public/session.hpp"
#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/sharing.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/play/briefing.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

constexpr float kRowHeight = 28;
constexpr float kRuleHeight = 9;

std::string headline(const Battle& battle) {
  if (battle.outcome == Outcome::kVictory) return tr("{0} wins", team_name(battle, battle.winner));
  return battle.outcome == Outcome::kDraw ? tr("A draw") : tr("Nobody wins");
}

// A mission is briefed and scored in rounds, and never speaks of ticks.
std::string verdict_on(const App& app) {
  const Battle& battle = app.battle();
  if (!app.games.mission || battle.outcome != Outcome::kVictory) return how_it_ended(battle);
  const std::optional<uint32_t> met = battle.muster.met;
  return tr("After {0} {0|round|rounds}: {1}.", mission_rounds(battle),
            met ? goal_phrase(*battle.catalog, battle.catalog->goals[*met]) : say("no other team is left"));
}

float side_margin() { return ui::is_compact() ? 12 : 20; }

void draw_columns(Rect& rest, const std::array<std::string, 3>& cells, Ink ink) {
  const float width = rest.GetWidth() < 340 ? 54 : 64;
  ink.align = Align::kRight;
  for (size_t i = cells.size(); i-- > 0;) draw::text(cut_right(rest, width), cells.at(i), ink);
}

void draw_score(Rect& rest, const Score& score, const Ink& ink) {
  draw_columns(rest, {abbreviated(score.dealt), abbreviated(score.taken), abbreviated(score.healed)}, ink);
}

bool is_winner(const Battle& battle, TeamIndex team) {
  return battle.outcome == Outcome::kVictory && team == battle.winner;
}

// Somebody played by hand, and no such team won.
bool humans_failed(const Battle& battle) {
  uint32_t humans = 0;
  for (TeamIndex team = 0; battle.turn_based() && team < battle.teams.size(); ++team) {
    if (battle.teams.controller(team) != Controller::kHuman) continue;
    if (is_winner(battle, team)) return false;
    ++humans;
  }
  return humans > 0;
}

void draw_ways_on(App& app, const Rect& row) {
  if (draw_ways_on_in_game(app, row)) return;
  const bool failed = humans_failed(app.battle());
  const auto button = [&](std::string_view id, size_t place, ui::Button spec, bool primary) {
    const Rect rect = column(row, place, 3, ui::is_compact() ? 4 : kGap);
    if (row.GetWidth() < 390) spec.icon = {};
    if (primary) spec.look = ui::Look::kPrimary;
    return ui::button(id, rect, spec);
  };
  if (button("end.examples", 1, {.label = tr("Examples"), .icon = "book-open"}, false)) app.gallery_open = true;
  if (button("end.share", 2, {.label = tr("Share"), .icon = "link"}, !failed)) share(app);
  if (failed) {
    if (button("end.again", 0, {.label = tr("Try again"), .icon = "rotate-ccw"}, true)) restart(app);
  } else if (button("end.replay", 0, {.label = tr("Replay"), .icon = "rotate-ccw"}, false)) {
    toggle_play(app);
  }
}

}  // namespace

void EndScreen::rank(const App& app) {
  const Battle& battle = app.battle();
  const Tally& tally = app.session.tally();
  ranked_for_ = app.session.battle_revision();
  ranking_ = rank_units(battle, tally);
  most_dealt_ = ranking_.empty() ? 0 : tally.of(ranking_.front()).dealt;
  std::ranges::stable_partition(ranking_, [&](UnitIndex unit) { return is_winner(battle, battle.units[unit].team); });

  // The total of a lone fighter's team would only repeat its row.
  const bool in_teams = battle.teams.size() <= kChartedTeams && battle.teams.size() < battle.units.size();
  totals_.assign(in_teams ? battle.teams.size() : 0, {});
  for (UnitIndex unit = 0; in_teams && unit < battle.units.size(); ++unit) {
    const Score score = tally.of(unit);
    TeamTotal& total = totals_[battle.units[unit].team];
    total.team = battle.units[unit].team;
    total.score.dealt += score.dealt;
    total.score.taken += score.taken;
    total.score.healed += score.healed;
    ++total.units;
  }
  std::erase_if(totals_, [](const TeamTotal& total) { return total.units == 0; });
  std::ranges::stable_sort(totals_, std::greater(), [&](const TeamTotal& total) {
    return std::pair(is_winner(battle, total.team), total.score.dealt);
  });
  browser::announce(headline(battle) + ". " + verdict_on(app));
}

void EndScreen::draw_table(const App& app, Rect rest) const {
  const Battle& battle = app.battle();
  Rect header = inset(cut_top(rest, 22), side_margin(), 0);
  draw_columns(header, {tr("Dealt"), tr("Taken"), tr("Healed")}, {.font = font::kTiny, .color = color::kMuted});
  const ui::Panel table("end.table", rest, {.background = color::kNone, .padding = {side_margin(), 0}});
  const TeamLooks looks(battle);
  for (const TeamTotal& total : totals_) {
    Rect row = ui::row(kRowHeight, 0);
    draw_score(row, total.score, {.font = font::kStrong});
    draw::shape(looks[total.team].shape, cut_left(row, 20, kGap).GetCenter(), 6, looks[total.team].bright);
    draw::cut_text(row, translated(team_name(battle, total.team)), {.font = font::kStrong}, kGap);
    const std::string left = tr("{0} of {1} left", battle.teams.living(total.team), total.units);
    if (draw::text_width(left, font::kSmall) <= row.GetWidth())
      draw::text(row, left, {.font = font::kSmall, .color = color::kMuted});
  }
  if (!totals_.empty()) draw::fill(with_height(ui::row(kRuleHeight, 0), 1), color::kLine);
  ui::rows(ranking_.size(), kRowHeight, [&](size_t place, Rect row) {
    const UnitIndex unit = ranking_[place];
    const Score score = app.session.tally().of(unit);
    const bool alive = battle.units[unit].alive();
    const Color team = looks[battle.units[unit].team].bright;
    if (const float share = share_of(score.dealt, most_dealt_); share > 0)
      draw::box({row.Min + ImVec2(-6, 2), {row.Min.x + (row.GetWidth() * share) + 6, row.Max.y - 2}},
                faded(team, 0.1F));
    draw_score(row, score, {});
    draw::icon(icon_of(battle, unit), cut_left(row, 20, kGap).GetCenter(), 20, faded(team, alive ? 1 : 0.55F));
    draw::cut_text(row, translated(unit_name(battle, unit)), {.color = alive ? color::kText : color::kMuted});
    if (!alive && row.GetWidth() >= 12) draw::icon("skull", cut_left(row, 12).GetCenter(), 12, color::kFaint);
  });
}

void EndScreen::draw(App& app) {
  const Battle& battle = app.battle();
  if (!battle.over()) closed_ = false;
  if (!battle.over() || closed_ || app.session.busy() || app.board.animation().acting() || app.blow.is_open()) return;
  if (ranked_for_ != app.session.battle_revision()) rank(app);

  Rect room = app.board.camera().viewport();
  if (ui::is_compact()) room.Max = ui::screen().Max;
  room = inset(room, ui::is_compact() ? 6 : 10);
  const float width = std::min(460.0F, room.GetWidth());
  const std::string reason = verdict_on(app);
  const float heading = 62 + draw::paragraph_height(width - 68 - (2 * side_margin()), reason);
  const size_t rows = totals_.size() + std::min<size_t>(ranking_.size(), 8);
  const float table = 22 + kRuleHeight + (kRowHeight * static_cast<float>(rows));
  const Rect card = around(room.GetCenter(), width, std::min(heading + table + 64, room.GetHeight()));
  const ui::Panel panel("end", card, ui::kFloating);
  draw::card(card);
  Rect rest = card;
  Rect top = inset(cut_top(rest, heading), side_margin(), 0);
  cut_top(top, 18);
  const ImVec2 emblem = cut_left(top, 52, 16).Min + ImVec2(26, 26);
  const bool won = battle.outcome == Outcome::kVictory;
  draw::token(won ? "trophy" : "flag", won ? team_look(battle, battle.winner) : TeamLook{}, emblem, 24);
  const Rect close = around({card.Max.x - 24, card.Min.y + 24}, ui::control_height(), ui::control_height());
  closed_ = ui::button("end.close", close, {.icon = "x", .tip = tr("Close"), .look = ui::Look::kQuiet}) ||
            ui::hotkey(ImGuiKey_Escape);
  Rect title = cut_top(top, 30, 2);
  title.Max.x = close.Min.x;
  const std::string verdict = headline(battle);
  draw::text(title, verdict,
             {.font = draw::text_width(verdict, font::kTitle) > title.GetWidth() ? font::kHeading : font::kTitle});
  draw::paragraph(top, reason, {.color = color::kMuted});

  const Rect buttons = with_height(inset(cut_bottom(rest, 64), side_margin() - 4, 0), ui::touchable(36));
  draw_table(app, rest);
  draw_ways_on(app, buttons);
}

}  // namespace sandtable::web
