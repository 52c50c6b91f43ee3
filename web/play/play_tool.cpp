#include "web/play/play_tool.hpp"

#include <utility>

#include "core/public/battle.hpp"
#include "core/public/words.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/board/summary.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/play/marks.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

std::optional<Order> order_at(const Battle& battle, const Orders& orders, const Spot& spot) {
  if (!spot.cell) return {};
  const ImVec2 lean = spot.place - centre_of(*spot.cell);
  return orders.at(battle, {.cell = *spot.cell, .unit = spot.unit, .across = lean.x, .down = lean.y});
}

void announce_exchange(const Battle& battle, const Exchange& exchange) {
  std::string words = exchange.title + ". " + exchange.remark;
  for (const Exchange::Row& row : exchange.rows) words += " " + translated(sentence(battle, row.step.record));
  browser::announce(words);
}

}  // namespace

void PlayTool::reset() {
  orders_for_.reset();
  threats_for_.reset();
  adviser_.reset();
  unit_ = kNobody;
}

void PlayTool::refresh(const App& app) {
  const UnitIndex selected = app.selection.single();
  if (std::exchange(unit_, selected) != selected) mode_ = {};
  const bool running = app.session.busy() || (app.pacer.playing() && app.battle().turn_based());
  const bool commandable = unit_ != kNobody && app.battle().units[unit_].alive() && !running;
  const std::tuple now(app.session.battle_revision(), commandable ? unit_ : kNobody, mode_);
  if (orders_for_ == now) return;
  orders_for_ = now;
  orders_ = commandable ? Orders(app.battle(), unit_, mode_) : Orders();
  order_.reset();
  exchange_.reset();
  pinned_ = false;
}

const Orders& PlayTool::orders(const App& app) {
  refresh(app);
  return orders_;
}

void PlayTool::show(const App& app, std::optional<Order> order) {
  if (order == order_) return;
  order_ = std::move(order);
  exchange_.reset();
  if (!order_) return;
  const Preview foreseen = orders_.foresee(app.session.script(), app.battle(), *order_);
  refused_ = foreseen.refusal.has_value();
  exchange_ = Exchange{.title = translated(order_->title),
                       .code = order_->lines.substr(order_->lines.rfind('\n') + 1),
                       .remark = translated(order_->remark),
                       .rows = exchange_rows(app.battle(), foreseen.steps),
                       .fates = foreseen.fates,
                       .own = app.battle().units[unit_].team};
  std::erase_if(exchange_->fates,
                [&](const Preview::Fate& fate) { return fate.before == 0 || exchange_->rows.empty(); });
  if (refused_) exchange_->remark = as_sentence(*foreseen.refusal);
  if (!foreseen.exhaustive) exchange_->remark += (exchange_->remark.empty() ? "" : " ") + tr("The odds are estimates.");
  // A plain move needs no card, but one that sets something off does.
  if (!order_->acts && exchange_->rows.empty() && !refused_) exchange_.reset();
  window::request_frame();
}

void PlayTool::give(App& app, const Order& order) {
  if (order.refusal) ui::toast(ui::Tone::kWarning, as_sentence(*order.refusal));
  if (order.refusal || !run(app, std::string(order.lines))) return;
  mode_ = {};
  refresh(app);
}

void PlayTool::click(App& app, const BoardPointer& pointer, const std::optional<Order>& order) {
  // A pointer has shown what is in the way before it clicks, so its click can select that enemy as it does any other.
  if (!order || (order->screen && mode_ == Mode{} && (!pointer.by_touch || (pinned_ && order == order_)))) {
    pinned_ = false;
    mode_ = {};
    app.selection.select(app.battle(), pointer.at.unit);
    if (pointer.at.unit == kNobody) return;
    app.show_pane("inspector");
    // Orders need cells that a finger can hit.
    if (Camera& camera = app.board.camera();
        pointer.by_touch && is_ready(app.battle(), pointer.at.unit) && camera.cell_size() < 26) {
      camera.close_in(pointer.at.place, 34);
    }
    browser::announce(unit_summary(app.battle(), pointer.at.unit));
    return;
  }
  // A finger cannot hover, so its first tap on a target shows the exchange and the second strikes.
  const bool confirms = pinned_ && order_ && order_->aim == order->aim && order_->target == order->target;
  if (!confirms) show(app, order);
  pinned_ = pointer.by_touch && exchange_ && !confirms;
  if (!pinned_) give(app, Order(*order_));
}

void PlayTool::march(App& app, const Spot& goal) {
  const Battle& battle = app.battle();
  if (battle.turn_based() && !is_ready(battle, unit_)) {
    if (const Refusal refusal = worded(battle, check_ready(battle, unit_)))
      ui::toast(ui::Tone::kNews, as_sentence(*refusal));
  } else if (!battle.turn_based() || !app.pacer.playing()) {
    give(app, *order_at(battle, Orders(battle, unit_, {.kind = Mode::Kind::kMarch}), goal));
  }
}

