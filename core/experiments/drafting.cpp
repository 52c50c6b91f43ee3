#include "core/experiments/drafting.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/experiments/figures.hpp"
#include "core/experiments/recruiting.hpp"
#include "core/experiments/regression.hpp"

namespace sandtable::experiments {
namespace {

constexpr uint64_t kHeat = kLastStage - 1;
constexpr size_t kFirstMixes = 18;
constexpr size_t kChildren = 12;
constexpr size_t kParents = 5;
constexpr size_t kIdeasForAChild = 16;
constexpr size_t kFavourites = 8;
constexpr size_t kMostInHeat = 16;
constexpr size_t kFinalists = 6;
// A lead that is smaller by less than this is as good, however sure the difference.
constexpr double kLeastGapOfLead = 0.03;

constexpr std::array<std::string_view, 11> kDraftColumns{"army", "cost", "runs", "wins", "losses", "rate",
                                                         "low",  "high", "left", "good", "link"};

// How many seeds an army gets at each stage, and how long the search is.
struct Effort {
  explicit Effort(const Study& study)
      : generations(std::min<uint64_t>(3 + (study.camp().recruits().size() / 4), 10)),
        search(study.terms().very_slow() ? 1 : (study.terms().slow() ? 2 : 10)),
        heat(4 * search),
        last(study.experiment().seeds.value_or(study.terms().slow() ? 20 * search : 400)) {}

  [[nodiscard]] uint64_t first_seed(uint64_t stage) const {
    return (std::min(stage, generations + 1) * search) + (stage == kLastStage ? heat : 0);
  }

  uint64_t generations;
  uint64_t search;
  uint64_t heat;
  uint64_t last;
};

using Ranking = std::multimap<double, Armies, std::greater<>>;

Landscape::Mix mix_of(const Study& study, const Armies& army) {
  const std::vector<Entrant>& recruits = study.camp().recruits();
  Landscape::Mix mix(recruits.size());
  for (const Lot& lot : army) mix[lot.type] = 1.0 * lot.count * recruits[lot.type].cost / study.experiment().budget;
  return mix;
}

Landscape landscape_of(const Study& study, const Tallies& tallies) {
  std::vector<Landscape::Sample> samples;
  for (const auto& [index, tally] : tallies) {
    samples.push_back({mix_of(study, tally.armies), tally.mean_lead().value, tally.seeds});
  }
  return Landscape(std::move(samples));
}

// Chooses the armies of one stage.
class Selection {
 public:
  Selection(const Study& study, const Tallies& tallies)
      : study_(study),
        tallies_(tallies),
        landscape_(landscape_of(study, tallies)),
        recruiter_(study.camp(), study.experiment().budget, Random(study.seed_of({})).next() + tallies.size()) {
    for (const auto& [index, tally] : tallies) {
      if (seen_.insert(tally.armies).second) rank(tried_, tally.armies);
    }
  }

  std::vector<Armies> first() {
    const size_t types = study_.camp().recruits().size();
    for (uint32_t type = 0; type < types; ++type) take_if_new(recruiter_.pure(type));
    for (size_t i = 0; i < kFirstMixes * kIdeasForAChild && chosen_.size() < types + kFirstMixes; ++i) {
      take_if_new(recruiter_.any());
    }
    return chosen_;
  }

  // A third are taken as they come, since the landscape knows little of what has not been tried.
  std::vector<Armies> children() {
    Ranking ideas;
    for (size_t i = 0; i < kChildren * kIdeasForAChild; ++i) {
      const auto parent = std::next(tried_.begin(), static_cast<ptrdiff_t>(i % std::min(kParents, tried_.size())));
      const Armies child = recruiter_.varied(parent->second);
      if (chosen_.size() < kChildren / 3) take_if_new(child);
      rank(ideas, child);
    }
    for (const auto& [promise, child] : ideas) {
      if (chosen_.size() < kChildren) take_if_new(child);
    }
    return chosen_;
  }

  // The favourites, and so that no type is judged on the search's word alone, the best army without it and with it.
  std::vector<Armies> heat() {
    seen_.clear();
    for (const auto& [promise, army] : tried_) {
      if (chosen_.size() < kFavourites) take_if_new(army);
    }
    for (const auto& [promise, army] : tried_) {
      if (chosen_.size() < kMostInHeat && brings_doubt(army)) take_if_new(army);
    }
    return chosen_;
  }

