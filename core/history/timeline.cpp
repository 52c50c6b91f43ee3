#include "core/history/timeline.hpp"

#include <algorithm>

namespace sandtable::history {
namespace {

// Enough for the set-up of 100,000 units. Commands that take longer are left to advance().
constexpr int64_t kInstantWork = 600'000;

}  // namespace

void Timeline::head_for(const Script& script, Goal goal, Moment news_from) {
  aim_at(script, goal, news_from);
  Work work(kInstantWork);
  play_setup(script, work);
}

void Timeline::aim_at(const Script& script, Goal goal, Moment news_from) {
  goal_ = goal;
  reads_ahead_ = true;
  news_from_ = news_from;
  const Cursor* snapshot = start_for(goal);
  const bool shortcut = snapshot != nullptr && snapshot->moment() > now_.moment() && snapshot->moment() <= news_from;
  if (now_.passed(goal) || shortcut) restore(script, snapshot);
  set_out_ = now_.moment().tick;
  look_around(script);
}

bool Timeline::play_setup(const Script& script, Work& work) {
  return play_while(script, work,
                    [](const Cursor& cursor, const Command& next) { return cursor.in_setup() && !is_move(next); });
}

// Where the journal would come out empty, it starts some ticks earlier.
const Cursor* Timeline::start_for(Goal goal) const {
  constexpr Tick kContext = 30;
  constexpr uint32_t kCrowd = 1000;
  const Cursor* nearest = snapshots_.before(goal);
  if (nearest == nullptr || journal_.leads_up_to(nearest->events())) return nearest;
  const Tick target = std::min({goal.tick, goal.moment.tick, known_.tick});
  const Tick context = nearest->battle().living < kCrowd ? kContext : 1;
  const Cursor* earlier = snapshots_.before({.moment = goal.moment, .tick = std::max(target, context + 1) - context});
  return earlier != nullptr ? earlier : nearest;
}

void Timeline::stop(const Script& script) {
  // To go back from the middle of a SCATTER, the whole set-up would have to be played again.
  if (busy_) head_for(script, {.moment = now_.mid_scatter() ? now_.moment().next() : now_.moment()});
  reads_ahead_ = false;
}

void Timeline::restore(const Script& script, const Cursor* snapshot) {
  turned_back_at_ = now_.effort();
  now_ = snapshot != nullptr ? *snapshot : Cursor(script);
  journal_.resume_at(now_.events());
  first_news_ = journal_.end();
}

void Timeline::branch(const Script& script, Moment fork) {
  snapshots_.forget_after(fork);
  chart_.forget_after(fork);
  transcript_.forget_from(fork);
  known_ = std::min(known_, fork);
  scout_.reset();
  halt_.reset();
  surveyed_ = false;
  if (now_.passed({.moment = fork})) restore(script, start_for({.moment = fork}));
  journal_.forget_future();
}

void Timeline::follow(const Transcription& transcription) {
  transcript_ = {};
  scout_.reset();
  now_.relocate(transcription.place_of(now_));
  for (Cursor& snapshot : snapshots_.all()) snapshot.relocate(transcription.place_of(snapshot));
  const std::optional<Moment>& fork = transcription.change().fork;
  for (uint64_t number = journal_.end(); number > journal_.first() && journal_[number - 1].moment >= fork; --number) {
    journal_.set_line(number - 1, transcription.line_of(journal_[number - 1]));
  }
}

void Timeline::advance(const Script& script, Work& work) {
  while (busy_ && !work.exhausted()) play_now(script, work);
  while (scouting() && !work.exhausted()) {
    if (!scout_ || scout_->moment() < now_.moment()) {
      const Cursor* latest = snapshots_.before({});
      scout_ = latest != nullptr && latest->moment() > now_.moment() ? *latest : now_;
    }
    if (!at_end(script, *scout_)) play(script, *scout_, work, nullptr);
    note_end(script, *scout_);
  }
  if (surveyed_) scout_.reset();
}

void Timeline::play_instants(const Script& script) {
  Work work(kInstantWork);
  play_while(script, work, [](const Cursor&, const Command& next) { return !takes_time(next); });
}

void Timeline::arrive(const Script& script) {
  Work unlimited;
  play_while(script, unlimited, [](const Cursor&, const Command&) { return true; });
}

// False if the work ran out.
bool Timeline::play_while(const Script& script, Work& work, bool (*wanted)(const Cursor&, const Command&)) {
  while (busy_ && wanted(now_, script.statements[now_.upcoming(script)].command)) {
    if (work.exhausted()) return false;
    play_now(script, work);
  }
  return true;
}

void Timeline::play_now(const Script& script, Work& work) {
  const bool news = now_.moment() >= news_from_;
  play(script, now_, work, &journal_);
  if (!news) first_news_ = journal_.end();
  look_around(script);
}

void Timeline::play(const Script& script, Cursor& cursor, Work& work, Journal* journal) {
  const size_t index = cursor.upcoming(script);
  const Place place{index, cursor.ticks_in(script)};
  const Moment start = cursor.moment();
  const bool moves = is_move(script.statements[index].command);
  if (!cursor.mid_beat() && moves && start >= known_ && cursor.tick() == start.tick && chart_.keeps(start.tick))
    chart_.add(start.tick, start, cursor.battle(), cursor.tally());
  if (!cursor.mid_beat() && (moves || cursor.effort() < turned_back_at_)) snapshots_.offer(cursor, turned_back_at_);
  const Cursor::Beat beat = cursor.play(script, work, journal);
  if (beat == Cursor::Beat::kUnfinished) return;

  const std::vector<Diagnostic> met = cursor.take_diagnostics();
  if (beat == Cursor::Beat::kRefused) {
    halt_ = met.back();
    halted_statement_ = index;
    notices_.push_back(met.back());
  } else if (cursor.moment() > known_) {
    known_ = cursor.moment();
    transcript_.add(start, place, cursor.battle(), cursor.take_deeds());
    if (notices_.size() < limits::kDiagnostics) notices_.insert(notices_.end(), met.begin(), met.end());
  }
}

void Timeline::look_around(const Script& script) {
  busy_ = !at_end(script) && !now_.reached(script, goal_);
  note_end(script, now_);
}

void Timeline::note_end(const Script& script, const Cursor& cursor) {
  if (surveyed_ || !at_end(script, cursor)) return;
  surveyed_ = true;
  chart_.add(cursor.tick(), cursor.moment(), cursor.battle(), cursor.tally());
}

bool Timeline::at_end(const Script& script, const Cursor& cursor) const {
  return cursor.upcoming(script) >= (halt_ ? halted_statement_ : script.statements.size());
}

uint64_t Timeline::take_news() { return std::max(std::exchange(first_news_, journal_.end()), journal_.first()); }

std::optional<Tick> Timeline::destination(const Script& script) const {
  const Tick wanted = std::min(goal_.tick, goal_.moment.tick);
  if (surveyed_) return std::min(wanted, known_.tick);
  uint64_t last = now_.moment().tick - now_.ticks_in(script);
  for (size_t index = now_.upcoming(script); index < script.statements.size() && last < wanted; ++index) {
    const Command& next = script.statements[index].command;
    last += ticks_of(next).value_or(0);
    // One that follows a WAIT or a TURN is how play is recorded, and takes no time.
    const bool closing = index > now_.upcoming(script) && ticks_of(script.statements[index - 1].command);
    if (std::holds_alternative<command::Finish>(next) && !closing) last = wanted;
  }
  if (last >= Playback::kNever) return std::nullopt;
  return std::min(wanted, static_cast<Tick>(last));
}

std::optional<float> Timeline::progress(const Script& script) const {
  const std::optional<Tick> last = busy_ ? destination(script) : std::nullopt;
  if (!last) return std::nullopt;
  return *last > set_out_ ? static_cast<float>(now_.moment().tick - set_out_) / static_cast<float>(*last - set_out_)
                          : 0;
}

}  // namespace sandtable::history
