#include "web/experiments/run.hpp"

#include <emscripten/bind.h>

#include "core/public/answers.hpp"
#include "web/app/wording.hpp"
#include "web/platform/browser.hpp"
#include "web/ui/language.hpp"

namespace sandtable::web {
namespace {

// With a second job in hand, a worker does not stand idle while the page draws a frame.
constexpr int kJobsInHand = 2;

ExperimentRun* listening = nullptr;

void hear_worker(size_t worker, const std::string& report) {
  if (listening != nullptr) listening->hear(worker, report);
}

}  // namespace

ExperimentRun::ExperimentRun(experiments::Study study) : study_(std::move(study)), started_(browser::milliseconds()) {
  using emscripten::val;
  val setup = val::object();
  setup.set("compiled", val::module_property("compiled"));
  setup.set("scenario", study_.scenario());
  setup.set("experiment", experiments::write_experiment(study_.experiment()));
  setup.set("language", std::string(language()));
  jobs_held_.resize(browser::host().call<size_t>("startWorkers", setup, val::module_property("hearWorker")));
  listening = this;
  hand_out();
}

ExperimentRun::~ExperimentRun() { cancel(); }

void ExperimentRun::hand_out() {
  for (int held = 0; held < kJobsInHand; ++held) {
    for (size_t worker = 0; worker < jobs_held_.size(); ++worker) {
      if (jobs_held_[worker] > held) continue;
      const experiments::Job job = schedule_.take(jobs_held_.size() * kJobsInHand);
      if (job.empty()) return;
      ++jobs_held_[worker];
      browser::host().call<void>("sendJob", worker, experiments::write_job(job));
    }
  }
}

void ExperimentRun::hear(size_t worker, const std::string& text) {
  const std::optional<experiments::Report> report = experiments::read_report(text);
  if (!report) {
    failure_ = tr("A worker could not start, or ran out of memory.");
    stop(State::kFailed);
    return;
  }
  --jobs_held_[worker];
  schedule_.accept(*report);
  findings_.reset();
  if (schedule_.error()) failure_ = as_sentence(schedule_.error()->message);
  if (schedule_.done()) {
    stop(schedule_.error() ? State::kFailed : State::kFinished);
  } else {
    hand_out();
  }
}

void ExperimentRun::stop(State state) {
  if (!running()) return;
  state_ = state;
  stopped_ = browser::milliseconds();
  findings_.reset();
  listening = nullptr;
  browser::host().call<void>("stopWorkers");
  browser::host().call<void>("wake");
  if (state == State::kFinished) browser::announce(tr("The experiment has finished."));
}

double ExperimentRun::seconds() const { return ((running() ? browser::milliseconds() : stopped_) - started_) / 1000; }

const experiments::Findings& ExperimentRun::findings() {
  using Rows = experiments::Findings::Rows;
  if (!findings_)
    findings_.emplace(study_, schedule_.tallies(), running() || study_.settles() ? Rows::kStarted : Rows::kFinished);
  return *findings_;
}

EMSCRIPTEN_BINDINGS(experiment_run) { emscripten::function("hearWorker", hear_worker); }

}  // namespace sandtable::web
