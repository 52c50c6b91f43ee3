#include "core/history/log_replay.hpp"

#include "core/history/cursor.hpp"

namespace sandtable {

struct LogReplay::State {
  Script script;
  history::Goal goal;
  history::Cursor cursor;
  LogWriter writer;
};

LogReplay::LogReplay(const Session& session, Moment until, LogFormat format, LogWriter::Output output)
    : state_(std::make_unique<State>(State{session.script(),
                                           {.moment = until},
                                           history::Cursor(session.script()),
                                           LogWriter(format, std::move(output))})) {}

LogReplay::~LogReplay() = default;

bool LogReplay::advance(Work& work) {
  auto& [script, goal, cursor, writer] = *state_;
  while (!cursor.reached(script, goal)) {
    if (work.exhausted()) return false;
    if (cursor.play(script, work, nullptr, &writer) == history::Cursor::Beat::kRefused) break;
  }
  writer.flush();
  return true;
}

std::string full_log(const Session& session, LogFormat format) {
  std::string log;
  Work work;
  LogReplay(session, session.moment(), format, [&](std::string_view piece) { log += piece; }).advance(work);
  return log;
}

}  // namespace sandtable
