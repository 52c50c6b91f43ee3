#pragma once

#include <set>

#include "core/rules/deeds.hpp"
#include "core/script/apply.hpp"
#include "core/script/script.hpp"

namespace sandtable {

// A script being played. It is a value, so a copy is a snapshot, and it stops wherever its work runs out, even inside a
// tick or a SCATTER. It holds no reference to the script, which may grow between calls.
class Playback {
 public:
  static constexpr Tick kNever = Application::kNever;

  enum class Status : uint8_t {
    kWorking,  // the work ran out: call again
    kPaused,   // another tick would pass `pause_at`
    kDone,     //
    kRefused,  // the statement before next() was refused; calling again goes on after it
  };

  Playback() = default;
  explicit Playback(const Script& script) : battle_(script.start()) {}

  // Runs the statements, or those before `until`.
  Status advance(const Script& script, EventSink* sink, Work& work, Tick pause_at = kNever, size_t until = SIZE_MAX);
  // Plays on after the last statement, as FINISH does, until the battle ends or tick `pause_at` has.
  Status finish(EventSink* sink, Work& work, Tick pause_at = kNever);

  // What `sandtable run` does: the whole script, then at most `ticks` more. After a refusal it checks the rest of the
  // set-up, so that a file's errors come together, and returns false.
  bool run(const Script& script, EventSink* sink, Tick ticks = kNever);

  // From now on it adds each use of an ability to these counters, as Play::ability_uses does.
  void count_abilities(uint64_t* uses) { ability_uses_ = uses; }
  // From now on the dice fall this way.
  void load_dice(Fall* fall) { fall_ = fall; }
  // From now on it notes what the controllers do.
  void note_deeds() { notes_deeds_ = true; }
  Deeds take_deeds() { return std::exchange(deeds_, {}); }

  [[nodiscard]] const Battle& battle() const { return battle_; }
  [[nodiscard]] Battle& battle() { return battle_; }
  // The statement that is under way or comes next.
  [[nodiscard]] size_t next() const { return next_; }
  [[nodiscard]] bool mid_scatter() const { return application_.mid_scatter(); }
  // Refusals, failed expectations and warnings so far.
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  std::vector<Diagnostic> take_diagnostics() { return std::exchange(diagnostics_, {}); }

  // For a script whose later lines have changed, or whose last WAIT has grown.
  void resume_at(size_t next, uint32_t waited) {
    next_ = next;
    application_.resume_after(waited);
  }

 private:
  Play play_with(EventSink* sink);
  Application::Result carry(const Statement& statement, Play& play, Work& work, Tick pause_at);
  bool survives(const Script& script, const Statement& statement, Text refusal);
  void report(Diagnostic::Severity severity, uint32_t line, uint32_t column, Text message);

  Battle battle_;
  uint64_t* ability_uses_ = nullptr;
  Fall* fall_ = nullptr;
  size_t next_ = 0;
  Application application_;
  Deeds deeds_;
  bool notes_deeds_ = false;
  bool stand_in_announced_ = false;
  bool fizzle_announced_ = false;
  std::vector<Diagnostic> diagnostics_;
};

// Takes a playback that has just been refused through the rest of its set-up, so that a file's errors come together.
class ErrorSearch {
 public:
  ErrorSearch(const Script& script, Playback& refused);

  // Tells whether the search is over. What it finds goes to the playback's diagnostics.
  bool advance(Work& work);

 private:
  void note_failure();

  const Script* script_;
  Playback* playback_;
  std::set<UnitId> never_made_;  // whatever is said of these would only repeat the error
  int errors_ = 0;
  bool hopeless_ = false;
};

}  // namespace sandtable
