#include "core/orders/orders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>

#include "core/ai/strategist.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/targeting.hpp"
#include "core/space/region.hpp"
#include "core/words/advice.hpp"
#include "core/words/intentions.hpp"
#include "core/words/names.hpp"

namespace sandtable {
namespace {

std::string move_line(const Unit& unit, Cell goal) { return fmt::format("MOVE {} {} {}", unit.id, goal.x, goal.y); }

// From afar, if that can be done, by the shortest walk to the best shelter; else from the side that is pointed at.
// Ground that does harm comes last.
Option best_approach(const Battle& battle, const Unit& unit, const std::vector<Option>& options,
                     const Pointing& pointing) {
  if (options.size() == 1) return options.front();
  return *std::ranges::min_element(options, {}, [&](const Option& option) {
    constexpr float kLeverage = 2.5F;
    const Move& move = *option.move;
    const Cell side = move.end.cell - pointing.cell;
    const auto walk = static_cast<float>(rook_steps(move.goal - unit.cell));
    const float off = std::hypot(static_cast<float>(side.x) - (kLeverage * pointing.across),
                                 static_cast<float>(side.y) - (kLeverage * pointing.down));
    const bool close = king_steps(side) <= 1;
    const auto shelter = static_cast<float>(shelter_at(battle, unit, move.end.cell));
    return std::tuple(shelter <= -100, close, close ? off + (walk / 10) - (shelter / 50) : walk - shelter);
  });
}

std::optional<Cell> screen_in(const Ruling& ruling) {
  return ruling && ruling->code == Objection::Code::kOutOfSight ? std::optional(as_cell(ruling->at)) : std::nullopt;
}

std::vector<Cell> area_covered(const Battle& battle, const Action& action) {
  if (battle.fields_designs()) return {};
  int radius = -1;
  for (const Effect& effect : battle.catalog->abilities[action.ability].effects) {
    if (effect.recipients.area()) radius = std::max(radius, effect.recipients.radius);
  }
  if (radius < 0) return {};
  return cells_in(battle.board, battle.rules.metric(), action.cell, {0, std::min(radius, Orders::kHorizon)});
}

}  // namespace

Orders::Orders(const Battle& battle, UnitIndex unit, Mode mode)
    : opened_(once_turn_opens(battle)), unit_(unit), mode_(mode) {
  const Battle& found = as_found(&battle);
  if (mode.kind == Mode::Kind::kMarch) return;
  if (ability() && !found.catalog->abilities[mode.ability].aims_at_unit()) {
    for (const Action& action : actions_of(found, unit, ability(), kHorizon)) cells_.push_back(action.cell);
    return;
  }
  const std::vector<Move> moves = moves_of(found, unit, kHorizon);
  if (mode.kind != Mode::Kind::kMove) find_targets(found, moves.size());
  // Those whom the upkeep has yet to summon cannot be pointed at.
  targets_.erase(targets_.lower_bound(static_cast<UnitIndex>(battle.units.size())), targets_.end());
  if (mode.kind > Mode::Kind::kMove) return;
  for (const Move& move : moves) {
    Cell& goal = goals_.try_emplace(reading_order(move.end.cell), move.goal).first->second;
    if (move.goal == move.end.cell) goal = move.goal;
    cells_.push_back(move.end.cell);
  }
  std::ranges::sort(cells_, {}, reading_order);
  cells_.erase(std::ranges::unique(cells_).begin(), cells_.end());
}

std::optional<AbilityIndex> Orders::ability() const {
  return mode_.kind == Mode::Kind::kAbility ? std::optional(mode_.ability) : std::nullopt;
}

void Orders::find_targets(const Battle& battle, size_t moves) {
  // Trying every move in a vast battle would hold the page up. There, a unit moves first and then sees its targets.
  constexpr size_t kMostTried = 1'000'000;
  const bool uneventful = battle.influence.sense_radius == 0 && battle.muster.goals == 0 && !may_trip(battle, unit_);
  const size_t map_copied = uneventful ? 0 : battle.board.width() * battle.board.height() / 64;
  if (moves * (battle.units.size() + map_copied) > kMostTried) {
    for (const Action& action : actions_of(battle, unit_, ability(), kHorizon))
      targets_[action.target] = {{.action = action}};
    return;
  }
  for (const Option& option : options_of(battle, unit_, ability(), kHorizon)) {
    std::vector<Option>& ways = targets_[option.action.target];
    if (ways.empty() || ways.front().move) ways.push_back(option);
  }
}

bool Orders::has_cell(Cell cell) const {
  return std::ranges::binary_search(cells_, reading_order(cell), {}, reading_order);
}

bool Orders::allows(const Battle& battle, Mode mode) const {
  const Battle& found = as_found(&battle);
  if (unit_ == kNobody) return false;
  if (mode.kind == Mode::Kind::kMarch && !found.turn_based()) return !found.over();
  if (check_ready(found, unit_)) return false;
  // Only a flyer can leave a cell whose neighbours are all taken.
  if (mode.kind == Mode::Kind::kMove) return !moves_of(found, unit_, flies(found, unit_) ? kHorizon : 1).empty();
  return mode.kind != Mode::Kind::kAbility || !check_usable(found, unit_, mode.ability);
}

Order Orders::walk(const Battle& battle, Cell to) const {
  const auto listed = goals_.find(reading_order(to));
  Order order{.lines = move_line(battle.units[unit_], listed == goals_.end() ? to : listed->second),
              .title = say("Move"),
              .aim = to};
  if (listed != goals_.end()) {
    order.route = route_of(battle, unit_, listed->second);
  } else if (const Ruling ruling = check_move(battle, unit_, as_point(to))) {
    order.refusal = worded(battle, ruling);
  } else if (const Cell end = battle.shares_cells() ? after_move(battle, unit_, to).cell : to; end != to) {
    order.refusal = say("an enemy would stop it at {0}", cell_name(as_point(end)));
  } else {
    order.route = {to};
  }
  return order;
}

Order Orders::strike(const Battle& battle, const Pointing& pointing) const {
  const Unit& unit = battle.units[unit_];
  const Unit& target = battle.units[pointing.unit];
  Order order{.aim = target.cell, .target = pointing.unit, .acts = true};
  Option option{.action = ability() ? aimed_at(battle, mode_.ability, pointing.unit)
                                    : attack_action(battle, unit_, pointing.unit)};
  if (const auto listed = targets_.find(pointing.unit); listed != targets_.end())
    option = best_approach(battle, unit, listed->second, pointing);
  if (option.move) {
    order.route = route_of(battle, unit_, option.move->goal);
    order.lines = move_line(unit, option.move->goal) + '\n';
  } else {
    order.screen = screen_in(check_action(battle, unit_, option.action));
  }
  order.area = area_covered(battle, option.action);
  if (ability()) {
    const Ability& used = battle.catalog->abilities[mode_.ability];
    order.lines += fmt::format("USE {} {} {}", unit.id, used.name, target.id);
    order.title = say("{0}: {1}", display_name(used), unit_name(battle, pointing.unit));
  } else {
    order.lines += fmt::format("ATTACK {} {}", unit.id, target.id);
    order.title = say("Attack {0}", unit_name(battle, pointing.unit));
  }
  return order;
}

std::optional<Order> Orders::cast(const Battle& battle, const Pointing& pointing) const {
  const Ability& used = battle.catalog->abilities[mode_.ability];
  const bool on_self = used.aim == Aim::kSelf;
  if (on_self && pointing.unit != unit_) return {};
  const Cell cell = on_self ? battle.units[unit_].cell : pointing.cell;
  const Action action = aimed_at(battle, mode_.ability, cell);
  return Order{.lines = fmt::format("USE {} {}{}", battle.units[unit_].id, used.name,
                                    on_self ? "" : fmt::format(" {} {}", cell.x, cell.y)),
               .title = display_name(used),
               .aim = cell,
               .area = area_covered(battle, action),
               .screen = screen_in(check_action(battle, unit_, action)),
               .acts = true};
}

std::optional<Order> Orders::at(const Battle& battle, const Pointing& pointing) const {
  const Battle& found = as_found(&battle);
  if (unit_ == kNobody) return {};
  if (mode_.kind == Mode::Kind::kMarch) {
    Order order{.lines = fmt::format("MARCH {} {} {}", found.units[unit_].id, pointing.cell.x, pointing.cell.y),
                .title = say("March"),
                .aim = pointing.cell};
    order.refusal = worded(found, check_way(found, unit_, pointing.cell));
    return order;
  }
  if (check_ready(found, unit_)) return {};
  if (mode_.kind == Mode::Kind::kMove) return walk(found, pointing.cell);
  if (ability() && !found.catalog->abilities[mode_.ability].aims_at_unit()) return cast(found, pointing);
  if (mode_.kind == Mode::Kind::kAny && pointing.unit == kNobody) {
    Order order = walk(found, pointing.cell);
    return order.refusal ? std::nullopt : std::optional(std::move(order));
  }
  if (pointing.unit == kNobody) return {};
  const bool offered = mode_.kind != Mode::Kind::kAny || targets_.contains(pointing.unit);
  const Ruling ruling = offered ? std::nullopt : check_attack(found, unit_, pointing.unit);
  return ruling && !screen_in(ruling) ? std::nullopt : std::optional(strike(found, pointing));
}

bool Orders::ponder(const Battle& battle, Agenda& thoughts) const {
  const Battle& found = as_found(&battle);
  Work work;
  return unit_ != kNobody && !check_ready(found, unit_) && ponder_advice(found, unit_, work, thoughts);
}

std::optional<Order> Orders::hint(const Battle& battle, std::vector<Task>* others, Agenda thoughts) const {
  const Battle& found = as_found(&battle);
  if (unit_ == kNobody || check_ready(found, unit_)) return {};
  Work work;
  std::vector<Task> tasks = strategist_advice(found, unit_, work, std::move(thoughts));
  Plan& plan = tasks[0].plan;
  std::vector<Cell> route;
  if (plan.move) {
    route = route_of(found, unit_, *plan.move);
    // A controller drops an action that its move turns out to forbid, and so must its advice.
    const std::optional<Battle> moved = once_moved(found, unit_, *plan.move);
    if (plan.action && plan.action->target == unit_) plan.action->cell = route.back();
    if (plan.action && (!moved || check_action(*moved, unit_, *plan.action))) plan.action.reset();
  }
  const std::vector<std::string> lines = plan_lines(found, unit_, plan);
  if (others != nullptr) others->assign(tasks.begin() + 1, tasks.end());
  if (lines.empty()) return {};
  Order order{.lines = fmt::format("{}", fmt::join(lines, "\n")),
              .title = say("Hint"),
              .remark = Text::joined({describe_plan(found, unit_, plan), reason_for(found, tasks)}, " "),
              .route = route,
              .aim = route.empty() ? found.units[unit_].cell : route.back(),
              .acts = true};
  if (!plan.action) return order;
  order.aim = plan.action->cell;
  if (const UnitIndex target = plan.action->target; target != unit_ && target < battle.units.size())
    order.target = target;
  order.area = area_covered(found, *plan.action);
  return order;
}

Preview Orders::foresee(const Script& script, const Battle& battle, const Order& order) const {
  if (order.refusal) return {.refusal = order.refusal};
  std::vector<Command> commands;
  for (const auto line : std::views::split(order.lines, '\n')) {
    const auto parsed = parse_line(script, std::string_view(line.begin(), line.end()), 1);
    if (!parsed) return {.refusal = parsed.error().message};
    if (parsed->statement) commands.push_back(parsed->statement->command);
  }
  return preview(as_found(&battle), commands);
}

}  // namespace sandtable
