#include "web/play/inspector.hpp"

#include <string>

#include "core/public/battle.hpp"
#include "core/public/words.hpp"
#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/panels/blow.hpp"
#include "web/play/briefing.hpp"
#include "web/play/order_cards.hpp"
#include "web/play/unit_sheet.hpp"
#include "web/ui/figures.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

void draw_overview(App& app) {
  if (draw_briefing(app)) return;
  const Script& script = app.session.script();
  const Battle& battle = app.battle();
  ui::paragraph(battle_title(script.title), {.font = ui::is_compact() ? font::kFigure : font::kTitle});
  // There may be millions of notes, so they are laid out only a little further than the panel has been scrolled.
  const float horizon = 2 * ui::screen().Max.y;
  for (const std::string& note : script.notes) {
    if (ui::remaining().Min.y > horizon) return;
    ui::paragraph(scenario_words(note), {.font = {.size = 14}});
  }
  draw_invitations(app);
  ui::space(4);
  ui::divider();
  ui::caption(translated(display_name(battle.ruleset)));
  ui::paragraph(translated(describe(battle.ruleset)));
  ui::divider();
  ui::caption(tr("Things to do"));
  if (battle.turn_based()) {
    ui::fact({.title = tr("Take command"),
              .detail = tr("Pick a unit of the team whose turn it is, then a cell to move to or an enemy to attack."),
              .icon = "mouse-pointer-2"});
  } else {
    ui::fact({.title = tr("Look closer"),
              .detail = tr("Pick a unit to see its stats, and why it will do what it does next."),
              .icon = "mouse-pointer-2"});
  }
  if (ui::card("overview.examples", {.title = tr("Try another battle"),
                                     .detail = tr("Examples and puzzles in three rulesets."),
                                     .icon = "book-open"}))
    app.gallery_open = true;
  if (ui::card("overview.edit", {.title = tr("Build your own"),
                                 .detail = tr("Place units, change the rules, and share it as a link."),
                                 .icon = "pencil"}))
    app.show_tab("edit");
}

void draw_orders_given(const Battle& battle, UnitIndex index) {
  const Unit& unit = battle.units[index];
  const auto line = [&](const std::string& label, const Text& value) {
    Rect rest = ui::row(20, 2);
    draw::text(cut_left(rest, 64), label, {.color = color::kFaint});
    draw::phrases(rest, phrases_of(battle, value, color::kText));
  };
  const bool has_target = unit.last_target != kNobody && battle.units[unit.last_target].alive();
  if (battle.turn_based() && !unit.marching) return;
  line(tr("Order"), unit.marching ? say("march to {0}", cell_name(as_point(unit.goal)))
                                  : (unit.advancing ? say("advance on the enemy") : say("stand")));
  if (!battle.turn_based()) line(tr("Target"), has_target ? unit_name(battle, unit.last_target) : say("none yet"));
}

}  // namespace

void Inspector::refresh(const App& app, UnitIndex unit) {
  constexpr size_t kMostRemembered = 40;
  constexpr size_t kMostUnitsForeseenInPlay = 2000;
  const Battle& battle = app.battle();
  const std::pair now(app.session.battle_revision(), unit);
  if (std::exchange(was_playing_, app.pacer.playing()) && !was_playing_ && refreshed_for_) refreshed_for_->first = 0;
  const bool same_unit = refreshed_for_ && refreshed_for_->second == unit;
  if (refreshed_for_ == now || (same_unit && app.session.busy())) return;
  refreshed_for_ = now;
  // This plays a part of the next tick, which only a small skirmish can afford as the battle runs.
  const bool dear = battle.turn_based() || battle.units.size() > kMostUnitsForeseenInPlay;
  const bool settled = !mid_tick(battle) && !(dear && app.pacer.playing());
  intent_ = battle.units[unit].alive() && settled ? explain_intent(battle, unit) : Text();
  if (app.session.busy()) refreshed_for_->first = 0;

  history_.clear();
  const Journal& journal = app.session.journal();
  for (uint64_t end = journal.end(); end > journal.first() && history_.size() < kMostRemembered; --end) {
    const Record& record = journal[end - 1].record;
    const Event& event = record.event;
    if (event.kind == EventKind::kFactor || (event.actor != unit && event.target != unit)) continue;
    Memory memory{.entry = end - 1,
                  .tick = event.tick,
                  .words = history_entry(battle, record, battle.units[unit].id),
                  .after = event.after};
    const bool changes_hp =
        event.kind == EventKind::kDamaged || event.kind == EventKind::kHealed || event.kind == EventKind::kSquadStruck;
    if (changes_hp && event.target == unit) memory.change = int64_t{event.after} - event.before;
    if (!memory.words.empty()) history_.push_back(std::move(memory));
  }
}

