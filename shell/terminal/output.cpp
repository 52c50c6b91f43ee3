#include "shell/terminal/output.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "core/public/text.hpp"

namespace sandtable::terminal {
namespace {

using Severity = Diagnostic::Severity;

// The error's number, or 0.
int write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<size_t>(written));
    } else if (errno == EAGAIN) {
      usleep(1000);  // Node.js leaves its pipes non-blocking
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Failure::Failure(std::string_view source, const Diagnostic& diagnostic)
    : std::runtime_error(diagnostic_line(source, diagnostic)) {}

void print(std::string_view text) {
  const int error = write_all(STDOUT_FILENO, text);
  // Reached only where SIGPIPE is ignored; this is the status that a shell would report for it.
  if (error == EPIPE) std::_Exit(128 + SIGPIPE);
  if (error != 0) throw Failure(fmt::format("cannot write the output: {}", std::strerror(error)));
}

void tell(std::string_view line) { write_all(STDERR_FILENO, printable(line) + '\n'); }

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  std::string result;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    append_code_point(result, is_control(code) && code != '\n' && code != '\t' ? kReplacement : code);
  }
  return result;
}

std::string diagnostic_line(std::string_view source, const Diagnostic& diagnostic) {
  constexpr std::array<std::string_view, 4> kLabels{"note", "warning", "error", "error"};
  const std::string place = diagnostic.line == 0 ? "" : fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
  return printable(fmt::format("{}{}{}{}: {}", source, place, source.empty() ? "" : ": ",
                               kLabels[std::to_underlying(diagnostic.severity)], diagnostic.message.english()));
}

void Complaints::add(std::string_view source, std::span<const Diagnostic> diagnostics, bool strict) {
  for (Diagnostic diagnostic : diagnostics) {
    if (strict && diagnostic.severity == Severity::kWarning) diagnostic.severity = Severity::kError;
    lines.push_back(diagnostic_line(source, diagnostic));
    if (diagnostic.severity == Severity::kError) status = Status::kBadInput;
    if (diagnostic.severity == Severity::kFailedExpectation) status = std::max(status, Status::kFailedExpectation);
  }
}

Status report(std::string_view source, std::span<const Diagnostic> diagnostics, bool strict) {
  Complaints complaints;
  complaints.add(source, diagnostics, strict);
  for (const std::string& line : complaints.lines) tell(line);
  return complaints.status;
}

Screen screen() {
#ifdef __EMSCRIPTEN__
  return {};  // there isatty() takes a pipe for a terminal too, and asking for its size crashes
#endif
  if (isatty(STDOUT_FILENO) == 0) return {};
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return {.colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb",
          .columns = size.ws_col == 0 ? 80 : size.ws_col,
          .rows = size.ws_row == 0 ? 24 : size.ws_row};
}

}  // namespace sandtable::terminal
