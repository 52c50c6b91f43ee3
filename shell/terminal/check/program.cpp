#include "shell/terminal/check/program.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "shell/terminal/output.hpp"

namespace sandtable::terminal {
namespace {

using End = Program::Output::End;

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP};
constexpr int kMillisecondsBetweenLooks = 5;
constexpr int kCannotRun = 127;

volatile std::sig_atomic_t ending_signal = 0;

Failure system_failure(std::string_view what) {
  return Failure(fmt::format("cannot {}: {}", what, std::strerror(errno)));
}

// The file's name reaches the shell only as its first argument.
std::string with_file_argument(std::string command) {
  constexpr std::string_view kArgument = R"("$1")";
  if (!command.contains("{}")) return command.append(" ").append(kArgument);
  for (const std::string_view mark : {"'{}'", R"("{}")", "{}"}) {
    for (size_t at = command.find(mark); at != std::string::npos; at = command.find(mark, at)) {
      command.replace(at, mark.size(), kArgument);
    }
  }
  return command;
}

// A shell in a process group of its own, so that whatever it starts ends with it.
class Child {
 public:
  Child(const std::string& script, const std::string& file) {
    std::array<int, 2> out{};
    std::array<int, 2> err{};
    if (pipe(out.data()) != 0 || pipe(err.data()) != 0) throw system_failure("start the program");
    id_ = fork();
    if (id_ < 0) throw system_failure("start the program");
    setpgid(id_, id_);
    if (id_ == 0) {
      const int nothing = open("/dev/null", O_RDONLY);
      dup2(nothing, STDIN_FILENO);
      dup2(out[1], STDOUT_FILENO);
      dup2(err[1], STDERR_FILENO);
      for (const int spare : {nothing, out[0], out[1], err[0], err[1]}) close(spare);
      execl("/bin/sh", "sh", "-c", script.c_str(), "sh", file.c_str(), nullptr);
      std::_Exit(kCannotRun);
    }
    close(out[1]);
    close(err[1]);
    pipes_ = {{{out[0], POLLIN, 0}, {err[0], POLLIN, 0}}};
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
    for (const pollfd& end : pipes_) close(end.fd);
  }

  // Tells whether anything came.
  bool listen(Program::Output& output) {
    if (poll(pipes_.data(), pipes_.size(), kMillisecondsBetweenLooks) <= 0) return false;
    take(pipes_[0], output.out);
    take(pipes_[1], output.err);
    return true;
  }

  // It is left a zombie, so that its id cannot pass to another process before the group is ended.
  bool has_ended(Program::Output& output) const {
    siginfo_t facts{};
    if (waitid(P_PID, id_, &facts, WEXITED | WNOHANG | WNOWAIT) != 0 || facts.si_pid == 0) return false;
    output.end = facts.si_code == CLD_EXITED ? End::kExited : End::kSignalled;
    output.code = facts.si_status;
    return true;
  }

 private:
  static void take(pollfd& end, std::string& text) {
    if (end.revents == 0) return;
    std::array<char, 1 << 16> piece{};
    const ssize_t size = read(end.fd, piece.data(), piece.size());
    if (size > 0) text.append(piece.data(), static_cast<size_t>(size));
    if (size == 0) close(std::exchange(end.fd, -1));
  }

  pid_t id_ = 0;
  std::array<pollfd, 2> pipes_{};
};

}  // namespace

Program::Program(std::string command, std::chrono::seconds limit)
    : script_(with_file_argument(std::move(command))), limit_(limit) {
#ifdef __EMSCRIPTEN__
  throw Failure("the Node.js runner cannot start a program; run yours, and give `check` its scenario and its log");
#endif
  std::string folder = (std::filesystem::temp_directory_path() / "sandtable-XXXXXX").string();
  if (mkdtemp(folder.data()) == nullptr) throw system_failure("make a temporary folder");
  folder_ = folder;
  for (const int number : kEndingSignals) std::signal(number, [](int caught) { ending_signal = caught; });
}

Program::~Program() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
  for (const int number : kEndingSignals) std::signal(number, SIG_DFL);
}

Program::Output Program::run(std::string_view scenario) const {
  const std::filesystem::path file = folder_ / "commands.txt";
  if (!(std::ofstream(file) << scenario << std::flush)) throw system_failure("write " + file.string());
  const auto deadline = std::chrono::steady_clock::now() + limit_;
  Child child(script_, file.string());
  Output output;
  for (bool ended = false;; ended = ended || child.has_ended(output)) {
    const bool heard = child.listen(output);
    if (ending_signal != 0) throw Interruption(ending_signal);
    if (ended && !heard) return output;
    const bool flooded = output.out.size() + output.err.size() > (kMostMegabytes << 20U);
    if (!flooded && std::chrono::steady_clock::now() < deadline) continue;
    output.end = flooded ? End::kFlooded : End::kTimedOut;
    return output;
  }
}

}  // namespace sandtable::terminal
