#include "core/odds/course.hpp"

#include "core/ai/autoplay.hpp"
#include "core/ai/strategist.hpp"
#include "core/rules/ending.hpp"
#include "core/rules/turns.hpp"
#include "core/script/expectations.hpp"
#include "core/script/orders.hpp"

namespace sandtable::odds {
namespace {

void plan_once(Play& play, UnitIndex unit, Controller who, Work& work) {
  if (who == Controller::kStrategist) {
    strategist_step(play, unit, work);  // a step that may roll is one that it has planned before
    return;
  }
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast): only play_step() names this commander
  std::optional<Rerun::Planning>& planning = static_cast<Rerun&>(play).planning;
  if (planning) {
    play.battle.atlas = planning->atlas;
  } else {
    const Plan plan = plan_turn(play.battle, unit, who, work);
    planning = {plan, play.battle.atlas};
  }
  carry_out(play, unit, planning->plan);
}

// Where other rolls leave a recorded order impossible, the team's controller plays the rest of the turn.
Refusal replay_or_improvise(Play& play, const command::Turn& turn, Work& work) {
  play.battle.timed = true;
  auto replayed = replay(play, turn, work);
  if (replayed) return std::nullopt;
  play.battle.turn.cursor = play.battle.turn.length = 0;
  if (!play.battle.over()) run_tick(play, work, Humans::kReplaced);
  return std::move(replayed.error());
}

// apply() would rehearse a turn's opening, or a whole TURN, with the battle's own dice and not with these.
Refusal carry_out_line(Play& play, const Command& command, Work& work) {
  const Battle& battle = play.battle;
  const auto* turn = std::get_if<command::Turn>(&command);
  if (turn != nullptr && battle.board.exists() && battle.turn_based() && !battle.over()) {
    return replay_or_improvise(play, *turn, work);
  }
  if (is_move(command) && upkeep_pending(battle)) open_turn(play);
  Application::Result result = Application().advance(play, command, work);
  work.spend(std::exchange(play.extra_work, 0));
  return result ? std::nullopt : Refusal(std::move(result.error()));
}

}  // namespace

bool Course::holds(const Battle& battle, const command::ExpectOdds& claim) {
  return std::visit([&](const auto& expected) { return !check(battle, expected); }, claim.claim->subject);
}

bool Course::runs_clock(Place place) const {
  if (place.statement >= statements_.size()) return true;
  const Statement& statement = statements_[place.statement];
  return !statement.expect_refusal && is<command::Wait, command::Finish>(statement.command);
}

int32_t Course::tick_limit(const Battle& battle, Place from) const {
  int32_t limit = battle.rules[Rule::kTickLimit];
  for (const Statement& statement : statements_.subspan(from.statement)) {
    const auto* rule = std::get_if<command::SetRule>(&statement.command);
    if (rule != nullptr && rule->rule == Rule::kTickLimit) limit = std::min(limit, rule->value);
  }
  return limit;
}

Refusal Course::play_line(Play& play, Place& place, Work& work) const {
  Refusal refusal;
  for (const size_t line = place.statement; place.statement == line;) refusal = step(play, place, work, run_tick);
  return refusal;
}

Refusal Course::play_step(Rerun& play, Place& place, Work& work) const {
  if (upkeep_pending(play.battle)) play.planning.reset();  // it may roll before anybody plans
  return step(play, place, work,
              [](Play& rerun, Work& left, Humans humans) { return run_tick(rerun, left, humans, plan_once); });
}

Refusal Course::step(Play& play, Place& place, Work& work, Clock clock) const {
  if (runs_clock(place)) {
    pass_time(play, place, work, clock);
    return std::nullopt;
  }
  const auto at_expectation = [&] {
    return place.statement < statements_.size() && is_expectation(statements_[place.statement]);
  };
  if (at_expectation()) {
    while (at_expectation()) ++place.statement;
    return std::nullopt;
  }
  constexpr int64_t kAmple = std::numeric_limits<int64_t>::max();
  Work whole(kAmple);
  Refusal refusal = carry_out_line(play, statements_[place.statement++].command, whole);
  work.spend(kAmple - whole.left());
  return refusal;
}

void Course::pass_time(Play& play, Place& place, Work& work, Clock clock) const {
  Battle& battle = play.battle;
  const bool last = place.statement == statements_.size();
  const auto* wait = last ? nullptr : std::get_if<command::Wait>(&statements_[place.statement].command);
  const Tick most = wait != nullptr ? wait->ticks : last ? ticks_ : Playback::kNever;
  const auto done = [&] {
    return most == 0 ||
           (!mid_tick(battle) && ((wait != nullptr ? battle.over() : judge(battle)) || place.waited == most));
  };
  if (!done()) {
    battle.timed = true;
    const bool finished = clock(play, work, wait != nullptr ? Humans::kPass : Humans::kReplaced);
    if (finished && most != Playback::kNever) ++place.waited;
    if (!finished || !done()) return;
  }
  place = {place.statement + 1};
}

}  // namespace sandtable::odds
