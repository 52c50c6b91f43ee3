#include "core/history/changes.hpp"

#include <algorithm>

namespace sandtable {
namespace {

constexpr size_t kUndoMemory = size_t{64} << 20;

size_t bytes_of(const Change& change) {
  return sizeof change + change.splice.removed.size() + change.splice.inserted.size();
}

}  // namespace

void Change::absorb(const Change& next) {
  splice.absorb(next.splice);
  fork = std::min(fork, next.fork);
  after = next.after;
}

void Changes::record(Change change) {
  undone_.clear();
  push(std::move(change));
  while (bytes_ > kUndoMemory && done_.size() > 1) {
    bytes_ -= bytes_of(done_.front());
    done_.pop_front();
  }
}

void Changes::record_continuing(Change change) {
  if (can_undo() && done_.back().passes_time) {
    Change run = pop();
    run.absorb(change);
    change = std::move(run);
  }
  record(std::move(change));
}

Change Changes::undo() { return undone_.emplace_back(pop()).inverse(); }

Change Changes::redo() {
  push(std::move(undone_.back()));
  undone_.pop_back();
  return done_.back();
}

void Changes::push(Change change) {
  bytes_ += bytes_of(change);
  done_.push_back(std::move(change));
}

Change Changes::pop() {
  Change change = std::move(done_.back());
  done_.pop_back();
  bytes_ -= bytes_of(change);
  return change;
}

}  // namespace sandtable
