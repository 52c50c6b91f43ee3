#pragma once

#include "core/experiments/comparing.hpp"

namespace sandtable::experiments {

// Some rounds of one case. A piece depends on no other, and may be cut anywhere.
struct Piece {
  uint64_t index = 0;
  uint64_t first = 0;
  uint64_t count = 0;
  Armies armies;
};

using Job = std::vector<Piece>;

struct Report {
  Tallies tallies;
  Job unfinished;
  std::optional<Diagnostic> error;
};

// Plays jobs, on a thread or in a Web Worker of its own.
class Worker {
 public:
  // The study must outlive the worker.
  explicit Worker(const Study& study) : study_(&study), trial_(study) {}

  // Gets some way with the job, and hands the rest back once `stop` says so.
  Report work(const Job& job, const Trial::Stop& stop = {});

 private:
  std::expected<Tally, Diagnostic> play(const Piece& piece, const Trial::Stop& stop);
  std::expected<Tally, Diagnostic> play_armies(const Piece& piece, const Trial::Stop& stop);

  const Study* study_;
  Trial trial_;  // the last one, which the next job is likely to go on with
  std::optional<PairedTrial> paired_;
};

}  // namespace sandtable::experiments
