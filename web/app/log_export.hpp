#pragma once

#include <expected>
#include <functional>
#include <list>
#include <optional>
#include <string>

#include "core/public/session.hpp"

namespace sandtable::web {

struct App;

// Writes the whole log up to a moment, a little at a time.
class LogExport {
 public:
  enum class Failure : std::uint8_t { kCancelled, kTooLarge };
  using Result = std::expected<std::string, Failure>;
  using Receiver = std::function<void(const Result&)>;

  void begin(const App& app, Moment until, size_t most_bytes, Receiver receiver);
  void download(const App& app, Moment until);
  // One slice of it.
  void work();
  void cancel();
  [[nodiscard]] bool running() const { return !jobs_.empty(); }

 private:
  struct Job {
    size_t most_bytes = 0;
    Receiver receiver;
    std::string log;
    std::optional<LogReplay> replay;
  };

  static std::optional<Result> advance(Job& job);
  void end_first(const Result& result);

  std::list<Job> jobs_;  // the menu and a script may both be waiting
};

}  // namespace sandtable::web
