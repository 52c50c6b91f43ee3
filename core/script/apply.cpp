#include "core/script/apply.hpp"

#include "core/ai/autoplay.hpp"
#include "core/rules/options.hpp"
#include "core/rules/targeting.hpp"
#include "core/rules/turns.hpp"
#include "core/script/edits.hpp"
#include "core/script/expectations.hpp"

namespace sandtable {
namespace {

template <typename Any, typename... Kinds>
concept OneOf = (std::same_as<Any, Kinds> || ...);

template <typename Any>
concept UnitOrder = OneOf<Any, command::Move, command::Face, command::Attack, command::Use>;

Action action_of(const Battle& battle, const command::Use& use) {
  if (!use.cell) return aimed_at(battle, use.ability, battle.find(use.target.value_or(use.id)));
  return aimed_at(battle, use.ability, as_cell(*use.cell));
}

Ruling check_order(const Battle& battle, UnitIndex unit, const command::Move& move) {
  return check_move(battle, unit, move.to);
}

Ruling check_order(const Battle& battle, UnitIndex unit, const command::Face& /*face*/) {
  return check_face(battle, unit);
}

Ruling check_order(const Battle& battle, UnitIndex unit, const command::Attack& attack) {
  if (Ruling ruling = check_exists(battle, attack.target)) return ruling;
  return check_attack(battle, unit, battle.find(attack.target));
}

Ruling check_order(const Battle& battle, UnitIndex unit, const command::Use& use) {
  if (battle.squads()) return Objection{Objection::Code::kNoAbilities};
  if (Ruling ruling = use.target ? check_exists(battle, *use.target) : std::nullopt) return ruling;
  if (Ruling ruling = use.cell ? check_on_map(battle, *use.cell) : std::nullopt) return ruling;
  const Ability& ability = battle.catalog->abilities[use.ability];
  if (ability.aim == Aim::kSelf && use.target.value_or(use.id) != use.id) {
    return Objection{.code = Objection::Code::kOnlyOnItself, .ability = use.ability};
  }
  return check_action(battle, unit, action_of(battle, use));
}

void obey(Play& play, UnitIndex unit, const command::Move& order) { move(play, unit, as_cell(order.to)); }
void obey(Play& play, UnitIndex unit, const command::Face& order) { face(play, unit, order.direction); }
void obey(Play& play, UnitIndex unit, const command::Use& order) { act(play, unit, action_of(play.battle, order)); }
void obey(Play& play, UnitIndex unit, const command::Attack& order) {
  act(play, unit, attack_action(play.battle, unit, play.battle.find(order.target)));
}

template <UnitOrder Order>
Refusal check(const Battle& battle, const Order& order) {
  if (const Ruling ruling = check_exists(battle, order.id)) return worded(battle, ruling);
  const std::optional<Battle> opened = once_turn_opens(battle);
  const Battle& found = opened ? *opened : battle;
  return worded(found, check_order(found, found.find(order.id), order));
}

template <UnitOrder Order>
void perform(Play& play, const Order& order) {
  open_turn(play);
  play.note_change();  // a turn played by hand says nothing about what a controller would do
  obey(play, play.battle.find(order.id), order);
}

Refusal check(const Battle& battle, const command::Wait& wait) {
  if (int64_t{battle.tick} + wait.ticks > limits::kTick) return say("a battle lasts at most {0} ticks", limits::kTick);
  return std::nullopt;
}

void perform(Play& play, const command::Wait& wait) {
  Work work;
  play.battle.timed = true;
  for (uint32_t i = 0; i < wait.ticks && !play.battle.over(); ++i) run_tick(play, work, Humans::kPass);
}

void perform(Play& play, const command::Finish& /*finish*/) { play_to_end(play); }

template <OneOf<command::SetRule, command::Control, command::Finish> Always>
Refusal check(const Battle& /*battle*/, const Always& /*command*/) {
  return std::nullopt;
}

template <OneOf<command::ExpectUnit, command::ExpectOutcome> Expectation>
void perform(Play& /*play*/, const Expectation& /*expectation*/) {}

template <typename Kind>
Refusal check_with_map(const Battle& battle, const Kind& command) {
  constexpr bool kNeedsMap =
      !OneOf<Kind, command::SetRule, command::Control, command::CreateMap, command::ExpectOutcome>;
  if (kNeedsMap && !battle.board.exists()) return say("there is no map yet: CREATE_MAP comes first");
  return check(battle, command);
}

}  // namespace

Refusal check(const Battle& battle, const Command& command) {
  return std::visit([&](const auto& kind) { return check_with_map(battle, kind); }, command);
}

Refusal apply(Play& play, const Command& command) {
  return std::visit(
      [&](const auto& kind) {
        Refusal refusal = check_with_map(play.battle, kind);
        if (!refusal) perform(play, kind);
        return refusal;
      },
      command);
}

}  // namespace sandtable
