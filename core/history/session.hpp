#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/history/chart.hpp"
#include "core/history/journal.hpp"
#include "core/rules/play.hpp"
#include "core/script/script.hpp"

namespace sandtable {

class Loading;
namespace history {
class Recorder;
}

// What a change came to. When it is not ok(), nothing has changed. Lines count within the text that was given.
struct Reply {
  std::vector<Diagnostic> diagnostics;

  [[nodiscard]] bool ok() const;
};

// A scenario being played, edited and travelled through. Its text is the single truth: run afresh, it gives the battle
// as it stands at the end. No call plays a tick but advance() and settle().
class Session {
 public:
  // A skirmish with no map yet.
  explicit Session(Overrides overrides = {});
  Session(Session&&) noexcept;
  Session& operator=(Session&&) noexcept;
  ~Session();

  // Changes. Texts are UTF-8 with "\n" between lines, as decode() gives them.

  // Opens another battle, with nothing to undo, and heads for its last line; seek() may follow at once.
  // A malformed text or a refused set-up is an error. A refused move is not: see halt().
  Reply load(std::string_view text);
  // The same for a text that has been got ready a little at a time. It uses the loading up.
  Reply load(Loading& loading);
  // For a session that takes another's place: its revisions go on from the other's.
  void succeed(const Session& other);
  // As load(), for an edit of this battle, which can be undone. It heads for the tick that was shown.
  Reply rewrite(std::string_view text);
  // One line or many, all or nothing, at the moment shown: in the past, the later moves are dropped. A line that is
  // refused after a WAIT or FINISH among them takes them all back later, through take_notices(). A whole scenario
  // replaces the text. While busy() with anything but a step(), it is refused.
  Reply exec(std::string_view lines);
  // Adds definitions and commands of the set-up, each as a change of its own, for the cost of one exec(). No line may
  // need a later one. It does nothing, and returns false, after the first move or if there would be anything to tell.
  // The commands are left for play_command(), which makes news of one at a time.
  bool append_each(std::string_view lines);
  void play_command();
  // One more tick: in the past a recorded one, else a new one. False if it is busy(), or the battle is over or halted.
  bool step();
  // A new tick even in the past or at a halt, where it drops the later moves.
  bool end_turn();

  [[nodiscard]] bool can_undo() const;
  [[nodiscard]] bool can_redo() const;
  bool undo();
  bool redo();

  // Time travel, which leaves the text alone.

  // To the end of a tick, before the moves of the next. Tick 1 is the set-up.
  void seek(Tick tick);
  // To just after the command or the tick that an event belongs to.
  void seek(const Entry& entry);
  // To the moment() of this same text that a link names: with no count of commands, the end of the tick.
  void seek(Tick tick, std::optional<uint32_t> commands);
  void seek_end();

  // Long work.

  // Call it for as long as has_work().
  void advance(Work& work);
  // Does all of it now.
  void settle();
  // Stops at the last whole tick, after a little more work, and stops reading ahead.
  // A WAIT or FINISH just given is cut to what was played.
  void cancel();
  // The battle is on its way somewhere, and may be in the middle of a tick.
  [[nodiscard]] bool busy() const;
  // Busy, or reading ahead through the later moves for chart(), last_tick() and halt().
  [[nodiscard]] bool has_work() const;
  // From 0 to 1 while busy; nothing under FINISH, whose length nobody knows.
  [[nodiscard]] std::optional<float> progress() const;
  // Warnings, failed expectations and refusals met since the last call.
  std::vector<Diagnostic> take_notices();

  // The moment shown.

  [[nodiscard]] const Battle& battle() const;
  [[nodiscard]] const Tally& tally() const;
  [[nodiscard]] const Journal& journal() const;
  // The journal's number from which entries are news since the last call, to be animated or printed. What a load, an
  // edit, an undo or a seek replays is no news.
  uint64_t take_news();
  // Its place on the chart: the last finished tick, or the next one once a unit has been played by hand in it.
  [[nodiscard]] Tick tick() const;
  // There are later moves that can be played.
  [[nodiscard]] bool in_past() const;
  [[nodiscard]] bool waits_for_human() const;
  // These grow whenever the battle shown changes, and whenever the text does.
  [[nodiscard]] uint64_t battle_revision() const;
  [[nodiscard]] uint64_t text_revision() const;

  // The whole scenario.

  [[nodiscard]] const std::string& text() const;
  // From 1, without its "\n".
  [[nodiscard]] std::string_view line(uint32_t number) const;
  [[nodiscard]] const Script& script() const;
  [[nodiscard]] const Chart& chart() const;
  [[nodiscard]] Tick last_tick() const;
  // The first move that the rules now refuse. Play stops before it, and the text keeps it and the rest.
  [[nodiscard]] const std::optional<Diagnostic>& halt() const;
  // For a file or a link, once there is no work left. It runs afresh as this battle: the commands from a halt on are
  // comments. It also has the computer's moves that text() lacks since a load or a rewrite, which change no line.
  [[nodiscard]] std::string text_to_keep() const;
  // Without the moves after the moment shown.
  [[nodiscard]] std::string text_so_far() const;
  // Without any move.
  [[nodiscard]] std::string setup_text() const;
  // The same in the newest format, to open as a battle of its own.
  [[nodiscard]] std::string setup_in_newest_format() const;
  // How many lines were put before the text that was last loaded or rewritten, to state its format and any guesses.
  [[nodiscard]] uint32_t preamble_lines() const;
  // For a link or a LogReplay.
  [[nodiscard]] Moment moment() const;

  // Whether exec() takes these lines for a whole scenario.
  [[nodiscard]] bool is_scenario(std::string_view lines) const;

 private:
  std::unique_ptr<history::Recorder> recorder_;
};

}  // namespace sandtable
