#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/history/cursor.hpp"
#include "core/history/splice.hpp"

namespace sandtable::history {

// One thing that undo takes back.
struct Amendment {
  Splice splice;
  // How far the battle is the same before and after, where only the tail of the text differs. Otherwise all of it has
  // to be parsed and played again.
  std::optional<Moment> fork;
  Goal before;
  Goal after;
  bool passes_time = false;  // and does nothing else

  [[nodiscard]] Amendment inverse() const { return {splice.inverse(), fork, after, before, passes_time}; }
  // Takes in the one that follows it. Both must reach the end of the text.
  void absorb(const Amendment& next);
};

// What can be undone and redone. Only the oldest are ever forgotten, when their text has grown very large.
class UndoStack {
 public:
  void record(Amendment change);
  // Ticks that play by themselves are undone together with the one that set them off.
  void record_continuing(Amendment change);

  [[nodiscard]] bool can_undo() const { return !done_.empty(); }
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
  // Each gives the change to make.
  Amendment undo();
  Amendment redo();

 private:
  void push(Amendment change);
  Amendment pop();

  std::deque<Amendment> done_;
  std::vector<Amendment> undone_;
  size_t bytes_ = 0;  // in done_
};

}  // namespace sandtable::history
