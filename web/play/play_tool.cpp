#include "web/play/play_tool.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/ai/plan.hpp"
#include "core/catalog/catalog.hpp"
#include "core/words/intentions.hpp"
#include "core/words/sentences.hpp"
#include "web/app/actions.hpp"
#include "web/app/app.hpp"
#include "web/app/wording.hpp"
#include "web/board/summary.hpp"
#include "web/panels/casualties.hpp"
#include "web/platform/browser.hpp"
#include "web/platform/window.hpp"
#include "web/ui/dialogs.hpp"
#include "web/ui/language.hpp"
#include "web/ui/panel.hpp"
#include "web/ui/widgets.hpp"

namespace sandtable::web {
namespace {

// The very lines that a click gives are parsed and played on a copy, so the preview cannot differ from the result.
Preview preview_of(const Session& session, std::string_view lines) {
  std::vector<Command> commands;
  for (const auto line : std::views::split(lines, '\n')) {
    const auto parsed = parse_line(session.script(), std::string_view(line.begin(), line.end()), 1);
    if (!parsed) return {.refusal = parsed.error().message};
    if (parsed->statement) commands.push_back(parsed->statement->command);
  }
  return preview(session.battle(), commands);
}

void announce_exchange(const Battle& battle, const Exchange& exchange) {
  std::string words = exchange.title + ". " + exchange.remark;
  for (const Exchange::Row& row : exchange.rows) words += " " + translated(sentence(battle, row.step.record));
  browser::announce(words);
}

void draw_region(const Options& options, Cell start, const Camera& camera, Color color) {
  const float cell_size = camera.cell_size();
  for (const Cell cell : options.cells()) {
    const Rect square(camera.to_screen(corner_of(cell)), camera.to_screen(corner_of(cell) + ImVec2(1, 1)));
    draw::fill(inset(square, cell_size > 16 ? 0.5F : 0), faded(color, 0.14F));
    if (cell_size > 16) draw::list().AddCircleFilled(square.GetCenter(), 2.5F, faded(color, 0.85F));
    const auto edge = [&](Direction side, ImVec2 from, ImVec2 to) {
      if (!options.has_cell(cell + offset_of(side)) && cell + offset_of(side) != start)
        draw::fill({from - ImVec2(1, 1), to + ImVec2(1, 1)}, mixed(color, color::kCell, 0.2F));
    };
    edge(Direction::kN, square.GetTL(), square.GetTR());
    edge(Direction::kE, square.GetTR(), square.GetBR());
    edge(Direction::kS, square.GetBL(), square.GetBR());
    edge(Direction::kW, square.GetTL(), square.GetBL());
  }
}

// Four corners round a token.
void draw_sights(ImVec2 centre, float half, Color color) {
  for (const ImVec2 corner : {ImVec2(-1, -1), ImVec2(1, -1), ImVec2(1, 1), ImVec2(-1, 1)}) {
    const ImVec2 point = centre + (corner * half);
    draw::list().PathLineTo(point - ImVec2(corner.x * half * 0.45F, 0));
    draw::list().PathLineTo(point);
    draw::list().PathLineTo(point - ImVec2(0, corner.y * half * 0.45F));
    draw::list().PathStroke(color, 0, 2);
  }
}

}  // namespace

void PlayTool::reset() {
  options_for_.reset();
  unit_ = kNobody;
}

void PlayTool::refresh(const App& app) {
  const UnitIndex selected = app.selection.single();
  if (std::exchange(unit_, selected) != selected) mode_ = {};
  const bool running = app.session.busy() || (app.pacer.playing() && app.battle().turn_based());
  const bool commandable = unit_ != kNobody && app.battle().units[unit_].alive() && !running;
  const std::tuple now(app.session.battle_revision(), commandable ? unit_ : kNobody, mode_);
  if (options_for_ == now) return;
  options_for_ = now;
  options_ = commandable ? Options(app.battle(), unit_, mode_) : Options();
  order_.reset();
  exchange_.reset();
  pinned_ = false;
}

void PlayTool::show(const App& app, std::optional<Order> order) {
  if (order == order_) return;
  order_ = std::move(order);
  exchange_.reset();
  if (!order_) return;
  const Preview foreseen = preview_of(app.session, order_->lines);
  refused_ = foreseen.refusal.has_value();
  exchange_ = Exchange{.title = order_->title.empty() ? tr("Move") : translated(order_->title),
                       .code = order_->lines.substr(order_->lines.rfind('\n') + 1),
                       .rows = exchange_rows(app.battle(), foreseen.steps),
                       .fates = foreseen.fates,
                       .own = app.battle().units[unit_].team};
  std::erase_if(exchange_->fates, [](const Preview::Fate& fate) { return fate.before == 0; });
  if (refused_) exchange_->remark = as_sentence(*foreseen.refusal);
  if (!foreseen.exhaustive) exchange_->remark = tr("The odds are estimates.");
  // A plain move needs no card, but one that sets something off does.
  if (!order_->acts && exchange_->rows.empty() && !refused_) exchange_.reset();
  window::request_frame();
}

void PlayTool::give(App& app, const Order& order) {
  if (!run(app, std::string(order.lines))) return;
  mode_ = {};
  refresh(app);
}

void PlayTool::click(App& app, const BoardPointer& pointer, const std::optional<Order>& order) {
  if (!order) {
    pinned_ = false;
    mode_ = {};
    app.selection.select(app.battle(), pointer.at.unit);
    if (pointer.at.unit == kNobody) return;
    app.show_pane("inspector");
    // Orders need cells that a finger can hit.
    if (Camera& camera = app.board.camera();
        pointer.by_touch && is_ready(app.battle(), pointer.at.unit) && camera.cell_size() < 26) {
      camera.zoom(34 / camera.cell_size(), camera.to_screen(pointer.at.place));
      camera.pan(camera.viewport().GetCenter() - camera.to_screen(pointer.at.place));
    }
    browser::announce(unit_summary(app.battle(), pointer.at.unit));
    return;
  }
  // A finger cannot hover, so its first tap on a target shows the exchange and the second strikes.
  const bool confirms = pinned_ && order_ && order_->aim.x == order->aim.x && order_->aim.y == order->aim.y;
  if (!confirms) show(app, order);
  pinned_ = pointer.by_touch && exchange_ && !confirms;
  if (!pinned_) give(app, Order(*order_));
}

void PlayTool::march(App& app, const Spot& goal) {
  const Battle& battle = app.battle();
  if (battle.turn_based() && !is_ready(battle, unit_)) {
    if (const Refusal refusal = worded(battle, check_ready(battle, unit_))) ui::toast(ui::Tone::kNews, as_sentence(*refusal));
  } else if (!battle.turn_based() || !app.pacer.playing()) {
    give(app, *Options(battle, unit_, {.kind = Mode::Kind::kMarch}).order_at(battle, goal));
  }
}

void PlayTool::handle(App& app, const BoardPointer& pointer) {
  refresh(app);
  const std::optional<Order> order = options_.order_at(app.battle(), pointer.at);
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
    options_for_.reset();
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
  show(app, options_.order_at(app.battle(), {.cell = cell, .unit = unit_}));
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

void PlayTool::hint(App& app) {
  constexpr int kMostUnitsAsked = 12;
  const Battle& battle = app.battle();
  if (app.session.busy()) return;
  UnitIndex unit = is_ready(battle, app.selection.single()) ? app.selection.single() : next_ready(battle, kNobody);
  for (int asked = 0; asked < kMostUnitsAsked && unit != kNobody; ++asked, unit = next_ready(battle, unit)) {
    Work work;
    const Plan plan = plan_turn(battle, unit, Controller::kTactician, work);
    const std::vector<std::string> lines = plan_lines(battle, unit, plan);
    if (lines.empty()) continue;
    app.selection.select(battle, unit);
    mode_ = {};
    options_for_.reset();
    refresh(app);
    const bool at_unit = plan.action && plan.action->target != kNobody;
    const Cell aim = at_unit ? battle.units[plan.action->target].cell
                             : (plan.action ? plan.action->cell : plan.move.value_or(battle.units[unit].cell));
    show(app, Order{.lines = fmt::format("{}", fmt::join(lines, "\n")),
                    .title = say("Hint"),
                    .step = plan.move,
                    .aim = centre_of(aim),
                    .acts = true});
    exchange_->remark = translated(describe_plan(battle, unit, plan));
    pinned_ = true;
    app.board.point_at(aim);
    ui::return_keyboard_to_board();
    announce_exchange(battle, *exchange_);
    return;
  }
  ui::toast(ui::Tone::kNews, tr("The tactician would end the turn now."));
}

void PlayTool::draw_below(App& app, const Camera& camera) {
  refresh(app);
  const Battle& battle = app.battle();
  if (unit_ == kNobody) return;
  draw_region(options_, battle.units[unit_].cell, camera,
              mode_.kind == Mode::Kind::kAbility ? color::kMana : color::kAccent);
  for (const auto& [target, approaches] : options_.targets()) {
    const Seat seat = seat_of(battle, target);
    const bool direct = approaches.front() == battle.units[unit_].cell;
    const Color color = battle.units[target].team == battle.units[unit_].team ? color::kHealth : color::kWhite;
    draw_sights(camera.to_screen(seat.place), (seat.radius + 0.1F) * camera.cell_size(),
                faded(color, direct ? 1 : 0.45F));
  }
  if (!order_ || refused_) return;
  ImVec2 from = camera.to_screen(seat_of(battle, unit_).place);
  const ImVec2 aim = camera.to_screen(order_->aim);
  if (order_->step) {
    const ImVec2 step = camera.to_screen(centre_of(*order_->step));
    draw::dashed_line(from, step, color::kAccent, 2);
    draw::shape(team_look(battle, battle.units[unit_].team).shape, step, camera.cell_size() * 0.3F,
                faded(color::kAccent, 0.45F));
    from = step;
  }
  const ImVec2 way = aim - from;
  if (ImLengthSqr(way) < 1) return;
  const ImVec2 tip = aim - (way * (ImInvLength(way, 0) * camera.cell_size() * 0.4F));
  draw::dashed_line(from, tip, color::kAccent, 2);
  draw::arrow_head(tip, way, std::max(camera.cell_size() * 0.2F, 5.0F), color::kAccent);
}

void PlayTool::draw_card(App& app) {
  if (!std::exchange(in_use_, false)) return;
  refresh(app);
  if (!order_ || !exchange_) return;
  const float footer = pinned_ ? ui::touchable(34) + 12 : 0;
  const ImVec2 actor = order_->step ? centre_of(*order_->step) : centre_of(app.battle().units[unit_].cell);
  const Rect card = place_exchange(*exchange_, app.board.camera(), order_->aim, actor, footer);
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
    options_for_.reset();
  }
}

void PlayTool::draw_above(App& app, const Camera& camera) {
  in_use_ = true;
  if (!exchange_) return;
  for (const Preview::Fate& fate : exchange_->fates) {
    if (harm_of(fate) > Harm::kMayDie) continue;
    const Seat seat = seat_of(app.battle(), fate.unit);
    const ImVec2 centre = camera.to_screen(fate.unit == unit_ && order_->step ? centre_of(*order_->step) : seat.place);
    const float radius = seat.radius * camera.cell_size();
    draw::list().AddCircleFilled(centre, radius * 0.8F, faded(color::kBackground, 0.8F));
    draw::icon("skull", centre, std::round(radius * 0.6F) * 2,
               harm_of(fate) == Harm::kDies ? color::kDanger : color::kMuted);
  }
}

}  // namespace sandtable::web
