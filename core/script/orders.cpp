#include "core/script/orders.hpp"

#include <fmt/format.h>

#include "core/rules/clock.hpp"
#include "core/rules/stepping.hpp"
#include "core/rules/targeting.hpp"

namespace sandtable {
namespace {

UnitId unit_of(const command::Order& order) {
  return std::visit([](const auto& kind) { return kind.id; }, order);
}

Action action_of(const Battle& battle, const command::Use& use) {
  if (!use.cell) return aimed_at(battle, use.ability, battle.find(use.target.value_or(use.id)));
  return aimed_at(battle, use.ability, as_cell(*use.cell));
}

Ruling check_step(const Battle& battle, UnitIndex unit, const command::Stay& /*stay*/) {
  return check_ready(battle, unit);
}

Ruling check_step(const Battle& battle, UnitIndex unit, const command::Move& move) {
  return check_move(battle, unit, move.to);
}

Ruling check_step(const Battle& battle, UnitIndex unit, const command::Face& /*face*/) {
  return check_face(battle, unit);
}

Ruling check_step(const Battle& battle, UnitIndex unit, const command::Attack& attack) {
  if (Ruling ruling = check_exists(battle, attack.target)) return ruling;
  return check_attack(battle, unit, battle.find(attack.target));
}

Ruling check_step(const Battle& battle, UnitIndex unit, const command::Use& use) {
  if (battle.squads()) return Objection{Objection::Code::kNoAbilities};
  if (Ruling ruling = use.target ? check_exists(battle, *use.target) : std::nullopt) return ruling;
  if (Ruling ruling = use.cell ? check_on_map(battle, *use.cell) : std::nullopt) return ruling;
  const Ability& ability = battle.catalog->abilities[use.ability];
  if (ability.aim == Aim::kSelf && use.target.value_or(use.id) != use.id) {
    return Objection{.code = Objection::Code::kOnlyOnItself, .ability = use.ability};
  }
  return check_action(battle, unit, action_of(battle, use));
}

void take_step(Play& /*play*/, UnitIndex /*unit*/, const command::Stay& /*stay*/) {}
void take_step(Play& play, UnitIndex unit, const command::Face& order) { face(play, unit, order.direction); }
void take_step(Play& play, UnitIndex unit, const command::Use& use) { act(play, unit, action_of(play.battle, use)); }

void take_step(Play& play, UnitIndex unit, const command::Move& order) {
  if (order.detour) play.note_progress();
  move(play, unit, as_cell(order.to));
}

void take_step(Play& play, UnitIndex unit, const command::Attack& order) {
  act(play, unit, attack_action(play.battle, unit, play.battle.find(order.target)));
}

void add_action(std::string& line, const Battle& battle, const Action& action) {
  const auto out = std::back_inserter(line);
  if (battle.squads()) {
    fmt::format_to(out, " attack {}", battle.units[action.target].id);
    return;
  }
  const Ability& ability = battle.catalog->abilities[action.ability];
  fmt::format_to(out, " use {}", ability.name);
  if (ability.aim == Aim::kSelf) return;
  if (ability.aim == Aim::kEmpty || action.target == kNobody) {
    fmt::format_to(out, " {} {}", action.cell.x, action.cell.y);
  } else {
    fmt::format_to(out, " {}", battle.units[action.target].id);
  }
}

}  // namespace

Ruling check_order(const Battle& battle, const command::Order& order) {
  if (Ruling ruling = check_exists(battle, unit_of(order))) return ruling;
  return std::visit([&](const auto& kind) { return check_step(battle, battle.find(kind.id), kind); }, order);
}

void obey(Play& play, const command::Order& order) {
  std::visit([&](const auto& kind) { take_step(play, play.battle.find(kind.id), kind); }, order);
}

std::expected<bool, Text> replay(Play& play, const command::Turn& turn, Work& work) {
  Battle& battle = play.battle;
  const std::vector<command::Order>& orders = *turn.orders;
  Refusal refusal;
  const bool finished = replay_turn(play, work, turn.who, static_cast<uint32_t>(orders.size()), [&](uint32_t index) {
    refusal = worded(battle, check_order(battle, orders[index]));
    if (refusal) {
      refusal = say("unit {0} cannot play as recorded: {1}", unit_of(orders[index]), *std::move(refusal));
      return false;
    }
    end_march_at_goal(play, battle.find(unit_of(orders[index])));
    give_up_a_hopeless_march(play, battle.find(unit_of(orders[index])));
    obey(play, orders[index]);
    return true;
  });
  if (refusal) return std::unexpected(*std::move(refusal));
  return finished;
}

std::string turn_line(const Battle& battle, const Deeds& deeds) {
  std::string line = fmt::format("TURN {}", name_of(deeds.who));
  const auto out = std::back_inserter(line);
  char mark = ':';
  for (const auto& [unit, move, detour, face, action] : deeds.done) {
    fmt::format_to(out, "{} {}", std::exchange(mark, ';'), battle.units[unit].id);
    if (move) fmt::format_to(out, " {} {} {}", detour ? "detour" : "move", move->x, move->y);
    if (face) fmt::format_to(out, " face {}", name_of(*face));
    if (action) add_action(line, battle, *action);
  }
  return line;
}

}  // namespace sandtable
