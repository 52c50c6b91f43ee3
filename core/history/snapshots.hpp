#pragma once

#include <vector>

#include "core/history/cursor.hpp"

namespace sandtable::history {

// Copies of a battle to replay from, spread evenly by the work between them, within a fixed amount of memory.
class Snapshots {
 public:
  // Keeps a copy if the last one before it is far enough behind. They lie ever closer toward the effort at which the
  // latest way back began, so that one undo after another replays little.
  void offer(const Cursor& cursor, int64_t turned_back_at = 0);
  void forget_after(Moment moment);
  [[nodiscard]] std::span<Cursor> all() { return cursors_; }

  // The latest that has not passed the goal; null if there is none.
  [[nodiscard]] const Cursor* before(Goal goal) const;
  [[nodiscard]] size_t size() const { return cursors_.size(); }

 private:
  void thin(size_t spared);

  std::vector<Cursor> cursors_;  // by moment
};

}  // namespace sandtable::history
