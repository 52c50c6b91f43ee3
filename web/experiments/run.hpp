#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/public/answers.hpp"

namespace sandtable::web {

// An experiment being played by Web Workers, and then its results. There is one at a time.
class ExperimentRun {
 public:
  enum class State : std::uint8_t { kRunning, kFinished, kCancelled, kFailed };

  explicit ExperimentRun(experiments::Study study);
  ExperimentRun(const ExperimentRun&) = delete;
  ExperimentRun& operator=(const ExperimentRun&) = delete;
  ~ExperimentRun();

  void cancel() { stop(State::kCancelled); }
  void hear(size_t worker, const std::string& text);

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool running() const { return state_ == State::kRunning; }
  [[nodiscard]] const std::string& failure() const { return failure_; }
  [[nodiscard]] const experiments::Study& study() const { return study_; }
  [[nodiscard]] const experiments::Schedule& schedule() const { return schedule_; }
  [[nodiscard]] double seconds() const;
  // They include rows that have only some of their seeds, while it runs or if rows sharpen together. Valid until the
  // next frame.
  const experiments::Findings& findings();

 private:
  void hand_out();
  void stop(State state);

  experiments::Study study_;
  experiments::Schedule schedule_{study_};
  std::optional<experiments::Findings> findings_;
  std::vector<int> jobs_held_;  // by each worker
  State state_ = State::kRunning;
  std::string failure_;
  double started_;
  double stopped_ = 0;
};

}  // namespace sandtable::web
