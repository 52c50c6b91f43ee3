#pragma once

#include <optional>
#include <string>

#include "core/history/log_replay.hpp"

namespace sandtable::web {

struct App;

// Writes the whole log a little in each frame, and then downloads it.
class LogExport {
 public:
  void begin(const App& app);
  void update();
  void cancel();
  [[nodiscard]] bool running() const { return replay_.has_value(); }

 private:
  std::optional<LogReplay> replay_;
  std::string name_;
  std::string log_;
};

}  // namespace sandtable::web
