#include "shell/terminal/background_log.hpp"

#include <system_error>

#include "shell/terminal/cores.hpp"
#include "shell/terminal/output.hpp"

namespace sandtable::terminal {
namespace {

// Enough to ride out a wait for the other core, and little beside a large battle's memory.
constexpr size_t kMostPiecesWaiting = 4;

}  // namespace

BackgroundLog::BackgroundLog(LogFormat format)
    : writer_(format, print),
      in_background_(kHasThreads && cores() > 1),
      packed_(format, [this](PackedLog::Piece& piece) { hand_over(piece); }) {}

EventSink& BackgroundLog::sink() { return in_background_ ? static_cast<EventSink&>(packed_) : writer_; }

void BackgroundLog::hand_over(PackedLog::Piece& piece) {
  if (in_background_ && !finishing_ && !thread_.joinable()) {
    try {
      thread_ = std::thread(&BackgroundLog::write_pieces, this);
    } catch (const std::system_error&) {
      in_background_ = false;
    }
  }
  if (!thread_.joinable()) {
    PackedLog::unpack(piece, writer_);
    return;
  }

  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return waiting_.size() < kMostPiecesWaiting || failure_; });
  if (failure_) std::rethrow_exception(failure_);
  waiting_.push_back(std::exchange(piece, {}));
  if (!spare_.empty()) {
    piece = std::move(spare_.back());
    spare_.pop_back();
  }
  lock.unlock();
  changed_.notify_one();
}

void BackgroundLog::write_pieces() try {
  for (std::unique_lock lock(mutex_);;) {
    changed_.wait(lock, [&] { return !waiting_.empty() || ended_; });
    if (waiting_.empty()) return;
    PackedLog::Piece piece = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    changed_.notify_one();
    PackedLog::unpack(piece, writer_);
    lock.lock();
    spare_.push_back(std::move(piece));
  }
} catch (...) {
  const std::scoped_lock lock(mutex_);
  failure_ = std::current_exception();
  changed_.notify_one();
}

void BackgroundLog::stop() {
  if (!thread_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    ended_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void BackgroundLog::finish() {
  finishing_ = true;
  packed_.flush();
  stop();
  if (failure_) std::rethrow_exception(failure_);
  writer_.flush();
}

}  // namespace sandtable::terminal
