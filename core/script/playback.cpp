#include "core/script/playback.hpp"

#include "core/rules/clock.hpp"
#include "core/rules/ground.hpp"
#include "core/text/name.hpp"

namespace sandtable {
namespace {

using Severity = Diagnostic::Severity;

constexpr size_t kMostWarnings = 1000;
constexpr size_t kTeamsWorthNaming = 5;

struct Arrival {
  UnitId id;
  Point at;
};

std::optional<Arrival> arrival_of(const Command& command) {
  if (const auto* spawn = std::get_if<command::Spawn>(&command)) return Arrival{spawn->id, spawn->at};
  if (const auto* spawn = std::get_if<command::ClassicSpawn>(&command)) return Arrival{spawn->id, spawn->at};
  return std::nullopt;
}

// A large file places its units all over the map.
void warm_up_for(const Battle& battle, const Statement& later) {
  const std::optional<Arrival> arrival = arrival_of(later.command);
  if (arrival && battle.board.contains(arrival->at)) battle.board.warm_cell(as_cell(arrival->at));
}

std::optional<UnitId> subject_of(const Command& command) {
  return std::visit(
      [](const auto& kind) -> std::optional<UnitId> {
        if constexpr (requires { kind.id; }) return kind.id;
        return std::nullopt;
      },
      command);
}

// Whether the refusal comes of how the battle went rather than of how the file was written.
bool is_accident(const Battle& battle, const Command& command) {
  if (const auto* march = std::get_if<command::March>(&command)) {
    const UnitIndex unit = battle.find(march->id);
    if (unit == kNobody || !battle.units[unit].alive()) return unit != kNobody && battle.timed;
    // The ground may come of the seed.
    const bool on_map = battle.board.contains(march->to) || battle.rules.on(Rule::kMarchOutside);
    return on_map && check_way(battle, unit, battle.board.nearest_cell(march->to));
  }
  if (!battle.timed) return false;
  const std::optional<Arrival> arrival = arrival_of(command);
  return arrival && battle.find(arrival->id) == kNobody && battle.board.contains(arrival->at) &&
         battle.board.taken(as_cell(arrival->at));
}

// The earlier line that made the map or the id that this one repeats; 0 if it repeats neither.
uint32_t first_use(const Script& script, const Battle& battle, const Statement& refused) {
  const std::optional<Arrival> arrival = arrival_of(refused.command);
  if (!is<command::CreateMap>(refused.command) && (!arrival || battle.find(arrival->id) == kNobody)) return 0;
  for (const Statement& earlier : script.statements) {
    if (&earlier == &refused) break;
    const std::optional<Arrival> other = arrival_of(earlier.command);
    const bool same = arrival ? other && other->id == arrival->id : is<command::CreateMap>(earlier.command);
    if (same && !earlier.expect_refusal) return earlier.line;
  }
  return 0;
}

Text fizzle_warning(Fizzle why) {
  if (why == Fizzle::kTriggerDepth) return say("triggers went {0} deep, and the rest fizzled", limits::kTriggerDepth);
  if (why == Fizzle::kNoWay) return say("a unit cannot reach the goal of its march, and has given it up");
  if (why == Fizzle::kTriggerCount) {
    return say("one action set off {0} triggers, and the rest fizzled", limits::kTriggersPerAction);
  }
  return say("the battle reached its limit of units or ids, and a summoning fizzled");
}

Text human_teams(const Battle& battle) {
  std::vector<Text> names;
  for (TeamIndex team = 0; battle.turn_based() && team < battle.teams.size(); ++team) {
    const bool human = battle.teams.controller(team) == Controller::kHuman && battle.teams.living(team) != 0;
    if (human && names.size() <= kTeamsWorthNaming) {
      names.push_back(names.size() < kTeamsWorthNaming ? named(battle.teams.name(team)) : Text::verbatim("…"));
    }
  }
  return Text::joined(std::move(names), ", ");
}

Playback::Status status_of(Application::Status status) {
  if (status == Application::Status::kWorking) return Playback::Status::kWorking;
  return status == Application::Status::kPaused ? Playback::Status::kPaused : Playback::Status::kDone;
}

}  // namespace

Play Playback::play_with(EventSink* sink) {
  Play play(battle_, sink);
  if (fall_ != nullptr) play.dice = Dice::loaded(*fall_);
  play.ability_uses = ability_uses_;
  play.deeds = notes_deeds_ ? &deeds_ : nullptr;
  return play;
}

Playback::Status Playback::advance(const Script& script, EventSink* sink, Work& work, Tick pause_at, size_t until) {
  Play play = play_with(sink);
  for (; next_ < std::min(until, script.statements.size()); ++next_) {
    const Statement& statement = script.statements[next_];
    if (work.exhausted()) return Status::kWorking;
    if (next_ + kWarmedAtOnce < script.statements.size())
      warm_up_for(battle_, script.statements[next_ + kWarmedAtOnce]);
    if (statement.expect_refusal) {
      work.spend(work_of_checking(battle_, statement.command));
      if (check(battle_, statement.command)) continue;
      report(Severity::kFailedExpectation, statement.line, statement.column, say("the rules allow this command"));
    } else if (Application::Result result = carry(statement, play, work, pause_at)) {
      if (*result != Application::Status::kDone) return status_of(*result);
    } else if (!survives(script, statement, std::move(result.error()))) {
      ++next_;
      return Status::kRefused;
    }
  }
  return Status::kDone;
}

Playback::Status Playback::finish(EventSink* sink, Work& work, Tick pause_at) {
  Play play = play_with(sink);
  return status_of(carry({command::Finish{}}, play, work, pause_at).value_or(Application::Status::kDone));
}

Application::Result Playback::carry(const Statement& statement, Play& play, Work& work, Tick pause_at) {
  const bool finishing = is<command::Finish>(statement.command);
  const Tick first = battle_.now();
  std::optional<Text> stood_in_for;
  if (finishing && !stand_in_announced_) stood_in_for = human_teams(battle_);

  Application::Result result = application_.advance(play, statement.command, work, pause_at);

  if (stood_in_for && (battle_.tick >= first || mid_tick(battle_))) {
    stand_in_announced_ = true;
    if (!stood_in_for->empty()) {
      report(Severity::kNote, statement.line, 1,
             say("the computer (greedy) plays {0} from tick {1}, since nobody gave it orders", *std::move(stood_in_for),
                 first));
    }
  }
  if (finishing && result == Application::Status::kDone) stand_in_announced_ = false;
  if (play.fizzle && !std::exchange(fizzle_announced_, true)) {
    report(Severity::kWarning, statement.line, 1, fizzle_warning(*play.fizzle));
  }
  return result;
}

// Reports the refusal, and tells whether play goes on.
bool Playback::survives(const Script& script, const Statement& statement, Text refusal) {
  const auto tell = [&](Severity severity, Text message) {
    report(severity, statement.line, statement.column, std::move(message));
  };
  if (is_expectation(statement)) {
    tell(Severity::kFailedExpectation, std::move(refusal));
    return true;
  }
  if (is_accident(battle_, statement.command)) {
    tell(Severity::kWarning, say("{0}, so this line is skipped", refusal));
    return true;
  }
  const uint32_t first = first_use(script, battle_, statement);
  tell(Severity::kError, first == 0 ? std::move(refusal) : say("{0}: see line {1}", refusal, first));
  return false;
}

bool Playback::run(const Script& script, EventSink* sink, Tick ticks) {
  Work work;
  if (advance(script, sink, work) == Status::kRefused) {
    ErrorSearch(script, *this).advance(work);
    return false;
  }
  battle_.settle_bearings();  // once, for all the copies that may be made of it
  if (ticks != 0) finish(sink, work, battle_.tick + std::min(ticks, kNever - battle_.tick));
  return true;
}

void Playback::report(Severity severity, uint32_t line, uint32_t column, Text message) {
  if (diagnostics_.size() >= kMostWarnings && severity != Severity::kError) {
    const bool already_said = diagnostics_.size() > kMostWarnings;
    if (severity != Severity::kFailedExpectation || already_said) return;
    message = say("too many errors; the rest are not shown");
  }
  diagnostics_.push_back({severity, line, column, 0, std::move(message)});
}

ErrorSearch::ErrorSearch(const Script& script, Playback& refused) : script_(&script), playback_(&refused) {
  note_failure();
}

void ErrorSearch::note_failure() {
  const Command& failed = script_->statements[playback_->next() - 1].command;
  if (const std::optional<Arrival> arrival = arrival_of(failed)) never_made_.insert(arrival->id);
  hopeless_ = ++errors_ == limits::kDiagnostics || is_move(failed) || is<command::Scatter>(failed) ||
              !playback_->battle().board.exists();
}

bool ErrorSearch::advance(Work& work) {
  while (!hopeless_ && playback_->next() < script_->statements.size()) {
    if (work.exhausted()) return false;
    const size_t index = playback_->next();
    const Statement& statement = script_->statements[index];
    if (is_move(statement.command) && !statement.expect_refusal) break;
    const std::optional<UnitId> subject = subject_of(statement.command);
    if (is_expectation(statement) || (subject && never_made_.contains(*subject))) {
      playback_->resume_at(index + 1, 0);
    } else if (playback_->advance(*script_, nullptr, work, Playback::kNever, index + 1) == Playback::Status::kRefused) {
      note_failure();
    }
  }
  return true;
}

}  // namespace sandtable
