#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/public/text.hpp"

namespace sandtable::terminal {

// The exit status. A later one outranks an earlier one.
enum class Status : uint8_t { kSuccess, kFailedExpectation, kBadInput };

// Ends the subcommand with kBadInput. main() prints it as "PLACE: error: MESSAGE".
class Failure : public std::runtime_error {
 public:
  explicit Failure(const Text& message) : Failure("sandtable", {.message = message}) {}
  explicit Failure(std::string_view message) : Failure(Text::verbatim(message)) {}
  Failure(std::string_view source, const Diagnostic& diagnostic);
};

// To stdout, at once. Throws Failure if the disk is full, and ends the program quietly if the pipe is closed.
void print(std::string_view text);
// To stderr, with a line end.
void tell(std::string_view line);

// With nothing left that a terminal would obey. For text that has not been through decode(), such as a path.
std::string printable(std::string_view text);

// "SOURCE:LINE:COLUMN: error: MESSAGE".
std::string diagnostic_line(std::string_view source, const Diagnostic& diagnostic);

// Their lines, and the status that they call for. With `strict`, warnings are errors.
struct Complaints {
  Status status = Status::kSuccess;
  std::vector<std::string> lines;

  void add(std::string_view source, std::span<const Diagnostic> diagnostics, bool strict);
};

// Tells them all and returns that status.
Status report(std::string_view source, std::span<const Diagnostic> diagnostics, bool strict = false);

// Whether stdout is a terminal, and if so whether colour is welcome and how much fits.
struct Screen {
  bool colour = false;
  int columns = 0;  // 0 when it is no terminal
  int rows = 0;
};
Screen screen();

}  // namespace sandtable::terminal