void Inspector::draw_intent(const Battle& battle, UnitIndex unit) const {
  if (intent_.empty()) return;
  ui::divider();
  ui::caption(tr("Next"));
  ui::row(draw::paragraph(ui::remaining(), phrases_of(battle, intent_, color::kText)), 6);
  draw_orders_given(battle, unit);
  ui::space(4);
}

void Inspector::draw_history(App& app) const {
  if (history_.empty()) return;
  ui::divider();
  ui::caption(tr("History"));
  std::optional<uint64_t> picked;
  ui::rows(history_.size(), ui::touchable(28), [&](size_t i, Rect rest) {
    const Memory& memory = history_[i];
    if (ui::list_row("history." + std::to_string(i), inset(rest, -6, 0), false)) picked = memory.entry;
    ui::name_for_screen_readers(translated(memory.words));
    draw::text(
        cut_left(rest, std::max(draw::text_width(std::to_string(history_.front().tick), font::kSmall), 14.0F), 10),
        std::to_string(memory.tick), {.font = font::kSmall, .color = color::kFaint, .align = Align::kRight});
    if (memory.change) {
      draw::text(cut_right(rest, 38), abbreviated(memory.after),
                 {.font = font::kStrong, .color = color::kMuted, .align = Align::kRight});
      draw::cut_text(rest, signed_figure(*memory.change),
                     {.font = font::kStrong,
                      .color = *memory.change > 0 ? color::kHealth : color::kDanger,
                      .align = Align::kRight});
    }
    draw::phrases(rest, phrases_of(app.battle(), memory.words));
  });
  if (picked) visit_blow(app, *picked);
}

void Inspector::draw(App& app, PlayTool& tool, const Rect& area) {
  const UnitIndex unit = app.selection.single();
  const ui::Panel panel("inspector", area, {.padding = {kPadding, ui::is_compact() ? 10 : kPadding}});
  if (refreshed_for_ && refreshed_for_->second != unit) {
    ImGui::SetScrollY(0);
    refreshed_for_.reset();
  }
  if (unit == kNobody) {
    draw_overview(app);
    return;
  }
  refresh(app, unit);
  // The orders of a unit that awaits them come first, and on a phone's short sheet even before its portrait.
  const bool ready = is_ready(app.battle(), unit);
  if (ready && ui::is_compact()) {
    draw_name_tag(app.battle(), unit);
  } else {
    draw_portrait(app.battle(), unit);
  }
  if (ready) {
    draw_order_cards(app, tool, unit);
    ui::space();
  }
  if (app.battle().units[unit].alive()) {
    draw_stats(app.battle(), unit);
    draw_footing(app.battle(), unit);
    draw_intent(app.battle(), unit);
    if (!app.battle().turn_based()) draw_order_cards(app, tool, unit);
    if (!ready) draw_abilities(app.battle(), unit);
    draw_traits(app.battle(), unit);
    if (ready) draw_abilities(app.battle(), unit);
  }
  draw_history(app);
}

}  // namespace sandtable::web
