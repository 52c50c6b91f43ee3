#include "core/history/undo_stack.hpp"

#include <algorithm>

namespace sandtable::history {
namespace {

constexpr size_t kUndoMemory = size_t{64} << 20;

size_t bytes_of(const Amendment& change) {
  return sizeof change + change.splice.removed.size() + change.splice.inserted.size();
}

}  // namespace

void Amendment::absorb(const Amendment& next) {
  splice.absorb(next.splice);
  fork = std::min(fork, next.fork);
  after = next.after;
}

void UndoStack::record(Amendment change) {
  undone_.clear();
  push(std::move(change));
  while (bytes_ > kUndoMemory && done_.size() > 1) {
    bytes_ -= bytes_of(done_.front());
    done_.pop_front();
  }
}

void UndoStack::record_continuing(Amendment change) {
  if (can_undo() && done_.back().passes_time) {
    Amendment run = pop();
    run.absorb(change);
    change = std::move(run);
  }
  record(std::move(change));
}

Amendment UndoStack::undo() { return undone_.emplace_back(pop()).inverse(); }

Amendment UndoStack::redo() {
  push(std::move(undone_.back()));
  undone_.pop_back();
  return done_.back();
}

void UndoStack::push(Amendment change) {
  bytes_ += bytes_of(change);
  done_.push_back(std::move(change));
}

Amendment UndoStack::pop() {
  Amendment change = std::move(done_.back());
  done_.pop_back();
  bytes_ -= bytes_of(change);
  return change;
}

}  // namespace sandtable::history
