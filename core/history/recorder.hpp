#pragma once

#include <optional>
#include <vector>

#include "core/history/document.hpp"
#include "core/history/input.hpp"
#include "core/history/loading.hpp"
#include "core/history/session.hpp"
#include "core/history/timeline.hpp"
#include "core/history/undo_stack.hpp"

namespace sandtable::history {

// Every change to a session: it keeps the text, the timeline and the undo history in step. Session tells what each
// call means.
class Recorder {
 public:
  explicit Recorder(Overrides overrides);

  Reply load(Loading& loading);
  void succeed(const Recorder& other);
  Reply rewrite(std::string_view text);
  Reply exec(std::string_view lines);
  bool append_each(std::string_view lines);
  void play_command();
  bool step();
  bool end_turn();
  bool undo();
  bool redo();
  void seek(Goal goal);
  void advance(Work& work);
  void cancel();

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const Script& script() const { return document_.script(); }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const Cursor& now() const { return timeline_.now(); }
  [[nodiscard]] const UndoStack& changes() const { return changes_; }
  [[nodiscard]] bool attempting() const { return attempt_.has_value(); }
  [[nodiscard]] bool waits_for_human() const;
  [[nodiscard]] uint64_t battle_revision() const { return battle_revision_; }
  [[nodiscard]] uint64_t text_revision() const { return text_revision_; }
  std::vector<Diagnostic> take_notices();
  uint64_t take_news() { return timeline_.take_news(); }

 private:
  // A change that is in the text, but stands only once it has been played.
  struct Attempt {
    Amendment change;
    Moment start;
    uint32_t lines_before = 0;  // the lines that were given
    bool step = false;
    bool continues = false;  // the ticks before it, as far as undo goes
  };

  Reply open(std::string_view text, Goal goal, Splice* made);
  Reply adopt(Loading& loading, Splice* made);
  Reply edit(std::string_view text, Goal goal);
  Reply declare(const Input& input, const std::string& lines);
  Reply command(const Input& input, const std::string& lines);
  [[nodiscard]] Goal view() const;
  [[nodiscard]] Goal same_tick() const;
  Attempt begin_attempt();
  void extend(Attempt& attempt, const Amendment& change);
  std::optional<Diagnostic> review();
  void write_down_turns(Attempt& attempt);
  void commit();
  void make(const Amendment& change, Moment news_from = Moment::last());

  Document document_;
  Timeline timeline_;
  UndoStack changes_;
  std::optional<Attempt> attempt_;
  std::vector<Diagnostic> notices_;
  bool told_of_no_room_ = false;
  uint64_t battle_revision_ = 0;
  uint64_t text_revision_ = 0;
};

}  // namespace sandtable::history
