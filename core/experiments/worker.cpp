#include "core/experiments/worker.hpp"

namespace sandtable::experiments {

std::expected<Tally, Diagnostic> Worker::play(const Piece& piece, const Trial::Stop& stop) {
  if (!trial_ || trial_->index() != piece.index) {
    auto trial = Trial::prepare(*study_, piece.index);
    if (!trial) return std::unexpected(trial.error());
    trial_ = std::move(*trial);
  }
  return trial_->play(piece.first, piece.count, stop);
}

Report Worker::work(const Job& job, const Trial::Stop& stop) {
  Report report;
  auto piece = job.begin();
  while (piece != job.end()) {
    const auto tally = play(*piece, stop);
    if (!tally) {
      report.error = tally.error();
      break;
    }
    report.tallies[piece->index].merge(*tally);
    if (!tally->exact && tally->rounds < piece->count) {
      report.unfinished.push_back({piece->index, piece->first + tally->rounds, piece->count - tally->rounds});
    }
    ++piece;
    if (stop && stop()) break;
  }
  report.unfinished.insert(report.unfinished.end(), piece, job.end());
  return report;
}

}  // namespace sandtable::experiments
