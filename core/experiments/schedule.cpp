#include "core/experiments/schedule.hpp"

#include "core/experiments/settling.hpp"
#include "core/experiments/solve.hpp"

namespace sandtable::experiments {
namespace {

constexpr size_t kMostPiecesInJob = 64;
constexpr uint64_t kPiecesPerShard = 8;

}  // namespace

// Cases differ in cost, so each shard is dealt pieces from all over the study.
std::expected<Job, Text> pieces_of(const Study& study, Shard shard) {
  if (auto problem = study.too_large(study.cases())) return std::unexpected(*problem);
  const uint64_t rounds = study.rounds();
  const uint64_t cuts =
      study.settles() ? 1 : std::min(rounds, (kPiecesPerShard * shard.of + study.cases() - 1) / study.cases());
  Job pieces;
  for (uint64_t piece = shard.number - 1; piece < study.cases() * cuts; piece += shard.of) {
    const auto edge = [&](uint64_t cut) { return static_cast<uint64_t>(Wide{rounds} * cut / cuts); };
    const uint64_t cut = piece % cuts;
    pieces.push_back({piece / cuts, edge(cut), edge(cut + 1) - edge(cut)});
  }
  return pieces;
}

Schedule::Schedule(const Study& study, Shard shard)
    : study_(&study),
      shard_(shard),
      searching_(study.experiment().kind == Kind::kSolve || study.experiment().staged()) {
  if (searching_) {
    search_on();
    return;
  }
  for (uint64_t index = 0; index < study.cases(); ++index) begin({index, 0, study.rounds()});
}

Schedule::Schedule(const Study& study, const Job& pieces) : study_(&study) {
  for (const Piece& piece : pieces) begin(piece);
}

void Schedule::enqueue(const Piece& piece) {
  queue_.push_back(piece);
  queued_rounds_ += piece.count;
}

void Schedule::begin(const Piece& piece) {
  all_rounds_ += piece.count;
  owed_.try_emplace(owed_.end(), piece.index)->second += piece.count;
  enqueue(study_->settles() ? Piece{piece.index, piece.first, std::min(piece.count, next_look(*study_, 0))} : piece);
}

// A case that is not settled at a look goes to the back of the queue, so that all of them sharpen together.
void Schedule::count_in(uint64_t index, const Tally& tally) {
  uint64_t& owed = owed_[index];
  if (owed == 0) return;
  Tally& sum = tallies_.try_emplace(tallies_.end(), index)->second;
  sum.merge(tally);
  const uint64_t paid = sum.armies.empty() && is_finished(*study_, sum) ? owed : tally.rounds;
  owed -= paid;
  done_rounds_ += paid;
  battles_ += tally.runs;
  if (owed != 0 && study_->settles() && is_look(*study_, sum.rounds))
    enqueue({index, sum.rounds, next_look(*study_, sum.rounds) - sum.rounds});
}

void Schedule::search_on() {
  if (study_->experiment().staged()) {
    const Stage stage = next_stage(*study_, tallies_);
    searching_ = !stage.last();
    later_rounds_ = stage.later_rounds;
    for (const Piece& piece : share_of(stage, stage.last() ? shard_ : Shard{})) begin(piece);
    return;
  }
  for (const uint64_t index : search(*study_, tallies_).wanted) begin({index, 0, study_->rounds()});
}

// Jobs shrink with the work that is left, so that all workers finish together.
Job Schedule::take(size_t workers) {
  Job job;
  uint64_t room = queued_rounds_ / (2 * workers) + 1;
  while (!error_ && !queue_.empty() && room != 0 && job.size() < kMostPiecesInJob) {
    Piece& next = queue_.front();
    const bool needed = owed_[next.index] != 0;
    const uint64_t count = needed ? std::min(room, next.count) : next.count;
    if (needed) {
      job.push_back({next.index, next.first, count, next.armies});
      room -= count;
    }
    next.first += count;
    next.count -= count;
    queued_rounds_ -= count;
    if (next.count == 0) queue_.pop_front();
  }
  jobs_out_ += job.empty() ? 0 : 1;
  return job;
}

void Schedule::accept(const Report& report) {
  --jobs_out_;
  if (!error_) error_ = report.error;
  for (const auto& [index, tally] : report.tallies) count_in(index, tally);
  queue_.insert(queue_.begin(), report.unfinished.begin(), report.unfinished.end());
  for (const Piece& piece : report.unfinished) queued_rounds_ += piece.count;
  if (done_rounds_ < all_rounds_) return;
  // What is still queued belongs to exact cases.
  queue_.clear();
  queued_rounds_ = 0;
  if (searching_) search_on();
}

double Schedule::progress() const {
  return all_rounds_ == 0 ? 1 : static_cast<double>(done_rounds_) / static_cast<double>(all_rounds_ + later_rounds_);
}

std::expected<Tallies, Diagnostic> play_all(const Study& study) {
  Schedule schedule(study);
  Worker worker(study);
  while (!schedule.done()) schedule.accept(worker.work(schedule.take(1)));
  if (schedule.error()) return std::unexpected(*schedule.error());
  return schedule.tallies();
}

}  // namespace sandtable::experiments
