#include "core/history/snapshots.hpp"

#include <algorithm>

namespace sandtable::history {
namespace {

constexpr int64_t kLeastGap = 200'000;  // steps of work: about a frame
constexpr int64_t kLeastGapOnTheWayBack = 500;
constexpr int64_t kBytesPerStep = 32;  // keeps copying a small part of playing
constexpr int64_t kMemory = int64_t{192} << 20;
constexpr int64_t kFewest = 3;
constexpr int64_t kMost = 128;

int64_t rough_bytes(const Battle& battle) {
  constexpr int64_t kPerUnit = 160;
  constexpr int64_t kPerCell = 5;
  return 1 + kPerUnit * std::ssize(battle.units) + kPerCell * battle.board.width() * battle.board.height();
}

}  // namespace

void Snapshots::offer(const Cursor& cursor, int64_t turned_back_at) {
  const int64_t bytes = rough_bytes(cursor.battle());
  const auto later = std::ranges::upper_bound(cursors_, cursor.moment(), {}, &Cursor::moment);
  if (later != cursors_.begin()) {
    const Cursor& earlier = *std::prev(later);
    if (earlier.moment() == cursor.moment()) return;
    const int64_t ahead = turned_back_at - cursor.effort();
    const int64_t gap = ahead > 0 ? std::clamp(ahead, kLeastGapOnTheWayBack, kLeastGap) : kLeastGap;
    if (cursor.effort() - earlier.effort() < std::max(gap, bytes / kBytesPerStep)) return;
  }
  const auto place = static_cast<size_t>(later - cursors_.begin());
  cursors_.insert(later, cursor);
  const int64_t room = std::clamp(kMemory / bytes, kFewest, kMost);
  if (std::ssize(cursors_) > room) thin(place);
  // The battle may have grown since the older ones were taken.
  if (std::ssize(cursors_) > room) thin(0);
}

// Drops the one that leaves the smallest gap.
void Snapshots::thin(size_t spared) {
  const auto gap = [&](size_t at) { return cursors_[at + 1].effort() - cursors_[at - 1].effort(); };
  size_t closest = 0;
  for (size_t at = 1; at + 1 < cursors_.size(); ++at) {
    if (at != spared && (closest == 0 || gap(at) < gap(closest))) closest = at;
  }
  cursors_.erase(cursors_.begin() + static_cast<ptrdiff_t>(closest));
}

void Snapshots::forget_after(Moment moment) {
  while (!cursors_.empty() && cursors_.back().moment() > moment) cursors_.pop_back();
}

const Cursor* Snapshots::before(Goal goal) const {
  const auto later = std::ranges::partition_point(cursors_, [&](const Cursor& cursor) { return !cursor.passed(goal); });
  return later == cursors_.begin() ? nullptr : &*std::prev(later);
}

}  // namespace sandtable::history
