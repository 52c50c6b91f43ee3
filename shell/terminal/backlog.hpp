#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/public/session.hpp"
#include "shell/terminal/line_editor.hpp"

namespace sandtable::terminal {

// The console's lines. A definition has the whole scenario read again, so those that wait in a pipe go in together.
class Backlog {
 public:
  explicit Backlog(std::unique_ptr<LineSource> source) : source_(std::move(source)) {}

  // Gives the session the next lines, if they are new definitions with nothing but spawns and edits between them.
  // `done` is called after each.
  bool give_definitions(Session& session, const std::function<void()>& done);
  // As LineSource::read().
  std::optional<std::string> take();

 private:
  bool read();

  std::unique_ptr<LineSource> source_;
  std::deque<std::string> lines_;
  size_t stride_ = 2;  // how many lines to try at once: it grows for as long as none has a fault
  bool ended_ = false;
};

}  // namespace sandtable::terminal