void PlayTool::handle(App& app, const BoardPointer& pointer) {
  refresh(app);
  const std::optional<Order> order = order_at(app.battle(), orders_, pointer.at);
  if (pointer.clicked && pointer.by_keyboard && pinned_) {
    give(app, Order(*order_));
  } else if (pointer.clicked) {
    click(app, pointer, order);
  } else if (pointer.right_clicked && pointer.at.cell && unit_ != kNobody) {
    march(app, pointer.at);
  } else if (!pinned_ && !pointer.by_touch && order != order_) {
    show(app, order);
    if (pointer.by_keyboard && exchange_) announce_exchange(app.battle(), *exchange_);
  }
  if (ui::hotkey(ImGuiKey_Escape) && !ui::keyboard_is_on_widget()) {
    if (!pinned_ && mode_ == Mode{}) app.selection.clear();
    mode_ = {};
    orders_for_.reset();
  }
  refresh(app);
}

void PlayTool::choose(App& app, Mode mode) {
  mode_ = mode == mode_ ? Mode{} : mode;
  refresh(app);
  ui::return_keyboard_to_board();
  const bool on_self =
      mode_.kind == Mode::Kind::kAbility && app.battle().catalog->abilities[mode_.ability].aim == Aim::kSelf;
  if (!on_self) return;
  const Cell cell = app.battle().units[unit_].cell;
  show(app, orders_.at(app.battle(), {.cell = cell, .unit = unit_}));
  pinned_ = order_.has_value();
  app.board.point_at(cell);
}

void PlayTool::select_next(App& app) {
  const UnitIndex next = next_ready(app.battle(), app.selection.single());
  if (next == kNobody) return;
  app.selection.select(app.battle(), next);
  app.board.point_at(app.battle().units[next].cell);
  browser::announce(unit_summary(app.battle(), next));
}

void PlayTool::hint(const App& app) {
  if (!adviser_) adviser_.emplace(app);
}

void PlayTool::work_on_hint(App& app) {
  if (adviser_ && adviser_->is_outdated(app)) adviser_.reset();
  if (!adviser_) return;
  const Battle& battle = app.battle();
  window::request_frame();
  if (!adviser_->think(battle)) return;
  if (const std::optional<Order>& advice = adviser_->advice()) {
    app.selection.select(battle, adviser_->unit());
    mode_ = {};
    orders_for_.reset();
    refresh(app);
    show(app, advice);
    pinned_ = true;
    app.board.point_at(advice->aim);
    ui::return_keyboard_to_board();
    announce_exchange(battle, *exchange_);
  } else {
    ui::toast(ui::Tone::kNews, tr("The strategist would end the turn now."));
  }
  adviser_.reset();
}

void PlayTool::draw_threatened(App& app, const Camera& camera) {
  const Battle& battle = app.battle();
  const TeamIndex team = active_team(battle);
  const bool running = app.session.busy() || app.pacer.playing() || mid_tick(battle);
  if (!app.threats_shown || team == kNoTeam || battle.over() || running) return;
  const bool own = unit_ != kNobody && battle.units[unit_].alive() && battle.units[unit_].team == team;
  const std::pair now(app.session.battle_revision(), own ? unit_ : kNobody);
  if (std::exchange(threats_for_, now) != now) {
    std::optional<std::vector<Cell>> cells = threatened_cells(battle, team, now.second);
    if (!cells) {
      ui::toast(ui::Tone::kNews, tr("This battle is too large to show where the enemy can strike."));
      app.threats_shown = false;
      threats_for_.reset();
      return;
    }
    threats_ = std::move(*cells);
  }
  draw_threats(threats_, camera);
}

void PlayTool::draw_below(App& app, const Camera& camera) {
  refresh(app);
  draw_threatened(app, camera);
  if (unit_ == kNobody) return;
  draw_choices(app.battle(), unit_, orders_, camera,
               mode_.kind == Mode::Kind::kAbility ? color::kMana : color::kAccent);
  if (order_ && !refused_) draw_order(app.battle(), unit_, *order_, camera);
}

void PlayTool::draw_card(App& app) {
  if (!std::exchange(in_use_, false)) return;
  refresh(app);
  if (!order_ || !exchange_) return;
  const float footer = pinned_ ? ui::touchable(34) + 12 : 0;
  const Rect card =
      place_exchange(app.battle(), *exchange_, app.board.camera(), aimed_part(app.battle(), unit_, *order_),
                     walked_part(app.battle(), unit_, *order_), footer);
  if (!pinned_) {
    const draw::OnTop on_top;
    draw_exchange(app.battle(), *exchange_, card);
    return;
  }
  const ui::Panel panel("order", card, ui::kFloating);
  draw_exchange(app.battle(), *exchange_, card, footer);
  Rect rest = inset(card, 12, 9);
  Rect buttons = cut_bottom(rest, ui::touchable(34));
  const bool dismissed = ui::button_right("order.cancel", buttons, {.label = tr("Cancel"), .look = ui::Look::kQuiet});
  if (ui::button("order.confirm", buttons,
                 {.label = tr("Do it"), .key = "Enter", .look = ui::Look::kPrimary, .enabled = !refused_})) {
    give(app, Order(*order_));
  } else if (dismissed) {
    mode_ = {};
    orders_for_.reset();
  }
}

void PlayTool::draw_above(App& app, const Camera& camera) {
  in_use_ = true;
  refresh(app);
  if (order_ && order_->screen) draw_blocked_shot(app.battle(), unit_, *order_, camera);
  if (order_ && !refused_) draw_move_cost(app.battle(), unit_, *order_, camera);
  if (exchange_) draw_deaths(app.battle(), exchange_->fates, camera);
}

}  // namespace sandtable::web
