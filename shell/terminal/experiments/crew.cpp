#include "shell/terminal/experiments/crew.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

#include "shell/terminal/output.hpp"

namespace sandtable::terminal {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr auto kSlice = 50ms;

class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void update(const experiments::Schedule& schedule) {
    constexpr int kWidth = 24;
    const auto elapsed = Clock::now() - start_;
    if (!wanted_ || elapsed < 200ms) return;
    const double done = schedule.progress();
    const auto filled = static_cast<int>(done * kWidth);
    const double seconds = std::chrono::duration<double>(elapsed).count();
    fmt::print(stderr, "\r[{:#<{}}{:-<{}}] {:3.0f}%  {} battles{}\x1b[K", "", filled, "", kWidth - filled, done * 100,
               schedule.battles(), done > 0 ? fmt::format(", {:.0f} s left", seconds * (1 - done) / done) : "");
    shown_ = true;
  }

  void erase() {
    if (std::exchange(shown_, false)) std::fputs("\r\x1b[K", stderr);
  }

 private:
  bool wanted_ = isatty(STDERR_FILENO) != 0;
  bool shown_ = false;
  Clock::time_point start_ = Clock::now();
};

experiments::Report work_a_slice(experiments::Worker& worker, const experiments::Job& job) try {
  const auto deadline = Clock::now() + kSlice;
  return worker.work(job, [deadline] { return Clock::now() >= deadline; });
} catch (const std::bad_alloc&) {
  return {.error = Diagnostic{.message = Text::verbatim("out of memory; fewer --jobs need less")}};
}

#ifndef __EMSCRIPTEN__
std::atomic<bool> interrupt_asked = false;

// A scheduler such as Slurm may allow a process only some of the machine's cores.
uint32_t cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<uint32_t>(CPU_COUNT(&allowed));
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

class Crew {
 public:
  Crew(const experiments::Study& study, experiments::Schedule& schedule, uint32_t size)
      : study_(study), schedule_(schedule), size_(size) {}

  void run(const std::function<void()>& interrupted) {
    std::signal(SIGINT, [](int) { interrupt_asked = true; });
    const std::vector<std::jthread> threads = start_threads();
    ProgressBar bar;
    std::unique_lock lock(mutex_);
    while (!finished_.wait_for(lock, kSlice, [&] { return schedule_.done(); }) && !interrupt_asked)
      bar.update(schedule_);
    std::signal(SIGINT, SIG_DFL);
    if (schedule_.done()) return;
    bar.erase();
    try {
      interrupted();
    } catch (const Failure& failure) {
      tell(failure.what());
    }
    std::_Exit(128 + SIGINT);
  }

 private:
  // None works until all have started, so that a failure here is told at once.
  std::vector<std::jthread> start_threads() {
    std::vector<std::jthread> threads;
    const std::scoped_lock lock(mutex_);
    try {
      threads.reserve(size_);
      for (uint32_t i = 0; i < size_; ++i) threads.emplace_back([this] { work(); });
    } catch (const std::system_error& error) {
      throw Failure(fmt::format("cannot start {} threads ({}); use fewer --jobs", size_, error.code().message()));
    }
    started_ = true;
    return threads;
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
};
#endif

}  // namespace

#ifdef __EMSCRIPTEN__
void work_through(const experiments::Study& study, experiments::Schedule& schedule, std::optional<uint32_t>,
                  const std::function<void()>&) {
  experiments::Worker worker(study);
  ProgressBar bar;
  while (!schedule.done()) {
    schedule.accept(work_a_slice(worker, schedule.take(1)));
    bar.update(schedule);
  }
}
#else
void work_through(const experiments::Study& study, experiments::Schedule& schedule, std::optional<uint32_t> jobs,
                  const std::function<void()>& interrupted) {
  Crew(study, schedule, jobs.value_or(cores())).run(interrupted);
}
#endif

}  // namespace sandtable::terminal
