#pragma once

#include <chrono>
#include <exception>
#include <filesystem>
#include <string>

namespace sandtable::terminal {

// Thrown on Ctrl+C and its like, so that the program is ended and its file removed on the way out.
struct Interruption : std::exception {
  explicit Interruption(int number) : signal(number) {}
  int signal;
};

// The user's simulator, run on one scenario after another.
class Program {
 public:
  struct Output {
    enum class End : uint8_t { kExited, kSignalled, kTimedOut, kFlooded };

    End end = End::kExited;
    int code = 0;  // the exit status or the signal
    std::string out;
    std::string err;

    [[nodiscard]] bool clean() const { return end == End::kExited && code == 0; }
  };

  static constexpr size_t kMostMegabytes = 4;

  // `command` is for sh, with {} where the scenario's file goes; without it the file comes last.
  Program(std::string command, std::chrono::seconds limit);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  [[nodiscard]] Output run(std::string_view scenario) const;

 private:
  std::string script_;
  std::chrono::seconds limit_;
  std::filesystem::path folder_;
};

}  // namespace sandtable::terminal
