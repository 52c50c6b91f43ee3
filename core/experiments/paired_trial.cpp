#include "core/experiments/comparing.hpp"

namespace sandtable::experiments {
namespace {

// By the names that CSV gives them.
using Measures = std::map<std::string, Wide>;

// Of one battle. A duel's are in parts of 2 × kWhole, with an even one in the middle.
Measures measures_of(const Study& version, uint64_t index, const Tally& battle) {
  Measures measures;
  if (version.experiment().matrix) {
    const auto [row, column] = version.tournament().cell(index);
    if (row == column) return measures;
    const size_t side = version.tournament().pairing(row, column).side;
    const TeamTally& own = battle.team(Tournament::kTeams.at(side));
    const TeamTally& other = battle.team(Tournament::kTeams.at(1 - side));
    measures["score"] = (1 + own.wins.runs - other.wins.runs) * TeamTally::kWhole;
    measures["margin"] = TeamTally::kWhole + own.left - other.left;
    return measures;
  }
  for (const TeamTally& team : battle.teams) {
    measures["wins_" + team.name] = team.wins.runs;
    measures["survivors_" + team.name] = team.survivors;
    measures["left_" + team.name] = team.left;
  }
  for (const Outcome outcome : kUndecided) measures[std::string(name_of(outcome))] = battle.ended(outcome).runs;
  measures["ticks"] = battle.ticks;
  for (const auto& [ability, uses] : battle.uses) measures["uses_" + ability] = uses;
  return measures;
}

}  // namespace

std::expected<PairedTrial, Diagnostic> PairedTrial::prepare(const Study& study, uint64_t index) {
  PairedTrial paired(study);
  for (const Study* version : {&study.earlier(), &study}) {
    auto trial = Trial::prepare(*version, index);
    if (!trial) return std::unexpected(version == &study ? trial.error() : of_earlier_version(trial.error()));
    paired.versions_.push_back(*std::move(trial));
  }
  return paired;
}

std::expected<bool, Diagnostic> PairedTrial::play_seed(uint64_t seed, Tally& tally) {
  bool rolled = false;
  std::map<std::string, Shift> shifts;
  for (Run staging : study_->stagings()) {
    staging.seed = seed;
    const auto before = versions_.front().play_one(staging);
    if (!before) return std::unexpected(of_earlier_version(before.error()));
    const auto after = versions_.back().play_one(staging);
    if (!after) return std::unexpected(after.error());
    rolled |= before->rolled || after->rolled;
    tally.merge(after->tally);
    Measures was = measures_of(study_->earlier(), index(), before->tally);
    Measures is = measures_of(*study_, index(), after->tally);
    for (const auto& [name, value] : was) is.try_emplace(name);
    for (const auto& [name, value] : is) {
      Shift shift{.before = was[name], .after = value};
      if (shift.before != value) shift.examples.at(value > shift.before ? 1 : 0) = {before->run, after->run};
      shifts[name].merge(shift);
    }
  }
  for (auto& [name, shift] : shifts) {
    // Right in either direction, as it wraps round.
    shift.squares = (shift.after - shift.before) * (shift.after - shift.before);
    tally.shifts[name].merge(shift);
  }
  ++tally.seeds;
  return rolled;
}

std::expected<Tally, Diagnostic> PairedTrial::play(uint64_t first, uint64_t count, const Trial::Stop& stop) {
  Tally tally;
  bool rolled = false;
  do {
    for (uint64_t seed = 0; seed < study_->seeds_in_round(); ++seed) {
      const auto played = play_seed(((first + tally.rounds) * study_->seeds_in_round()) + seed, tally);
      if (!played) return std::unexpected(played.error());
      rolled |= *played;
    }
  } while (++tally.rounds < count && rolled && !(stop && stop()));
  if (!rolled && first != 0) return play(0, 1, {});
  tally.exact = !rolled;
  return tally;
}

}  // namespace sandtable::experiments
