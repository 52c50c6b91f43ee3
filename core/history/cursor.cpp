#include "core/history/cursor.hpp"

#include "core/rules/ending.hpp"

namespace sandtable::history {

// It always asks for factors, so that every cursor numbers the events alike.
class Cursor::Listener final : public EventSink {
 public:
  Listener(Cursor& cursor, uint32_t line, Journal* journal, EventSink* next)
      : EventSink(true), cursor_(&cursor), line_(line), journal_(journal), next_(next) {}

  void on_event(const Battle& battle, const Event& event) override {
    ++cursor_->events_;
    cursor_->tally_.count(battle, event);
    if (journal_ != nullptr) journal_->add({record_of(battle, event), line_, cursor_->moment_});
    if (next_ != nullptr && event.kind != EventKind::kFactor) next_->on_event(battle, event);
  }

 private:
  Cursor* cursor_;
  uint32_t line_;
  Journal* journal_;
  EventSink* next_;
};

Cursor::Cursor(const Script& script) : playback_(script) { playback_.note_deeds(); }

Cursor::Beat Cursor::play(const Script& script, Work& work, Journal* journal, EventSink* sink) {
  const size_t index = upcoming(script);
  const uint32_t ticks = ticks_in(script);
  const Statement& statement = script.statements[index];
  Listener listener(*this, statement.line, journal, sink);
  const int64_t work_before = work.left();

  if (!mid_beat_) playback_.take_deeds();
  playback_.resume_at(index, ticks);
  const Playback::Status status = playback_.advance(script, &listener, work, moment_.tick + 1, index + 1);
  work.spend(1);
  effort_ += work_before - work.left();
  if (status == Playback::Status::kRefused) return Beat::kRefused;

  statement_ = index;
  ticks_ = ticks;
  const bool completed = playback_.next() > index;
  mid_beat_ = !completed && status == Playback::Status::kWorking;
  if (mid_beat_) return Beat::kUnfinished;
  close_beat(statement, completed);
  return Beat::kPlayed;
}

void Cursor::close_beat(const Statement& statement, bool completed) {
  const bool ticked = battle().tick != moment_.tick;
  const bool moved = is_move(statement.command) && !statement.expect_refusal;
  moment_.tick = battle().tick;
  in_setup_ = in_setup_ && !is_move(statement.command);
  played_by_hand_ = !ticked && (played_by_hand_ || (moved && !takes_time(statement.command)));
  if (!completed || (ticked && ticks_of(statement.command))) {
    ++ticks_;
  } else {
    ++statement_;
    ++moment_.commands;
    ticks_ = 0;
  }
}

size_t Cursor::upcoming(const Script& script) const {
  if (ticks_ == 0 || mid_beat_) return statement_;
  const std::optional<uint32_t> length = ticks_of(script.statements[statement_].command);
  return length && (ticks_ >= *length || battle().over()) ? statement_ + 1 : statement_;
}

bool Cursor::reached(const Script& script, Goal goal) const {
  if (mid_beat_) return false;
  const size_t index = upcoming(script);
  if (moment_ >= goal.moment || index == script.statements.size()) return true;
  const Command& next = script.statements[index].command;
  if (moment_.tick < goal.tick || !is_move(next) || battle().over()) return false;
  // A FINISH that only passes the verdict belongs to the tick before it.
  return !std::holds_alternative<command::Finish>(next) || in_setup_ || verdict(battle()) == Outcome::kUnfinished;
}

bool Cursor::passed(Goal goal) const {
  if (mid_beat_ && moment_ >= goal.moment) return true;
  if (mid_beat_ && !mid_scatter()) return moment_.tick >= goal.tick;
  return moment_ > goal.moment || tick() > goal.tick || (goal.tick == 1 && !in_setup_);
}

}  // namespace sandtable::history
