#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

#include "core/public/scenario.hpp"

namespace sandtable::terminal {

// Prints a battle's log. A long one is formatted and written on another core, where there is one.
class BackgroundLog {
 public:
  explicit BackgroundLog(LogFormat format);
  BackgroundLog(const BackgroundLog&) = delete;
  BackgroundLog& operator=(const BackgroundLog&) = delete;
  ~BackgroundLog() { stop(); }

  EventSink& sink();
  // Returns once all of it has been printed. Throws what print() does.
  void finish();

 private:
  void hand_over(PackedLog::Piece& piece);
  void write_pieces();
  void stop();

  LogWriter writer_;
  bool in_background_;
  bool finishing_ = false;

  std::mutex mutex_;  // for the next four
  std::deque<PackedLog::Piece> waiting_;
  std::vector<PackedLog::Piece> spare_;
  bool ended_ = false;
  std::exception_ptr failure_;
  std::condition_variable changed_;
  std::thread thread_;
  PackedLog packed_;
};

}  // namespace sandtable::terminal
