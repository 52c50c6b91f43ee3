#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/public/scenario.hpp"

namespace sandtable::terminal {

// Where the console's lines come from.
class LineSource {
 public:
  virtual ~LineSource() = default;

  // Without its line end. Empty after Ctrl+C, and nothing at the end of the input.
  virtual std::optional<std::string> read() = 0;
  // Whether more has been piped in already, so that read() will not wait for an answer to the last line.
  [[nodiscard]] virtual bool is_ahead() const { return false; }
};

using Completer = std::function<Completion(std::string_view typed)>;

// A person is typing and watching.
bool interactive();

// With editing, history and completion if it is interactive() and the runner was built with libedit.
std::unique_ptr<LineSource> open_input(Completer completer);

}  // namespace sandtable::terminal
