#include "shell/terminal/experiments/crew.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

#include "shell/terminal/cores.hpp"
#include "shell/terminal/output.hpp"

namespace sandtable::terminal {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr auto kSlice = 50ms;

// The results so far, over a bar. It is erased at the end, so stdout holds only the final ones.
class Progress {
 public:
  explicit Progress(const Onlooker& onlooker) : onlooker_(onlooker) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { erase(); }

  void update(const experiments::Schedule& schedule) {
    constexpr int kWidth = 24;
    const auto now = Clock::now();
    if (!wanted_ || now < drawn_ + 200ms) return;
    drawn_ = now;
    const double done = schedule.progress();
    const auto filled = static_cast<int>(done * kWidth);
    const double seconds = std::chrono::duration<double>(now - start_).count();
    const std::string preview = first_lines(screen().rows - 2);
    // With wrapping off, a line takes one row of the screen however long it is.
    fmt::print(stderr, "{}\x1b[?7l{}[{:#<{}}{:-<{}}] {:3.0f}%  {} battles{}\x1b[?7h", eraser(), preview, "", filled, "",
               kWidth - filled, std::floor(done * 100), schedule.battles(),
               done > 0 ? fmt::format(", about {:.0f} s left", seconds * (1 - done) / done) : "");
    lines_ = 1 + std::ranges::count(preview, '\n');
  }

  void erase() {
    std::fputs(eraser().c_str(), stderr);
    lines_ = 0;
  }

 private:
  [[nodiscard]] std::string first_lines(int count) const {
    std::string text = count > 0 ? onlooker_.preview() : "";
    size_t end = 0;
    while (count-- > 0 && end < text.size()) end = text.find('\n', end) + 1;
    text.resize(end);
    return text;
  }

  [[nodiscard]] std::string eraser() const {
    if (lines_ == 0) return {};
    return lines_ == 1 ? "\r\x1b[K" : fmt::format("\r\x1b[{}A\x1b[J", lines_ - 1);
  }

  const Onlooker& onlooker_;
  bool wanted_ = isatty(STDERR_FILENO) != 0;
  ptrdiff_t lines_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point drawn_ = start_;
};

experiments::Report work_a_slice(experiments::Worker& worker, const experiments::Job& job) try {
  const auto deadline = Clock::now() + kSlice;
  return worker.work(job, [deadline] { return Clock::now() >= deadline; });
} catch (const std::bad_alloc&) {
  return {.error = Diagnostic{.message = Text::verbatim("out of memory; fewer --jobs need less")}};
}

#ifndef __EMSCRIPTEN__
std::atomic<bool> interrupt_asked = false;

class Crew {
 public:
  Crew(const experiments::Study& study, experiments::Schedule& schedule, uint32_t size)
      : study_(study), schedule_(schedule), size_(size) {}
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  // Only a very new libc++ has std::jthread.
  ~Crew() {
    for (std::thread& thread : threads_) thread.join();
  }

  void run(const Onlooker& onlooker) {
    std::signal(SIGINT, [](int) { interrupt_asked = true; });
    start_threads();
    Progress bar(onlooker);
    std::unique_lock lock(mutex_);
    while (!finished_.wait_for(lock, kSlice, [&] { return schedule_.done(); }) && !interrupt_asked)
      bar.update(schedule_);
    std::signal(SIGINT, SIG_DFL);
    if (schedule_.done()) return;
    bar.erase();
    try {
      onlooker.interrupted();
    } catch (const Failure& failure) {
      tell(failure.what());
    }
    std::_Exit(128 + SIGINT);
  }

 private:
  // None works until all have started, so that a failure here is told at once.
  void start_threads() {
    const std::scoped_lock lock(mutex_);
    try {
      threads_.reserve(size_);
      for (uint32_t i = 0; i < size_; ++i) threads_.emplace_back([this] { work(); });
    } catch (const std::system_error& error) {
      throw Failure(fmt::format("cannot start {} threads ({}); use fewer --jobs", size_, error.code().message()));
    }
    started_ = true;
  }

  void work() {
    std::unique_lock lock(mutex_);
    experiments::Worker worker(study_);
    while (started_ && !schedule_.done()) {
      const experiments::Job job = schedule_.take(size_);
      if (job.empty()) {
        reported_.wait(lock);
        continue;
      }
      lock.unlock();
      const experiments::Report report = work_a_slice(worker, job);
      lock.lock();
      schedule_.accept(report);
      reported_.notify_all();
    }
    finished_.notify_one();
  }

  const experiments::Study& study_;
  experiments::Schedule& schedule_;
  uint32_t size_;
  bool started_ = false;
  std::mutex mutex_;
  std::condition_variable reported_;
  std::condition_variable finished_;
  std::vector<std::thread> threads_;
};
#endif

}  // namespace

#ifdef __EMSCRIPTEN__
void work_through(const experiments::Study& study, experiments::Schedule& schedule, std::optional<uint32_t>,
                  const Onlooker& onlooker) {
  experiments::Worker worker(study);
  Progress bar(onlooker);
  while (!schedule.done()) {
    schedule.accept(work_a_slice(worker, schedule.take(1)));
    bar.update(schedule);
  }
}
#else
void work_through(const experiments::Study& study, experiments::Schedule& schedule, std::optional<uint32_t> jobs,
                  const Onlooker& onlooker) {
  Crew(study, schedule, jobs.value_or(cores())).run(onlooker);
}
#endif

}  // namespace sandtable::terminal
