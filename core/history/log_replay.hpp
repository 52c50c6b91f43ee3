#pragma once

#include <memory>
#include <string>

#include "core/history/session.hpp"
#include "core/script/log.hpp"

namespace sandtable {

// The whole log up to the moment that a session shows, by playing a copy of its script again.
class LogReplay {
 public:
  LogReplay(const Session& session, LogFormat format, LogWriter::Output output);
  ~LogReplay();

  // Tells whether all of it has been written.
  bool advance(Work& work);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// In one go.
std::string full_log(const Session& session, LogFormat format = LogFormat::kText);

}  // namespace sandtable
