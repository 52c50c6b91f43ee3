#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/history/cursor.hpp"
#include "core/history/splice.hpp"

namespace sandtable {

// One thing that undo takes back.
struct Change {
  Splice splice;
  // How far the battle is the same before and after, where only the tail of the text differs. Otherwise all of it has
  // to be parsed and played again.
  std::optional<Moment> fork;
  Goal before;
  Goal after;
  bool passes_time = false;  // and does nothing else

  [[nodiscard]] Change inverse() const { return {splice.inverse(), fork, after, before, passes_time}; }
  // Takes in the one that follows it. Both must reach the end of the text.
  void absorb(const Change& next);
};

// What can be undone and redone. Only the oldest are ever forgotten, when their text has grown very large.
class Changes {
 public:
  void record(Change change);
  // Ticks that play by themselves are undone together with the one that set them off.
  void record_continuing(Change change);

  [[nodiscard]] bool can_undo() const { return !done_.empty(); }
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
  // Each gives the change to make.
  Change undo();
  Change redo();

 private:
  void push(Change change);
  Change pop();

  std::deque<Change> done_;
  std::vector<Change> undone_;
  size_t bytes_ = 0;  // in done_
};

}  // namespace sandtable
