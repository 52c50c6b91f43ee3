#pragma once

#include <optional>
#include <vector>

#include "core/history/chart.hpp"
#include "core/history/snapshots.hpp"
#include "core/history/transcript.hpp"

namespace sandtable::history {

// Travel through one script: the moment shown, the way to any other, and what is known of the whole.
class Timeline {
 public:
  explicit Timeline(const Script& script) : now_(script) {}

  // Sets out, and plays nothing yet. Whatever happens from `news_from` on is news.
  void aim_at(const Script& script, Goal goal, Moment news_from = Moment::last());
  // The same, but it plays the set-up at once unless that is huge.
  void head_for(const Script& script, Goal goal, Moment news_from = Moment::last());
  // The script has changed, but agrees with the old one as far as `fork`. Call head_for() next.
  void branch(const Script& script, Moment fork);

  // The transcript has been written into the script, of which nothing after the moment shown has been played.
  void follow(const Transcription& transcription);

  // At the last whole beat. It reads no further ahead until it next sets out.
  void stop(const Script& script);

  void advance(const Script& script, Work& work);
  // Goes on until the first move, and tells whether the work was enough.
  bool play_setup(const Script& script, Work& work);
  // Goes on until a tick is due.
  void play_instants(const Script& script);
  void arrive(const Script& script);

  [[nodiscard]] bool busy() const { return busy_; }
  [[nodiscard]] bool scouting() const { return reads_ahead_ && !surveyed_; }
  [[nodiscard]] std::optional<float> progress(const Script& script) const;
  [[nodiscard]] bool at_end(const Script& script) const { return at_end(script, now_); }

  [[nodiscard]] const Cursor& now() const { return now_; }
  [[nodiscard]] Goal goal() const { return goal_; }
  [[nodiscard]] const Journal& journal() const { return journal_; }
  [[nodiscard]] const Transcript& transcript() const { return transcript_; }
  [[nodiscard]] const Chart& chart() const { return chart_; }
  [[nodiscard]] const std::optional<Diagnostic>& halt() const { return halt_; }
  // Each is met once, however often its line is replayed.
  [[nodiscard]] std::vector<Diagnostic>& notices() { return notices_; }
  uint64_t take_news();

 private:
  [[nodiscard]] bool at_end(const Script& script, const Cursor& cursor) const;
  [[nodiscard]] const Cursor* start_for(Goal goal) const;
  [[nodiscard]] std::optional<Tick> destination(const Script& script) const;
  void restore(const Script& script, const Cursor* snapshot);
  bool play_while(const Script& script, Work& work, bool (*wanted)(const Cursor&, const Command&));
  void play_now(const Script& script, Work& work);
  void play(const Script& script, Cursor& cursor, Work& work, Journal* journal);
  void look_around(const Script& script);
  void note_end(const Script& script, const Cursor& cursor);

  Cursor now_;
  std::optional<Cursor> scout_;  // reads ahead while the past is shown
  Snapshots snapshots_;
  Journal journal_;
  Transcript transcript_;
  Chart chart_;
  Goal goal_;
  Tick set_out_ = 1;
  int64_t turned_back_at_ = 0;  // the effort of the moment that was last left for a snapshot
  Moment known_;                // the furthest that any cursor has come
  Moment news_from_ = Moment::last();
  uint64_t first_news_ = 0;
  std::optional<Diagnostic> halt_;
  size_t halted_statement_ = 0;
  std::vector<Diagnostic> notices_;
  bool busy_ = false;
  bool surveyed_ = false;
  bool reads_ahead_ = true;
};

}  // namespace sandtable::history
