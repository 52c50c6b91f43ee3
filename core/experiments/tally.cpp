#include "core/experiments/tally.hpp"

#include <algorithm>
#include <tuple>

namespace sandtable::experiments {

double TeamTally::share_left() const {
  return wins.runs == 0 ? 0 : static_cast<double>(left) / static_cast<double>(wins.runs * kWhole);
}

void Tally::merge(const Tally& other) {
  if (exact) return;
  exact = other.exact;
  settling = other.settling;
  compared = other.compared;
  redrawn |= other.redrawn;
  rounds += other.rounds;
  seeds += other.seeds;
  runs += other.runs;
  ticks += other.ticks;
  for (const TeamTally& theirs : other.teams) {
    auto ours = std::ranges::find(teams, theirs.name, &TeamTally::name);
    if (ours == teams.end()) ours = teams.insert(ours, {theirs.name, theirs.place});
    ours->place = std::min(ours->place, theirs.place);
    ours->wins.merge(theirs.wins);
    ours->reversed_wins += theirs.reversed_wins;
    ours->left += theirs.left;
    ours->survivors += theirs.survivors;
    ours->greedy_wins += theirs.greedy_wins;
  }
  std::ranges::sort(teams, {}, [](const TeamTally& team) { return std::tie(team.place, team.name); });
  for (size_t i = 0; i < endings.size(); ++i) endings[i].merge(other.endings[i]);
  for (const auto& [length, count] : other.lengths) lengths[length].merge(count);
  for (const auto& [ability, count] : other.uses) uses[ability] += count;
  for (const auto& [line, warning] : other.warnings) warn(line, warning);
}

void Tally::warn(uint32_t line, const Warning& warning) {
  const auto [known, fresh] = warnings.try_emplace(line, warning);
  if (!fresh && warning.run < known->second.run) known->second = warning;
}

const TeamTally& Tally::team(std::string_view name) const {
  static const TeamTally kAbsent;
  const auto found = std::ranges::find(teams, name, &TeamTally::name);
  return found == teams.end() ? kAbsent : *found;
}

Estimate Tally::rate(uint64_t count, double z) const {
  const double share = mean(count);
  return exact ? Estimate{share, share, share} : wilson(share, seeds, z);
}

Estimate Tally::first_move_advantage() const {
  if (teams.empty()) return {};
  const TeamTally& first = teams.front();
  const TeamTally& last = teams.back();
  // The first team's score in one order, with a battle that neither of the two wins as half.
  const auto score = [&](uint64_t won, uint64_t lost) { return rate((runs / 2) + won - lost); };
  const Estimate leading = score(first.wins.runs - first.reversed_wins, last.wins.runs - last.reversed_wins);
  const Estimate following = score(first.reversed_wins, last.reversed_wins);
  return {leading.value - following.value, leading.low - following.high, leading.high - following.low};
}

// Budgets are samples too: a small change of numbers can turn a battle that has no dice in it.
bool Tally::depends_on_skill() const {
  return compared && std::ranges::any_of(teams, [&](const TeamTally& team) {
           if (exact && seeds == 1) return team.wins.runs != team.greedy_wins;
           return differ(mean(team.wins.runs), mean(team.greedy_wins), seeds);
         });
}

Run Tally::typical() const {
  Count commonest{0, {}};
  const auto consider = [&](const Count& count) { commonest = count.runs > commonest.runs ? count : commonest; };
  for (const TeamTally& each : teams) consider(each.wins);
  for (const Outcome outcome : kUndecided) consider(ended(outcome));
  return commonest.example;
}

}  // namespace sandtable::experiments
