#include "core/experiments/tally.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace sandtable::experiments {
namespace {

constexpr double kLeastGainOfSkill = 0.01;

}  // namespace

double TeamTally::share_left() const {
  return wins.runs == 0 ? 0 : static_cast<double>(left) / static_cast<double>(wins.runs * kWhole);
}

void Shift::merge(const Shift& other) {
  before += other.before;
  after += other.after;
  squares += other.squares;
  examples = {std::min(examples[0], other.examples[0]), std::min(examples[1], other.examples[1])};
}

void Tally::merge(const Tally& other) {
  if (exact) return;
  exact = other.exact;
  teams.reserve(other.teams.size());
  settling = other.settling;
  compared = other.compared;
  redrawn |= other.redrawn;
  solved += other.solved;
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
    ours->reversed_odds += theirs.reversed_odds;
    ours->greedy_odds += theirs.greedy_odds;
    ours->survivor_odds += theirs.survivor_odds;
  }
  std::ranges::sort(teams, {}, [](const TeamTally& team) { return std::tie(team.place, team.name); });
  for (size_t i = 0; i < endings.size(); ++i) endings[i].merge(other.endings[i]);
  for (const auto& [length, count] : other.lengths) lengths[length].merge(count);
  for (const auto& [ability, count] : other.uses) uses[ability] += count;
  for (const auto& [line, warning] : other.warnings) warn(line, warning);
  for (const auto& [name, shift] : other.shifts) shifts[name].merge(shift);
  armies = other.armies;
  lead += other.lead;
  lead_squares += other.lead_squares;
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

double Tally::share(const Count& count) const {
  return solved == 0 ? mean(count.runs) : static_cast<double>(count.odds) / static_cast<double>(solved);
}

double Tally::survivors(const TeamTally& team) const {
  return solved == 0 ? mean(team.survivors) : share({.odds = team.survivor_odds}) * kPartsOfASurvivor;
}

Estimate Tally::rate(const Count& count, double z) const {
  const double value = share(count);
  return has_ranges() ? wilson(value, seeds, z) : Estimate{value, value, value};
}

Estimate Tally::mean_lead() const {
  const auto total = static_cast<double>(lead);
  const auto count = static_cast<double>(seeds);
  const double scatter = std::max(static_cast<double>(lead_squares) - (total * total / count), 0.0);
  const double reach = kZ95 * std::sqrt(scatter * count / std::max(count - 1, 1.0));
  const double whole = 2.0 * TeamTally::kWhole * static_cast<double>(runs);
  return {total / whole, (total - reach) / whole, (total + reach) / whole};
}

Estimate Tally::first_move_advantage() const {
  if (teams.empty()) return {};
  const TeamTally& first = teams.front();
  const TeamTally& last = teams.back();
  // The first team's score in one order, with a battle that neither of the two wins as half.
  const auto score = [&](bool reversed) {
    const auto in_order = [&](uint64_t all, uint64_t in_reverse) { return reversed ? in_reverse : all - in_reverse; };
    return rate({.runs = (runs / 2) + in_order(first.wins.runs, first.reversed_wins) -
                         in_order(last.wins.runs, last.reversed_wins),
                 .odds = (solved / 2) + in_order(first.wins.odds, first.reversed_odds) -
                         in_order(last.wins.odds, last.reversed_odds)});
  };
  const Estimate leading = score(false);
  const Estimate following = score(true);
  return {leading.value - following.value, leading.low - following.high, leading.high - following.low};
}

// Budgets are samples too: a small change of numbers can turn a battle that has no dice in it.
bool Tally::depends_on_skill() const {
  return compared && std::ranges::any_of(teams, [&](const TeamTally& team) {
           if (solved != 0) return std::abs(share(team.wins) - greedy_share(team)) >= kLeastGainOfSkill;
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
