#include "web/play/orders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/catalog/catalog.hpp"
#include "core/rules/options.hpp"
#include "core/rules/turns.hpp"
#include "core/words/names.hpp"
#include "web/app/app.hpp"
#include "web/board/looks.hpp"

namespace sandtable::web {
namespace {

// How far and how much is marked on the board. What lies beyond is still checked when it is pointed at.
constexpr int kHorizon = 24;
constexpr size_t kMostTargets = 80;
constexpr size_t kMostApproaches = 250;
constexpr size_t kMostUnitsToCopy = 20'000;

std::vector<UnitIndex> nearest_units(const Battle& battle, Cell from) {
  std::vector<UnitIndex> units;
  battle.for_each_living([&](UnitIndex unit) { units.push_back(unit); });
  const size_t kept = std::min(units.size(), kMostTargets);
  std::ranges::partial_sort(units, units.begin() + static_cast<std::ptrdiff_t>(kept), {},
                            [&](UnitIndex unit) { return squared_length(battle.units[unit].cell - from); });
  units.resize(kept);
  return units;
}

// From afar by the shortest walk, if that can be done; else from the side of the target that the pointer is on.
Cell best_approach(const std::vector<Cell>& approaches, Cell start, Cell target, ImVec2 pointer) {
  const ImVec2 side = centre_of(target) + ((pointer - centre_of(target)) * 2.5F);
  return *std::ranges::min_element(approaches, {}, [&](Cell cell) {
    const auto walk = static_cast<float>(rook_steps(cell - start));
    const bool close = king_steps(cell - target) <= 1;
    return std::pair(close, close ? std::sqrt(ImLengthSqr(centre_of(cell) - side)) + (0.1F * walk) : walk);
  });
}

std::string move_line(UnitId id, Cell to) { return fmt::format("MOVE {} {} {}", id, to.x, to.y); }

}  // namespace

UnitIndex next_ready(const Battle& battle, UnitIndex unit) {
  const auto count = static_cast<UnitIndex>(battle.units.size());
  for (UnitIndex step = 0; step < count; ++step) {
    const UnitIndex next = ((unit == kNobody ? 0 : unit + 1) + step) % count;
    if (is_ready(battle, next)) return next;
  }
  return kNobody;
}

Options::Options(const Battle& battle, UnitIndex unit, Mode mode) : unit_(unit), mode_(mode) {
  if (mode.kind == Mode::Kind::kMarch) return;
  if (!is_ready(battle, unit)) {
    unit_ = kNobody;
    return;
  }
  if (mode.kind == Mode::Kind::kAbility && !battle.catalog->abilities[mode.ability].aims_at_unit()) {
    find_aimed_cells(battle);
    return;
  }
  std::vector<Cell> steps;
  for (const Move& move : moves_of(battle, unit, kHorizon)) steps.push_back(move.goal);
  if (mode.kind <= Mode::Kind::kMove) cells_ = steps;
  if (mode.kind != Mode::Kind::kMove) find_targets(battle, steps);
}

bool Options::can_reach(const Battle& battle, UnitIndex target) const {
  if (mode_.kind != Mode::Kind::kAbility) return !check_attack(battle, unit_, target);
  return !check_action(battle, unit_, {.ability = mode_.ability, .target = target, .cell = battle.units[target].cell});
}

void Options::find_targets(const Battle& battle, const std::vector<Cell>& steps) {
  const Cell start = battle.units[unit_].cell;
  std::vector<UnitIndex> others = nearest_units(battle, start);
  std::erase_if(others, [&](UnitIndex target) {
    const bool in_reach = can_reach(battle, target);
    if (in_reach) targets_[target] = {start};
    return in_reach;
  });
  if (steps.empty() || steps.size() > kMostApproaches || battle.units.size() > kMostUnitsToCopy) return;
  Battle moved = battle;
  for (const Cell step : steps) {
    moved.move(unit_, step);
    for (const UnitIndex target : others) {
      if (can_reach(moved, target)) targets_[target].push_back(step);
    }
  }
}

void Options::find_aimed_cells(const Battle& battle) {
  const Cell start = battle.units[unit_].cell;
  const int reach = battle.catalog->abilities[mode_.ability].aim == Aim::kSelf ? 0 : kHorizon;
  for (int y = start.y - reach; y <= start.y + reach; ++y) {
    for (int x = start.x - reach; x <= start.x + reach; ++x) {
      const Action action{.ability = mode_.ability, .target = reach == 0 ? unit_ : kNobody, .cell = cell_at(x, y)};
      if (battle.board.contains(action.cell) && !check_action(battle, unit_, action)) cells_.push_back(action.cell);
    }
  }
}

bool Options::has_cell(Cell cell) const {
  return std::ranges::binary_search(cells_, reading_order(cell), {}, reading_order);
}

Order Options::strike(const Battle& battle, const Spot& spot) const {
  const Unit& unit = battle.units[unit_];
  const Unit& target = battle.units[spot.unit];
  Order order{.aim = seat_of(battle, spot.unit).place, .acts = true};
  if (const auto found = targets_.find(spot.unit); found != targets_.end() && found->second.front() != unit.cell) {
    order.step = best_approach(found->second, unit.cell, target.cell, spot.place);
    order.lines = move_line(unit.id, *order.step) + '\n';
  }
  if (mode_.kind == Mode::Kind::kAbility) {
    const Ability& ability = battle.catalog->abilities[mode_.ability];
    order.lines += fmt::format("USE {} {} {}", unit.id, ability.name, target.id);
    order.title = say("{0}: {1}", display_name(ability), unit_name(battle, spot.unit));
  } else {
    order.lines += fmt::format("ATTACK {} {}", unit.id, target.id);
    order.title = say("Attack {0}", unit_name(battle, spot.unit));
  }
  return order;
}

std::optional<Order> Options::order_at(const Battle& battle, const Spot& spot) const {
  if (unit_ == kNobody || !spot.cell) return {};
  const UnitId id = battle.units[unit_].id;
  const Cell cell = *spot.cell;
  Order walk{.lines = move_line(id, cell), .step = cell, .aim = centre_of(cell)};
  switch (mode_.kind) {
    case Mode::Kind::kMarch:
      return Order{.lines = fmt::format("MARCH {} {} {}", id, cell.x, cell.y), .aim = centre_of(cell)};
    case Mode::Kind::kMove:
      return walk;
    case Mode::Kind::kAny:
      if (spot.unit == kNobody) return check_move(battle, unit_, as_point(cell)) ? std::nullopt : std::optional(walk);
      if (!targets_.contains(spot.unit) && !can_reach(battle, spot.unit)) return {};
      break;
    case Mode::Kind::kAbility:
      if (const Ability& ability = battle.catalog->abilities[mode_.ability]; !ability.aims_at_unit()) {
        const bool on_self = ability.aim == Aim::kSelf;
        if (on_self && spot.unit != unit_) return {};
        return Order{
            .lines = fmt::format("USE {} {}{}", id, ability.name, on_self ? "" : fmt::format(" {} {}", cell.x, cell.y)),
            .title = display_name(ability),
            .aim = centre_of(cell),
            .acts = true};
      }
      break;
    case Mode::Kind::kAttack:
      break;
  }
  return spot.unit == kNobody ? std::nullopt : std::optional(strike(battle, spot));
}

}  // namespace sandtable::web
