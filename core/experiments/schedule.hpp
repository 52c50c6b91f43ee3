#pragma once

#include <deque>

#include "core/experiments/stages.hpp"

namespace sandtable::experiments {

// A shard cannot know what the others find, so the shards of a `solve` play its whole range, and a case that stops once
// it is settled goes whole to one shard.
std::expected<Job, Text> pieces_of(const Study& study, Shard shard);

// Hands a study's work out to any number of workers and adds up their reports. The host brings threads and clocks.
class Schedule {
 public:
  // The study must outlive the schedule. Only a price or a draft takes its shard here.
  explicit Schedule(const Study& study, Shard shard = {});
  // Only these pieces.
  Schedule(const Study& study, const Job& pieces);

  // Empty when there is nothing to do until somebody reports.
  Job take(size_t workers);
  // Once for each job taken.
  void accept(const Report& report);

  [[nodiscard]] bool done() const { return error_ || (queue_.empty() && jobs_out_ == 0); }
  [[nodiscard]] const std::optional<Diagnostic>& error() const { return error_; }
  [[nodiscard]] const Tallies& tallies() const { return tallies_; }
  // From 0 to 1, of the work that is known so far: a search finds more as it goes.
  [[nodiscard]] double progress() const;
  [[nodiscard]] uint64_t battles() const { return battles_; }

 private:
  void begin(const Piece& piece);
  void enqueue(const Piece& piece);
  void count_in(uint64_t index, const Tally& tally);
  void search_on();

  const Study* study_;
  Shard shard_;
  bool searching_ = false;
  uint64_t later_rounds_ = 0;
  std::deque<Piece> queue_;
  uint64_t queued_rounds_ = 0;
  size_t jobs_out_ = 0;
  std::map<uint64_t, uint64_t> owed_;  // rounds of each case that may yet be reported
  uint64_t all_rounds_ = 0;
  uint64_t done_rounds_ = 0;
  uint64_t battles_ = 0;
  Tallies tallies_;
  std::optional<Diagnostic> error_;
};

// The whole study, on the caller's thread.
std::expected<Tallies, Diagnostic> play_all(const Study& study);

}  // namespace sandtable::experiments
