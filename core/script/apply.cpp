#include "core/script/apply.hpp"

#include "core/ai/autoplay.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/options.hpp"
#include "core/rules/turns.hpp"
#include "core/script/expectations.hpp"
#include "core/script/orders.hpp"
#include "core/script/painting.hpp"

namespace sandtable {
namespace {

constexpr int64_t kWorkOfCommand = 4;
constexpr int64_t kCellsPaintedInAStep = 16;

template <typename Any, typename... Kinds>
concept OneOf = (std::same_as<Any, Kinds> || ...);

template <typename Any>
concept UnitOrder = OneOf<Any, command::Move, command::Face, command::Attack, command::Use>;

template <typename Any>
concept Lengthy = OneOf<Any, command::Wait, command::Finish, command::Turn, command::Scatter>;

template <UnitOrder Order>
Refusal check(const Battle& battle, const Order& order) {
  if (const Ruling ruling = check_exists(battle, order.id)) return worded(battle, ruling);
  const std::optional<Battle> opened = once_turn_opens(battle);
  const Battle& found = opened ? *opened : battle;
  return worded(found, check_order(found, order));
}

template <UnitOrder Order>
void perform(Play& play, const Order& order) {
  open_turn(play);
  play.note_change();  // a turn played by hand says nothing about what a controller would do
  obey(play, order);
}

Refusal check(const Battle& battle, const command::Wait& wait) {
  if (int64_t{battle.tick} + wait.ticks > limits::kTick) return say("a battle lasts at most {0} ticks", limits::kTick);
  return std::nullopt;
}

Refusal check_has_map(const Battle& battle) {
  return battle.board.exists() ? std::nullopt : Refusal(say("there is no map yet: CREATE_MAP comes first"));
}

Refusal check_has_turn(const Battle& battle) {
  if (Refusal refusal = check_has_map(battle)) return refusal;
  if (!battle.turn_based()) return describe(battle, {Objection::Code::kActsByItself});
  if (Refusal refusal = worded(battle, check_not_over(battle))) return refusal;
  return check(battle, command::Wait{1});
}

Refusal check(const Battle& battle, const command::Turn& turn) {
  if (Refusal refusal = check_has_turn(battle)) return refusal;
  Battle copy = battle;
  Play rehearsal(copy);
  Work unlimited;
  auto played = replay(rehearsal, turn, unlimited);
  return played ? std::nullopt : Refusal(std::move(played.error()));
}

template <OneOf<command::SetRule, command::Control, command::SetGoal, command::Finish, command::ExpectOdds> Always>
Refusal check(const Battle& /*battle*/, const Always& /*command*/) {
  return std::nullopt;
}

template <OneOf<command::ExpectUnit, command::ExpectOutcome, command::ExpectOdds> Expectation>
void perform(Play& /*play*/, const Expectation& /*expectation*/) {}

template <typename Kind>
Refusal check_with_map(const Battle& battle, const Kind& command) {
  constexpr bool kNeedsMap =
      !OneOf<Kind, command::SetRule, command::Control, command::SetGoal, command::CreateMap, command::ExpectOutcome>;
  if (kNeedsMap && !battle.board.exists()) return check_has_map(battle);
  return check(battle, command);
}

// A copy of the battle, or a search all over the map.
int64_t work_of_a_survey(const Battle& battle) {
  return (std::ssize(battle.units) / 16) + (int64_t{battle.board.width()} * battle.board.height() / 256);
}

Application::Result result_of(std::expected<bool, Text> finished) {
  if (!finished) return std::unexpected(std::move(finished.error()));
  return *finished ? Application::Status::kDone : Application::Status::kWorking;
}

Application::Result play_out(Play& play, Work& work, Tick pause_at) {
  Battle& battle = play.battle;
  if (Refusal refusal = check_has_map(battle)) return std::unexpected(*std::move(refusal));
  while (mid_tick(battle) || !judge(battle)) {
    if (battle.tick >= pause_at) return Application::Status::kPaused;
    if (work.exhausted()) return Application::Status::kWorking;
    battle.timed = true;
    run_tick(play, work, Humans::kReplaced);
  }
  return Application::Status::kDone;
}

}  // namespace

Refusal check(const Battle& battle, const Command& command) {
  return std::visit([&](const auto& kind) { return check_with_map(battle, kind); }, command);
}

int64_t work_of_checking(const Battle& battle, const Command& command) {
  if (const auto* paint = std::get_if<command::Paint>(&command))
    return kWorkOfCommand + (static_cast<int64_t>(paint->region.area()) / kCellsPaintedInAStep);
  return kWorkOfCommand +
         (is_move(command) || is<command::Scatter, command::Patches>(command) ? work_of_a_survey(battle) : 0);
}

Application::Result Application::advance(Play& play, const Command& command, Work& work, Tick pause_at) {
  if (is<command::Wait>(command)) return wait(play, command, work, pause_at);
  doze_.wake();
  if (is<command::Finish>(command)) return play_out(play, work, pause_at);
  if (is<command::Scatter>(command)) return scatter(play, command, work);
  if (play.battle.tick >= pause_at && is_move(command)) return Status::kPaused;
  if (const auto* recorded = std::get_if<command::Turn>(&command)) return turn(play, *recorded, work);

  const size_t units_before = play.battle.units.size();
  work.spend(work_of_checking(play.battle, command));
  return std::visit(
      [&]<typename Kind>(const Kind& kind) -> Result {
        if constexpr (!Lengthy<Kind>) {
          if (Refusal refusal = check_with_map(play.battle, kind)) return std::unexpected(*std::move(refusal));
          perform(play, kind);
          work.spend(kWorkOfCommand * static_cast<int64_t>(play.battle.units.size() - units_before));
        }
        return Status::kDone;
      },
      command);
}

Application::Result Application::wait(Play& play, const Command& command, Work& work, Tick pause_at) {
  Battle& battle = play.battle;
  if (Refusal refusal = waited_ == 0 ? check(battle, command) : std::nullopt) {
    return std::unexpected(*std::move(refusal));
  }
  for (; waited_ < std::get<command::Wait>(command).ticks && !battle.over(); ++waited_) {
    if (battle.tick >= pause_at) return Status::kPaused;
    if (work.exhausted()) return Status::kWorking;
    battle.timed = true;
    if (!doze_.run_tick(play, work)) return Status::kWorking;
  }
  waited_ = 0;
  return Status::kDone;
}

Application::Result Application::scatter(Play& play, const Command& command, Work& work) {
  const auto& wanted = std::get<command::Scatter>(command);
  if (!scattering_) {
    if (Refusal refusal = check(play.battle, command)) {
      work.spend(work_of_checking(play.battle, command));
      return std::unexpected(*std::move(refusal));
    }
    work.spend(kWorkOfCommand);
    scattering_.emplace(play, wanted, work);
  }
  if (!scattering_->advance(play, wanted, work)) return Status::kWorking;
  scattering_.reset();
  return Status::kDone;
}

Application::Result Application::turn(Play& play, const command::Turn& recorded, Work& work) {
  if (!rehearsal_ && !mid_tick(play.battle)) {
    if (Refusal refusal = check_has_turn(play.battle)) return std::unexpected(*std::move(refusal));
    // Other dice cannot be rehearsed, and play on a battle that a refusal throws away.
    if (play.dice.is_real()) rehearsal_ = play.battle;
    work.spend(work_of_a_survey(play.battle));
  }
  if (rehearsal_) {
    Play unheard(*rehearsal_);
    Result rehearsed = result_of(replay(unheard, recorded, work));
    if (rehearsed != Status::kWorking) rehearsal_.reset();
    if (rehearsed != Status::kDone) return rehearsed;
  }
  play.battle.timed = true;
  return result_of(replay(play, recorded, work));
}

Refusal apply(Play& play, const Command& command) {
  Work unlimited;
  Application::Result result = Application().advance(play, command, unlimited);
  return result ? std::nullopt : Refusal(std::move(result.error()));
}

}  // namespace sandtable
