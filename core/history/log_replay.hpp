#pragma once

#include <memory>
#include <string>

#include "core/history/session.hpp"
#include "core/script/log.hpp"

namespace sandtable {

// The whole log up to a moment, or to a refused move before it, by playing a copy of a session's script again.
class LogReplay {
 public:
  LogReplay(const Session& session, Moment until, LogFormat format, LogWriter::Output output);
  ~LogReplay();

  // Tells whether all of it has been written.
  bool advance(Work& work);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// In one go, up to the moment shown.
std::string full_log(const Session& session, LogFormat format = LogFormat::kText);

}  // namespace sandtable
