#pragma once

#include "core/history/journal.hpp"
#include "core/history/tally.hpp"
#include "core/script/playback.hpp"

namespace sandtable::history {

// Where to stop: at a moment, or after a tick and before the next one's moves. By default, nowhere.
struct Goal {
  Moment moment = Moment::last();
  Tick tick = Playback::kNever;
};

// A statement, and how many of its ticks are done.
struct Place {
  size_t statement = 0;
  uint32_t ticks = 0;
};

// A place in a script, with the battle there. It goes a beat at a time: one command, or one tick of a WAIT or FINISH.
// The script may change between beats, as long as it agrees with what has been played.
class Cursor {
 public:
  enum class Beat : uint8_t { kUnfinished, kPlayed, kRefused };

  explicit Cursor(const Script& script);

  // Some statement must be upcoming. Its events go to `journal` and `sink`, where there are any.
  Beat play(const Script& script, Work& work, Journal* journal, EventSink* sink = nullptr);
  std::vector<Diagnostic> take_diagnostics() { return playback_.take_diagnostics(); }
  // What the controllers did in the last beat; nothing in format 1, which works their moves out again.
  Deeds take_deeds() { return playback_.take_deeds(); }
  // For a script in which the same moment has another place.
  [[nodiscard]] Place place() const { return {statement_, ticks_}; }
  void relocate(Place place) { std::tie(statement_, ticks_) = std::pair(place.statement, place.ticks); }

  [[nodiscard]] const Battle& battle() const { return playback_.battle(); }
  [[nodiscard]] const Tally& tally() const { return tally_; }
  // In the middle of a beat, these tell of its start.
  [[nodiscard]] Moment moment() const { return moment_; }
  [[nodiscard]] Tick tick() const { return moment_.tick + (played_by_hand_ ? 1 : 0); }
  [[nodiscard]] size_t upcoming(const Script& script) const;
  // How many ticks of the upcoming statement are done.
  [[nodiscard]] uint32_t ticks_in(const Script& script) const { return upcoming(script) == statement_ ? ticks_ : 0; }

  [[nodiscard]] bool mid_beat() const { return mid_beat_; }
  [[nodiscard]] bool mid_scatter() const { return playback_.mid_scatter(); }
  [[nodiscard]] bool in_setup() const { return in_setup_; }
  [[nodiscard]] uint64_t events() const { return events_; }
  // The work that it took to get here.
  [[nodiscard]] int64_t effort() const { return effort_; }

  [[nodiscard]] bool reached(const Script& script, Goal goal) const;
  [[nodiscard]] bool passed(Goal goal) const;

 private:
  class Listener;

  void close_beat(const Statement& statement, bool completed);

  Playback playback_;
  Tally tally_;
  Moment moment_;
  size_t statement_ = 0;  // stays on a WAIT that has run out, since it may yet grow, and on a TURN
  uint32_t ticks_ = 0;
  uint64_t events_ = 0;
  int64_t effort_ = 0;
  bool mid_beat_ = false;
  bool in_setup_ = true;
  bool played_by_hand_ = false;  // in the tick under way
};

}  // namespace sandtable::history