  // By the heat alone, in which each had the same seeds.
  std::vector<Armies> finalists() {
    Ranking heat;
    for (const auto& [index, tally] : tallies_) {
      if (stage_of(index) == kHeat) heat.emplace(tally.mean_lead().value, tally.armies);
    }
    for (const auto& [lead, army] : heat) {
      if (chosen_.size() < kFinalists) chosen_.push_back(army);
    }
    return chosen_;
  }

 private:
  void rank(Ranking& ranking, const Armies& army) const { ranking.emplace(landscape_.at(mix_of(study_, army)), army); }

  void take_if_new(const Armies& army) {
    if (seen_.insert(army).second) chosen_.push_back(army);
  }

  // Whether it has a type that none of the chosen has, or lacks one that they all have.
  [[nodiscard]] bool brings_doubt(const Armies& army) const {
    for (uint32_t type = 0; type < study_.camp().recruits().size(); ++type) {
      const auto has = [type](const Armies& each) { return std::ranges::count(each, type, &Lot::type) != 0; };
      if (std::ranges::count(chosen_, has(army), has) == 0) return true;
    }
    return false;
  }

  const Study& study_;
  const Tallies& tallies_;
  Landscape landscape_;
  Recruiter recruiter_;
  std::set<Armies> seen_;
  Ranking tried_;
  std::vector<Armies> chosen_;
};

struct Contender {
  uint64_t index = 0;
  Tally tally;
};

// The finalists by their wins. Until the final is over, the armies that have done best so far, on all their seeds.
std::vector<Contender> contenders_of(const Study& study, const Tallies& tallies, bool complete) {
  std::map<Armies, Contender> pooled;
  for (const auto& [index, tally] : tallies) {
    if (complete && stage_of(index) != kLastStage) continue;
    pooled[tally.armies].index = index;
    pooled[tally.armies].tally.merge(tally);
  }
  std::multimap<std::pair<double, double>, const Contender*, std::greater<>> ranked;
  for (const auto& [army, each] : pooled) {
    const Estimate rate = each.tally.rate(each.tally.team(study.experiment().team).wins);
    ranked.emplace(std::pair(rate.low, each.tally.mean_lead().value), &each);
  }
  std::vector<Contender> contenders;
  for (const auto& [merit, each] : ranked) {
    if (contenders.size() < kFinalists) contenders.push_back(*each);
  }
  return contenders;
}

bool is_over(const Tallies& tallies, uint64_t seeds) {
  size_t in_heat = 0;
  size_t finished = 0;
  for (const auto& [index, tally] : tallies) {
    in_heat += stage_of(index) == kHeat ? 1 : 0;
    finished += stage_of(index) == kLastStage && tally.seeds == seeds ? 1 : 0;
  }
  return finished != 0 && finished == std::min(in_heat, kFinalists);
}

bool is_as_good(const Tally& tally, const Tally& best) {
  const Estimate own = tally.mean_lead();
  const Estimate other = best.mean_lead();
  return other.value - own.value <=
         std::max(std::hypot(own.high - own.value, other.high - other.value), kLeastGapOfLead);
}

Answer::Row army_row(const Study& study, const Contender& contender, bool good) {
  const std::vector<Entrant>& recruits = study.camp().recruits();
  const Tally& tally = contender.tally;
  const TeamTally& team = tally.team(study.experiment().team);
  const Estimate rate = tally.rate(team.wins);
  const Text range = team.wins.runs == 0
                         ? as_text(percent_range(rate, 0))
                         : say("{0}, with {1}% left", percent_range(rate, 0), percent(team.share_left()));
  const auto spent = [&](const Lot& lot) { return cost_of({lot}, recruits); };
  Answer::Row row{.label = army_words(tally.armies, 0, recruits),
                  .icon = recruits[std::ranges::max(tally.armies, {}, spent).type].icon,
                  .given = std::to_string(cost_of(tally.armies, recruits)),
                  .figure = percent(rate.value) + '%',
                  .detail = good ? range : say("{0}; clearly worse", range),
                  .bar = {(2 * rate.value) - 1, (2 * rate.low) - 1, (2 * rate.high) - 1},
                  .examples = {{{}, &study, contender.index, tally.typical(), tally.armies}}};
  std::string army;
  for (const Lot& lot : tally.armies) {
    army += (army.empty() ? "" : " ") + recruits[lot.type].name + '=' + std::to_string(lot.count);
  }
  row.add(army);
  row.add(row.given);
  row.add(tally.runs);
  row.add(team.wins.runs);
  row.add(tally.ended(Outcome::kVictory).runs - team.wins.runs);
  row.add(rate, true);
  row.add(team.wins.runs == 0 ? "" : fraction(team.share_left(), 4));
  row.add(good ? "true" : "false");
  return row;
}

void conclude(const Study& study, const std::vector<Contender>& finalists, Answer& answer) {
  const Tally& best = finalists.front().tally;
  const std::vector<Entrant>& recruits = study.camp().recruits();
  std::vector<size_t> armies_with(recruits.size());
  size_t good = 0;
  for (const Contender& each : finalists) {
    if (!is_as_good(each.tally, best)) continue;
    ++good;
    for (const Lot& lot : each.tally.armies) ++armies_with[lot.type];
  }
  if (best.team(study.experiment().team).wins.runs == 0) {
    answer.headline = {say("No army that was found ever wins. The nearest is {0}.", answer.rows.front().label)};
    return;
  }
  answer.headline = {
      say("The best army found is {0}, which wins {1}.", answer.rows.front().label, answer.rows.front().figure)};
  for (size_t type = 0; type < recruits.size(); ++type) {
    if (armies_with[type] == good) answer.in_every.push_back(recruits[type].name);
    if (armies_with[type] == 0) answer.in_none.push_back(recruits[type].name);
  }
  if (!answer.in_every.empty()) answer.headline.push_back(say("In every good army: {0}.", listed(answer.in_every)));
  if (!answer.in_none.empty()) answer.headline.push_back(say("In no good army: {0}.", listed(answer.in_none)));
}

}  // namespace

Stage next_armies(const Study& study, const Tallies& tallies) {
  const Effort effort(study);
  Selection selection(study, tallies);
  uint64_t stage = coming_stage(tallies);
  std::vector<Armies> armies;
  if (stage <= effort.generations) armies = stage == 0 ? selection.first() : selection.children();
  if (armies.empty()) {
    stage = std::max(stage, kHeat);
    armies = stage == kHeat ? selection.heat() : selection.finalists();
  }
  Stage next;
  if (stage < kHeat)
    next.later_rounds = ((effort.generations - stage) * kChildren * effort.search) + (kMostInHeat * effort.heat);
  if (stage < kLastStage) next.later_rounds += kFinalists * effort.last;
  const uint64_t seeds = stage < kHeat ? effort.search : (stage == kHeat ? effort.heat : effort.last);
  for (Armies& army : armies) {
    next.pieces.push_back(
        {(stage * kCasesOfStage) + next.pieces.size(), effort.first_seed(stage), seeds, std::move(army)});
  }
  return next;
}

Answer best_armies(const Study& study, const Tallies& tallies) {
  const Effort effort(study);
  Answer answer{.titles = {say("army"), say("cost"), say("wins"), say("range")},
                .columns = kDraftColumns,
                .headline = {say("The best armies so far, whose figures owe something to luck.")},
                .complete = is_over(tallies, effort.last)};
  const std::vector<Contender> contenders = contenders_of(study, tallies, answer.complete);
  for (const Contender& each : contenders) {
    answer.rows.push_back(army_row(study, each, !answer.complete || is_as_good(each.tally, contenders.front().tally)));
  }
  if (answer.complete) {
    conclude(study, contenders, answer);
    const auto tried = std::distance(tallies.begin(), tallies.lower_bound(kHeat * kCasesOfStage));
    const uint64_t first = effort.first_seed(kLastStage);
    answer.notes = {
        say("Armies tried: {0}. These figures are of seeds {1} to {2} alone, which the search never saw. Ranges "
            "are 95% Wilson intervals.",
            tried, study.seed_of({.seed = first}), study.seed_of({.seed = first + effort.last - 1})),
        say("A good army is a finalist that is not clearly worse than the best, by who wins and with how much left.")};
  }
  return answer;
}

}  // namespace sandtable::experiments
