// The side of an experiment that runs in a Web Worker, called by shell/page/experiments-worker.js.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <memory>

#include "core/public/answers.hpp"

namespace sandtable::web {
namespace {

constexpr double kSliceMilliseconds = 100;

struct Desk {
  experiments::Study study;
  Translation language;
  experiments::Worker worker{study};
};

std::unique_ptr<Desk> desk;

// The page has planned the same study, so this cannot be refused.
void open_experiment(const std::string& scenario, const std::string& experiment, const std::string& language) {
  desk = std::make_unique<Desk>(
      experiments::Study::plan(scenario, experiments::read_experiment(experiment).value()).value(),
      Translation::shipped(language));
}

std::string play_job(const std::string& job) try {
  const double deadline = emscripten_get_now() + kSliceMilliseconds;
  const auto out_of_time = [deadline] { return emscripten_get_now() >= deadline; };
  return experiments::write_report(desk->worker.work(experiments::read_job(job).value(), out_of_time), desk->language);
} catch (const std::bad_alloc&) {
  return {};
}

}  // namespace

EMSCRIPTEN_BINDINGS(experiment_worker) {
  emscripten::function("openExperiment", open_experiment);
  emscripten::function("playJob", play_job);
}

}  // namespace sandtable::web
