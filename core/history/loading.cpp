#include "core/history/loading.hpp"

#include "core/history/input.hpp"

namespace sandtable {
namespace {

// Enough for the set-up of the largest battle. One that takes longer still opens, and goes on as a replay does.
constexpr int64_t kMostWorkOfSetup = 16'000'000;

}  // namespace

bool Loading::advance(Work& work) {
  if (!reader_.advance(work)) return false;
  if (!timeline_ && !refused_) {
    reply_ = {script().diagnostics};
    if (!reply_.ok()) return true;
    timeline_.emplace(script()).aim_at(script(), goal_);
  }
  if (timeline_ && !play_setup(work)) return false;
  return !refused_ || gather_errors(work);
}

bool Loading::play_setup(Work& work) {
  const int64_t allowed = std::min(work.left(), kMostWorkOfSetup - timeline_->now().effort());
  Work part(allowed);
  const bool played = timeline_->play_setup(script(), part);
  work.spend(allowed - part.left());
  if (!timeline_->halt()) return played || timeline_->now().effort() >= kMostWorkOfSetup;
  timeline_.reset();
  refused_.emplace(script());
  return true;
}

bool Loading::gather_errors(Work& work) {
  if (!search_) {
    if (refused_->advance(script(), nullptr, work) == Playback::Status::kWorking) return false;
    search_.emplace(script(), *refused_);
  }
  if (!search_->advance(work)) return false;
  reply_ = {history::counted_after(reader_.document().preamble_lines(), refused_->diagnostics())};
  return true;
}

}  // namespace sandtable
