#include "core/experiments/schedule.hpp"

#include "core/experiments/solve.hpp"

namespace sandtable::experiments {
namespace {

constexpr size_t kMostPiecesInJob = 64;
constexpr uint64_t kPiecesPerShard = 8;

}  // namespace

// Cases differ in cost, so each shard is dealt pieces from all over the study.
std::expected<Job, Text> pieces_of(const Study& study, Shard shard) {
  if (auto problem = study.too_large(study.cases())) return std::unexpected(*problem);
  const uint64_t seeds = study.experiment().seeds;
  const uint64_t cuts = std::min(seeds, (kPiecesPerShard * shard.of + study.cases() - 1) / study.cases());
  Job pieces;
  for (uint64_t piece = shard.number - 1; piece < study.cases() * cuts; piece += shard.of) {
    const auto edge = [&](uint64_t cut) { return static_cast<uint64_t>(Wide{seeds} * cut / cuts); };
    const uint64_t cut = piece % cuts;
    pieces.push_back({piece / cuts, edge(cut), edge(cut + 1) - edge(cut)});
  }
  return pieces;
}

Schedule::Schedule(const Study& study) : study_(&study), searching_(study.experiment().kind == Kind::kSolve) {
  if (searching_) {
    search_on();
    return;
  }
  for (uint64_t index = 0; index < study.cases(); ++index) enqueue({index, 0, study.experiment().seeds});
}

Schedule::Schedule(const Study& study, const Job& pieces) : study_(&study) {
  for (const Piece& piece : pieces) enqueue(piece);
}

void Schedule::enqueue(const Piece& piece) {
  queue_.push_back(piece);
  queued_seeds_ += piece.count;
  all_seeds_ += piece.count;
  owed_[piece.index] += piece.count;
}

void Schedule::search_on() {
  for (const uint64_t index : search(*study_, tallies_).wanted) enqueue({index, 0, study_->experiment().seeds});
}

// Jobs shrink with the work that is left, so that all workers finish together.
Job Schedule::take(size_t workers) {
  Job job;
  uint64_t room = queued_seeds_ / (2 * workers) + 1;
  while (!error_ && !queue_.empty() && room != 0 && job.size() < kMostPiecesInJob) {
    Piece& next = queue_.front();
    const bool needed = owed_[next.index] != 0;
    const uint64_t count = needed ? std::min(room, next.count) : next.count;
    if (needed) {
      job.push_back({next.index, next.first, count});
      room -= count;
    }
    next.first += count;
    next.count -= count;
    queued_seeds_ -= count;
    if (next.count == 0) queue_.pop_front();
  }
  jobs_out_ += job.empty() ? 0 : 1;
  return job;
}

void Schedule::accept(const Report& report) {
  --jobs_out_;
  if (!error_) error_ = report.error;
  for (const auto& [index, tally] : report.tallies) {
    const uint64_t settled = tally.exact ? owed_[index] : tally.seeds;
    owed_[index] -= settled;
    done_seeds_ += settled;
    battles_ += settled == 0 ? 0 : tally.runs;
    tallies_[index].merge(tally);
  }
  queue_.insert(queue_.begin(), report.unfinished.begin(), report.unfinished.end());
  for (const Piece& piece : report.unfinished) queued_seeds_ += piece.count;
  if (done_seeds_ < all_seeds_) return;
  // What is still queued belongs to exact cases.
  queue_.clear();
  queued_seeds_ = 0;
  if (searching_) search_on();
}

double Schedule::progress() const {
  return all_seeds_ == 0 ? 1 : static_cast<double>(done_seeds_) / static_cast<double>(all_seeds_);
}

std::expected<Tallies, Diagnostic> play_all(const Study& study) {
  Schedule schedule(study);
  Worker worker(study);
  while (!schedule.done()) schedule.accept(worker.work(schedule.take(1)));
  if (schedule.error()) return std::unexpected(*schedule.error());
  return schedule.tallies();
}

}  // namespace sandtable::experiments
