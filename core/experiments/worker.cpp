#include "core/experiments/worker.hpp"

namespace sandtable::experiments {

std::expected<Tally, Diagnostic> Worker::play(const Piece& piece, const Trial::Stop& stop) {
  if (study_->experiment().kind == Kind::kCompare) {
    if (!paired_ || paired_->index() != piece.index) {
      auto paired = PairedTrial::prepare(*study_, piece.index);
      if (!paired) return std::unexpected(paired.error());
      paired_ = std::move(*paired);
    }
    return paired_->play(piece.first, piece.count, stop);
  }
  if (auto error = trial_.turn_to(piece.index, piece.armies)) return std::unexpected(*std::move(error));
  return piece.armies.empty() ? trial_.play(piece.first, piece.count, stop) : play_armies(piece, stop);
}

// A seed at a time, for the spread of its lead.
std::expected<Tally, Diagnostic> Worker::play_armies(const Piece& piece, const Trial::Stop& stop) {
  const Experiment& experiment = study_->experiment();
  const std::string_view own = experiment.kind == Kind::kDraft ? experiment.team : Tournament::kTeams[0];
  Tally tally;
  while (tally.rounds < piece.count) {
    auto round = trial_.play(piece.first + tally.rounds, 1, {}, Trial::IfExact::kPlayAll);
    if (!round) return round;
    for (const TeamTally& team : round->teams) {
      const auto won = static_cast<int64_t>((team.wins.runs * TeamTally::kWhole) + team.left);
      round->lead += team.name == own ? won : -won;
    }
    round->lead_squares = static_cast<uint64_t>(round->lead * round->lead);
    tally.merge(*round);
    if (stop && stop()) break;
  }
  tally.armies = piece.armies;
  return tally;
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
      report.unfinished.push_back(
          {piece->index, piece->first + tally->rounds, piece->count - tally->rounds, piece->armies});
    }
    ++piece;
    if (stop && stop()) break;
  }
  report.unfinished.insert(report.unfinished.end(), piece, job.end());
  return report;
}

}  // namespace sandtable::experiments
